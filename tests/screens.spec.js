// Every screen, in both themes, widths and directions. Screenshots are left in test-results/ to be looked at.
import AxeBuilder from "@axe-core/playwright";
import { editRows, expect, file, GOLD, sample, test, untagged } from "./support/app.js";

/** The sample, letter for letter in Arabic script. */
const ARABIC = editRows(GOLD, (row) =>
  row.with(
    1,
    row[1].toLowerCase().replace(/[a-z]/g, (letter) => "ابجدےفغهيژكلمنوپقرستؤڤۋخئز"[letter.charCodeAt(0) - 97]),
  ),
);

for (const [script, colorScheme, width, language] of [
  ["latin", "light", 1280, "English"],
  ["latin", "dark", 360, "Français"],
  ["arabic", "dark", 1280, "Español"],
  ["arabic", "light", 360, "العربية"],
]) {
  test(`screens are accessible and fit: ${script}, ${colorScheme}, ${width} px`, async ({ app, page }) => {
    test.setTimeout(300_000);
    const gold = script === "latin" ? GOLD : ARABIC;
    await page.setViewportSize({ width, height: 740 });
    await page.emulateMedia({ colorScheme });
    const look = async (name, sign, fullPage = true) => {
      await expect(page.locator(sign).first()).toBeVisible();
      await page.screenshot({ path: `test-results/screens/${script}-${width}-${name}.png`, fullPage });
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect.soft(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`)).toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
    };
    await app.choose(file("story.conllu", untagged(gold)));
    await expect(page.getByRole("region", { name: "story.conllu" })).toBeVisible();
    await app.choose(sample("story.tbt"));
    await page.getByRole("region", { name: "story.tbt" }).getByText("Change which tier").click();
    await look("import", ".derivations");
    await app.button("Leave out").last().click();
    await app.start();
    await app.go("Team");
    await app.submit("Your name", "Lead");
    await app.submit("Add a person", "Speaker");
    await app.go("Ask");
    await app.answer(11, gold);
    await app.press("ArrowRight");
    await app.settle();
    await page.locator(".preferences summary").click();
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("combobox", { name: "Language" }).selectOption(language),
    ]);
    await page.reload();

    const project = page.url().replace(/ask$/, "");
    const visit = async (address, sign, fullPage) => {
      await page.goto(address.startsWith("#") ? address : project + address);
      await look(address.match(/[a-z]+(?=\?|$)/)?.[0] ?? "start", sign, fullPage);
    };
    await look("ask", ".sentence mark");

    await page.getByRole("radio").nth(1).check();
    await expect(page.locator(".proposal").first()).toBeVisible();
    await app.press("Enter");
    await look("lemma", ".proposal");
    await page.keyboard.press("ArrowDown");
    await look("places", "dialog", false);
    await visit("text", ".word", false);
    await visit("words/lexicon", ".lexicon a", false);
    await visit("words/concordance", ".hits mark", false);
    await visit("words/review", "#skips li");
    await visit("progress", "#progress-lemma svg");
    await visit("team", "#skips li");
    await visit("export", "button.primary:enabled");
    await page.goto(`${project}settings`);
    await page.locator("main summary").last().click();
    await look("settings", "#texts li");
    await visit("#/open?url=story.fieldtag", "form");
    await visit("#/", ".projects a");
    await page.goto("#/lab");
    await page.locator(".slots input").first().setInputFiles(file("story.conllu", gold));
    await page.locator("fieldset .row input").last().fill("100");
    await page.locator("button.primary").click();
    await expect(page.locator("#lab-results tbody td:first-of-type")).toHaveText(["3", "3"]);
    await look("lab", "#lab-results");
  });
}

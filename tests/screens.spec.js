// Every screen, in both themes and at both widths. Screenshots are left in test-results/ to be looked at.
import AxeBuilder from "@axe-core/playwright";
import { expect, file, GOLD, test, untagged } from "./support/app.js";

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 360, 740],
]) {
  test(`screens are accessible and fit: ${colorScheme}, ${width} px`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const look = async (name, sign) => {
      await expect(sign).toBeVisible();
      await page.screenshot({ path: `test-results/screens/${name}-${width}.png` });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    };
    await look("start", app.button("Try the sample"));
    await app.choose(file("story.conllu", untagged(GOLD)), file("more.txt", "Kó:wa ká: k'aak'."));
    await look("import", page.getByText("k'aak'"));
    await app.button("Leave out").last().click();
    await app.start();
    await app.answer(12, GOLD);
    await look("ask", app.word);
    await page.getByRole("radio", { name: "Lemmas" }).check();
    await expect(page.locator(".proposal").first()).toBeVisible();
    await app.press("Enter");
    await look("lemma", page.locator(".proposal").first());
    await app.go("Text");
    await look("text", page.locator(".word").first());
    await page.locator(".word").first().click();
    await expect(app.word).toHaveText("The");
    await page.keyboard.press("ArrowDown");
    await look("places", page.locator(".occurrences"));
    await page.keyboard.press("Escape");
    await app.go("Export");
    await look("export", app.button("Download CoNLL-U"));
    await app.go("Settings");
    await look("settings", page.getByLabel("Project name"));
    for (const summary of ["Rename the", "Advanced settings"]) await page.getByText(summary).click();
    await app.button("Check WebGPU").scrollIntoViewIfNeeded();
    await look("advanced", page.getByLabel("Recipe"));
  });
}

// From guesses to a finished corpus: the Text, Words and Progress screens, and using the model.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { accuracy, expect, file, GOLD, humanRows, rows, STORY, test } from "./support/app.js";

const SPELLING = "Spelling (a space splits it)";
const chosen = (page) => page.locator(".word[aria-current] .form");

async function choose(page, form) {
  await page
    .locator(".word", { has: page.getByText(form, { exact: true }) })
    .first()
    .click();
  await expect(page.getByLabel(SPELLING, { exact: true })).toHaveValue(form);
}

test("a tag is corrected in place, and one key confirms the rest of its sentence", async ({ app, page }) => {
  await app.create(STORY);
  await app.go("Text");
  await choose(page, "river");
  await page.keyboard.press("x");
  await expect(page.locator(".word .answered")).toHaveText(["X"]);
  await page.keyboard.press("Enter");
  const sentence = rows(GOLD.split("\n\n")[0]).length;
  await app.expectAnswers(sentence);
  await page.keyboard.press("Backspace");
  await app.expectAnswers(1);
  await page.keyboard.press("Space");
  await expect(page.locator(".word[aria-current] .doubtful")).toBeVisible();
  expect(humanRows(await app.export()).map((row) => [row[1], row[3]])).toEqual([["river", "X"]]);
});

test("a file's own lemmas show in a project that only tags, and no guessed ones do", async ({ app, page }) => {
  await app.create(file("story.conllu", STORY.buffer.toString().replace("came\t_", "came\tcome")));
  await app.go("Text");
  await choose(page, "came");
  await expect(page.getByLabel("Lemma", { exact: true })).toHaveValue("come");
  await expect(page.locator(".word .lemma:not(.untagged)")).toHaveText(["come"]);
});

test("a typo is fixed and words and sentences are split and joined, with answers staying put", async ({
  app,
  page,
}) => {
  await app.create(file("typos.txt", "teh goat didn't come home to day. It slept well"));
  await app.go("Text");
  for (const [form, key] of [
    ["teh", "d"],
    ["goat", "n"],
    ["come", "v"],
    ["slept", "x"],
  ]) {
    await choose(page, form);
    await page.keyboard.press(key);
  }
  await app.expectAnswers(4);
  const before = humanRows(await app.export()).map((row) => [row[1].replace("teh", "the"), row[3]]);
  await app.go("Text");
  for (const [form, typed] of [
    ["teh", "the"],
    ["didn't", "did n't"],
  ]) {
    await choose(page, form);
    await app.submit(SPELLING, typed);
    await expect(chosen(page)).toHaveText(typed.split(" ")[0]);
  }
  await choose(page, "to");
  await app.button("Join to the next word").click();
  await expect(chosen(page)).toHaveText("today");
  await choose(page, "It");
  await app.button("Join to the sentence before").click();
  await choose(page, "well");
  await app.button("Start a sentence here").click();
  await expect(page.locator(".line").last().locator(".form")).toHaveText(["well"]);
  await app.settle();
  await page.reload();
  const conllu = await app.export();
  expect(conllu.match(/^# text = .*/gm)).toEqual([
    "# text = the goat didn't come home today. It slept",
    "# text = well",
  ]);
  expect(
    rows(conllu)
      .slice(2, 4)
      .map((row) => row[1]),
  ).toEqual(["did", "n't"]);
  expect(humanRows(conllu).map((row) => [row[1], row[3]])).toEqual(before);
});

test("a long text shows only what is near the screen, and scrolls to its end", async ({ app, page }) => {
  const words = rows(GOLD)
    .map((row) => row[1])
    .join(" ");
  await app.create(file("long.txt", `${`${words}\n`.repeat(60)}Finis.`));
  await app.go("Text");
  await expect(chosen(page)).toHaveText("The");
  await expect(async () => {
    await page.mouse.wheel(0, 10_000_000);
    await expect(page.getByText("Finis")).toBeInViewport({ timeout: 500 });
  }).toPass();
  expect(await page.locator(".word").count()).toBeLessThan(1500);
});

test("occurrences are found and set together, which spares people's answers and is one undo", async ({ app, page }) => {
  await app.create(STORY);
  await app.go("Text");
  await choose(page, "The");
  await page.keyboard.press("x");
  await app.go("Words");
  const count = rows(GOLD).filter((row) => row[1].toLowerCase() === "the").length;
  await expect(page.getByRole("row", { name: /^the /i })).toContainText(String(count));
  await page.getByRole("link", { name: /^the$/i }).click();
  await expect(page.locator("#found")).toHaveText(`${count} occurrences`);
  await page.getByLabel("Select all that have only a guess").check();
  await page.getByLabel("Their tag").selectOption("Determiner");
  await app.button("Set the tags").click();
  await app.expectAnswers(count);

  await page.getByRole("link", { name: "To review" }).click();
  await expect(page.locator("#oddities li")).toHaveCount(1);
  await expect(page.locator("#oddities")).toContainText(`This word is DET in ${count - 1} other answers.`);
  await page.getByRole("link", { name: "Concordance" }).click();
  await page.getByLabel("Form", { exact: true }).fill("");
  await page.getByLabel("Ends with").fill("ver");
  await page.getByLabel("Tag before it").selectOption("Other");
  await expect(page.locator(".hits mark").first()).toHaveText("river");
  await app.button("Undo").click();
  await app.expectAnswers(1);
  expect(humanRows(await app.export()).map((row) => row[3])).toEqual(["X"]);
});

test("a skipped word's note is listed, and leads back to the question", async ({ app, page }) => {
  await app.create(STORY);
  await page.keyboard.press("ArrowUp");
  await page.getByLabel("A note for the project lead").fill("<b>ask</b> grandmother");
  const skipped = await app.press("Enter");
  await app.go("Words");
  await page.getByRole("link", { name: "To review" }).click();
  await expect(page.locator("#skips q")).toHaveText("<b>ask</b> grandmother");
  await app.button("Answer it").click();
  await expect(app.sentence).toHaveAttribute("data-position", String(skipped));
});

test("blind checks hide the guess and narrow the interval, which holds the truth", async ({ app, page }) => {
  const interval = async () => {
    await app.go("Progress");
    const text = await page.locator("#progress-pos .figure-card").first().textContent();
    return text
      .match(/(\d+)% to (\d+)%/)
      .slice(1)
      .map(Number);
  };
  await app.create(STORY);
  await app.answer(10, GOLD);
  const [low, high] = await interval();
  await app.button("Check 50 random words").click();
  await expect(page.locator("#drill")).toContainText("50 to go");
  await expect(page.locator(".tag-button.guess")).toHaveCount(0);
  await app.answer(50, GOLD);
  await expect(page.locator("#drill")).toHaveCount(0);
  await app.expectAnswers(60);
  const tags = rows(await app.export()).map((row) => row[3]);
  const counted = rows(GOLD).flatMap((row, word) => (row[3] === "PUNCT" ? [] : [row[3] === tags[word]]));
  const truth = (100 * counted.filter(Boolean).length) / counted.length;
  const [newLow, newHigh] = await interval();
  expect(newHigh - newLow).toBeLessThan(high - low);
  // Which words are checked is left to chance, so the truth may lie a little outside.
  expect(Math.abs(truth - (newLow + newHigh) / 2)).toBeLessThan(newHigh - newLow + 3);
  await expect(page.getByText("50 blind checks so far")).toBeVisible();
  await expect(page.locator(".chart svg")).toBeVisible();
  await page.getByLabel("Choose a gold file").setInputFiles(file("gold.conllu", GOLD));
  await expect(page.locator("#gold")).toContainText(`Tags right, of ${counted.length}`);
});

test("the model tags new text in the page and the command line, and starts another project", async ({
  app,
  page,
}, info) => {
  const fresh = "The goats crossed the river.";
  await app.create(STORY);
  const cold = accuracy(await app.export(), GOLD);
  await app.answer(30, GOLD);
  await app.go("Export");
  await page.getByLabel("Or paste a text").fill(fresh);
  await app.button("Tag this text").click();
  const tagged = await app.download(app.button("Download the tagged text"));
  const model = await app.save(app.button("Download the model"));
  const [modelPath, textPath] = [info.outputPath("story.model"), info.outputPath("fresh.txt")];
  writeFileSync(modelPath, model.buffer);
  writeFileSync(textPath, fresh);
  const outside = execFileSync("target/release/fieldtag", ["tag", textPath, "--model", modelPath]).toString();
  expect(rows(outside).map((row) => row[3])).toEqual(rows(tagged).map((row) => row[3]));
  expect(rows(tagged)).toHaveLength(6);

  await app.home();
  await app.create(model, STORY);
  const warm = await app.export();
  expect(humanRows(warm)).toEqual([]);
  expect(accuracy(warm, GOLD)).toBeGreaterThan(cold + 3);
});

test("a project's own font is used, and a file that is no font is refused", async ({ app, page }) => {
  await app.create(STORY);
  await app.go("Settings");
  await page.getByLabel("Choose a font").setInputFiles(file("letters.ttf", "not a font"));
  await expect(page.getByRole("alert")).toContainText("letters.ttf: This is not a font");
  const font = execFileSync("fc-match", ["--format=%{file}", "serif"]).toString();
  await page.getByLabel("Choose a font").setInputFiles(font);
  await expect(page.locator(".files .badge", { hasText: "Font" })).toBeVisible();
  await page.reload();
  await app.go("Ask");
  await expect(app.word).toBeVisible();
  const families = await page.evaluate(() => [...document.fonts].map((face) => face.family.replaceAll('"', "")));
  expect(families).toHaveLength(1);
  await expect(app.word).toHaveCSS("font-family", new RegExp(`^"?${families[0]}`));
});

// The Ask screen's commands, and the ways that answering goes wrong.
import { App, expect, file, GOLD, humanRows, rows, test, untagged } from "./support/app.js";

const story = file("story.conllu", untagged(GOLD));

const send = (page, init) =>
  page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init })), init);

test("each kind of answer reaches the export, and undo takes one back", async ({ app, page }) => {
  await app.create(story);
  const guess = await page.locator(".tag-button.guess").getAttribute("data-tag");
  const accepted = await app.press("Enter");
  for (const key of ["Space", "n", "v"]) await page.keyboard.press(key);
  const oneOf = await app.press("Enter");
  const foreign = await app.press("Delete");
  const skipped = await app.press("ArrowRight");
  const noted = await app.position();
  await page.keyboard.press("ArrowUp");
  await page.getByLabel("A note for the project lead").pressSequentially("name or verb?");
  await app.press("Enter");
  const undone = await app.press("x");
  await app.press("Backspace");
  expect(await app.position()).toBe(undone);

  const words = rows(await app.export({ humanOnly: true }));
  expect(words[accepted][3]).toBe(guess);
  expect(words[oneOf][9]).toContain("OneOfUPOS=NOUN,VERB");
  expect([words[foreign][3], words[foreign][9].includes("NotAWord=Yes")]).toEqual(["X", true]);
  expect([skipped, noted, undone].map((word) => words[word][3])).toEqual(["_", "_", "_"]);
  expect(["NOUN", "VERB"]).toContain(rows(await app.export())[oneOf][3]);
  await expect(page.locator("#answers")).toHaveText("3 answers");
});

test("a held key, a double tap and a composition give at most one answer", async ({ app, page }) => {
  await app.create(story);
  const first = await app.position();
  await send(page, { key: "Enter", isComposing: true });
  await send(page, { key: "n", code: "KeyN", repeat: true });
  await page.evaluate(async () => {
    for (const pause of [30, 0]) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: "x", code: "KeyX" }));
      await new Promise((resume) => setTimeout(resume, pause));
    }
  });
  const words = rows(await app.export({ humanOnly: true }));
  expect(words.flatMap((row, word) => (row[3] === "_" ? [] : [[word, row[3]]]))).toEqual([[first, "X"]]);
});

test("keys follow their labels on Russian, Arabic and AZERTY keyboards", async ({ app, page }) => {
  await app.create(story);
  const expected = [];
  for (const [key, code, tag] of [
    ["т", "KeyN", "NOUN"],
    ["ر", "KeyV", "VERB"],
    ["a", "KeyQ", "ADJ"],
    ["m", "Semicolon", "PROPN"],
  ]) {
    const position = await app.position();
    await send(page, { key, code });
    await expect(app.sentence).not.toHaveAttribute("data-position", String(position));
    expected.push([position, tag]);
  }
  const words = rows(await app.export({ humanOnly: true }));
  expect(expected.map(([word]) => [word, words[word][3]])).toEqual(expected);
});

test("the layout stays put, and Enter after a click still accepts the guess", async ({ app, page }) => {
  await app.create(story);
  const button = page.locator('[data-tag="SYM"]');
  const box = await button.boundingBox();
  await button.click();
  await expect(page.locator("#answers")).toHaveText("1 answer");
  for (let answer = 0; answer < 5; answer++) {
    await app.press("Enter");
    expect(await button.boundingBox()).toEqual(box);
  }
  expect(humanRows(await app.export()).filter((row) => row[3] === "SYM")).toHaveLength(1);
});

test("no word is asked twice, and the end is clear", async ({ app, page }) => {
  await app.create(file("short.txt", "go home go"));
  const asked = [await app.press("ArrowRight"), await app.press("n"), await app.press("v")];
  expect(asked.sort()).toEqual([0, 1, 2]);
  await expect(page.getByRole("heading", { name: "Nothing is left to ask." })).toBeVisible();
  await page.reload();
  await app.button("Undo").click();
  await expect(app.word).toBeVisible();
});

test("a word chosen in the text can be corrected", async ({ app, page }) => {
  await app.create(story);
  for (const [key, tag] of [
    ["x", "X"],
    ["n", "NOUN"],
  ]) {
    await app.go("Text");
    await page.locator(".word").nth(1).click();
    await expect(app.word).toHaveText("river");
    await app.press(key);
    await app.go("Text");
    await expect(page.locator(".word .answered")).toHaveText([tag]);
  }
});

test("a failed save is said at once, and the work can be downloaded or saved later", async ({ app, page }) => {
  await app.create(story);
  await page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full", "QuotaExceededError");
    };
  });
  await app.answer(2, GOLD);
  await expect(page.getByRole("alert")).toContainText("Your latest answers are not saved");
  await expect(page.locator("#saved")).toHaveText("Not saved");
  expect(humanRows(await app.download(app.button("Download the work")))).toHaveLength(2);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = window.realPut;
  });
  await app.button("Try again").click();
  await app.settle();
  await page.reload();
  await expect(page.locator("#answers")).toHaveText("2 answers");
});

test("two tabs lose nothing, and neither wins a disagreement", async ({ app, page, context }) => {
  await app.create(story);
  const other = new App(await context.newPage());
  await other.page.goto(page.url());
  const word = await other.press("v");
  await other.settle();
  expect(await app.press("n")).toBe(word);
  await app.settle();
  await page.reload();
  expect(rows(await app.export({ humanOnly: true }))[word][9]).toContain("OneOfUPOS=NOUN,VERB");
});

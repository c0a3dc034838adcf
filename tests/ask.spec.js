// The Ask screen's commands, and the ways that answering goes wrong.
import { expect, file, humanRows, rows, STORY, test } from "./support/app.js";

const send = (page, init) =>
  page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init })), init);

test("each kind of answer reaches the export, and undo takes one back", async ({ app, page }) => {
  await app.create(STORY);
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
  await app.create(STORY);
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
  await app.create(STORY);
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
  await app.create(STORY);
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

test("the tour has three steps, takes no keys, and is shown once", async ({ app, page }) => {
  await app.create(STORY);
  const tour = page.locator("#tour");
  await app.press("n");
  for (const name of ["Next", "Next", "Close"]) await app.button(name, tour).click();
  await app.expectAnswers(1);
  await page.reload();
  await expect(app.word).toBeVisible();
  await expect(tour).toHaveCount(0);
});

test.describe("on a touch screen, in Arabic", () => {
  test.use({ locale: "ar-EG", hasTouch: true, viewport: { width: 360, height: 740 } });

  test("the page is mirrored, a tap answers, and language and text size are remembered", async ({ app, page }) => {
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await page.locator("button.primary").tap();
    await page.locator('[data-tag="NOUN"]').tap();
    await page.locator(".preferences summary").tap();
    await page.locator(".preferences select").last().selectOption({ index: 3 });
    await expect(page.locator("#saved")).toHaveText("حُفظ");
    await page.locator(".preferences select").first().selectOption("English");
    await app.expectAnswers(1);
    await expect(page.locator("html")).toHaveAttribute("dir", "ltr");
    await expect(page.locator("html")).toHaveCSS("font-size", "24px");
  });
});

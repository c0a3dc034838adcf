// The lemma layer, on running text and on word lists.
import { expect, file, rows, STORY, test } from "./support/app.js";

const STEMS = ["čalk", "jump", "pull", "kick", "wash", "fill"];
const list = file("verbs.txt", STEMS.flatMap((stem) => [stem, `${stem}ed`]).join("\n"));

const workOn = (page, name) => page.getByRole("radio", { name }).check();
const field = (page) => page.getByLabel("Or type another");

test("a word list is asked for lemmas, learns them and exports a table", async ({ app, page }) => {
  await app.choose(list);
  await expect(page.getByText("A list of 12 words.")).toBeVisible();
  await app.start();
  const given = new Map();
  while ([...given.keys()].filter((form) => form.endsWith("ed")).length < 3) {
    const form = await app.word.textContent();
    given.set(form, form.replace(/ed$/, ""));
    await field(page).fill(given.get(form));
    await app.press("Enter");
  }
  await app.settle();
  await page.reload();
  const table = (await app.export({ format: "Lexicon as TSV" })).trim().split("\n").slice(1);
  const expected = STEMS.flatMap((stem) => [stem, `${stem}ed`]).map((form) => [
    form,
    form.replace(/ed$/, ""),
    "1",
    given.has(form) ? "human" : "machine",
  ]);
  expect(table.map((line) => line.split("\t").slice(0, 4)).sort()).toEqual(expected.sort());
});

test("a lemma is picked, typed with the text's letters, completed, edited and undone", async ({ app, page }) => {
  await app.create(list);
  await page.evaluate(() =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: "é", code: "Digit2" })),
  );
  await expect(field(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await page.keyboard.type("x1");
  await app.button(/^č$/).click();
  await page.keyboard.type("z");
  await expect(field(page)).toHaveValue("x1čz");
  await page.evaluate(() =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { bubbles: true, key: "Enter", isComposing: true }),
    ),
  );
  await expect(page.locator("#answers")).toHaveText("0 answers");
  const typed = await app.press("Enter");

  await page.keyboard.type("x");
  await expect(page.locator("#known-lemmas option")).toHaveAttribute("value", "x1čz");
  await page.keyboard.press("Escape");
  const guess = () => page.locator(".proposal bdi").first().textContent();
  const [pickedLemma, picked] = [await guess(), await app.press("1")];
  const editedLemma = `${await guess()}o`;
  await page.keyboard.press("ArrowLeft");
  await expect(field(page)).toBeFocused();
  await page.keyboard.type("o");
  const edited = await app.press("Enter");
  const undone = await app.press("Enter");
  await app.press("Backspace");
  expect(await app.position()).toBe(undone);

  const words = rows(await app.export({ humanOnly: true }));
  expect([typed, picked, edited, undone].map((word) => words[word][2])).toEqual([
    "x1čz",
    pickedLemma,
    editedLemma,
    "_",
  ]);
});

test("tags and lemmas take turns, and only a project with lemmas exports guessed ones", async ({ app, page }) => {
  await app.create(STORY);
  expect(rows(await app.export()).filter((row) => row[2] !== "_")).toEqual([]);
  await workOn(page, "Both");
  for (const heading of ["What kind", "dictionary form", "What kind", "dictionary form"]) {
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await page.waitForTimeout(300);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#answers")).toHaveText("4 answers");
  const words = rows(await app.export());
  expect(words.filter((row) => !row[9].includes("MachineLemma"))).toHaveLength(2);
  expect(words.filter((row) => row[2] === "_")).toEqual([]);

  await app.go("Text");
  await page.locator(".word").nth(2).click();
  await expect(page.getByLabel("Spelling (a space splits it)", { exact: true })).toHaveValue("came");
  await app.submit("Lemma", "come");
  expect(rows(await app.export())[2].slice(1, 3)).toEqual(["came", "come"]);
});

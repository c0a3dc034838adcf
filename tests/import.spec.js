// Getting texts and tag sets into a project, and changing them later.
import { accuracy, editRows, expect, file, GOLD, humanRows, rows, STORY, test, untagged } from "./support/app.js";

const opening = (page) => page.locator(".opening .form");

test("a dropped text shows its letter-like signs, which can be changed", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["Kó:wa ká: k'aak' =ku."], "words.txt"));
    return dropped;
  });
  await page.locator(".drop-zone").dispatchEvent("drop", { dataTransfer });
  await expect(opening(page)).toHaveText(["Kó:wa", "ká:", "k'aak'", "=ku", "."]);
  await page.getByText("Change how words").click();
  await app.fill("Signs that are letters in this", "' =");
  await expect(opening(page)).toHaveText(["Kó", ":", "wa", "ká", ":", "k'aak'", "=ku", "."]);
  await page.getByLabel("Take the text as it is").check();
  await expect(opening(page)).toHaveText(["Kó:wa", "ká:", "k'aak'", "=ku."]);
  await app.start();
  expect(rows(await app.export())).toHaveLength(4);
});

test("pasted markup stays text", async ({ app, page }) => {
  await page.getByLabel("Or paste a text").fill("<script>alert(1)</script> <b>x</b> .");
  await app.button("Use this text").click();
  await expect(opening(page).first()).toHaveText("<script>alert(1)</script>");
  await app.start();
  await expect(app.sentence).toContainText("<b>x</b>");
});

test("a legacy encoding is named, and chosen beside the preview", async ({ app, page }) => {
  await app.choose(file("old.txt", Buffer.from([0x61, 0x0a, 0xe4, 0xee, 0xec])));
  await expect(page.getByRole("alert")).toContainText("old.txt, line 2: The text is not in the UTF-8 encoding");
  await expect(app.button("Start tagging")).toBeDisabled();
  await page.getByLabel("Encoding").selectOption("Cyrillic (Windows-1251)");
  await expect(opening(page)).toHaveText(["a", "дом"]);
  await app.start();
  expect(rows(await app.export())[1][1]).toBe("дом");
});

test("a bad file says where and why, and leaves the project as it was", async ({ app, page }) => {
  await app.create(STORY, file("more.txt", "The goats came home."));
  await app.answer(2, GOLD);
  const before = await app.export({ humanOnly: true });
  expect(rows(before)).toHaveLength(rows(GOLD).length + 5);
  await app.go("Settings");
  await app.choose(file("bad.conllu", "# text = a\n1\ta\t_\n"), STORY);
  await expect(page.getByRole("alert")).toContainText([
    "bad.conllu, line 2: This line has 3 tab-separated columns, and CoNLL-U has 10. Give it 10",
    "already in the project",
  ]);
  await expect(app.button("Add to the project")).toBeDisabled();
  expect(await app.export({ humanOnly: true })).toBe(before);

  await app.go("Settings");
  await app.choose(file("third.txt", "Good night."));
  await app.button("Add to the project").click();
  await expect(page.locator("#texts li")).toHaveCount(3);
  const after = await app.export({ humanOnly: true });
  expect([after.startsWith(before), rows(after).length]).toEqual([true, rows(before).length + 3]);
});

test("a fully tagged file comes back byte for byte", async ({ app, page }) => {
  await app.choose(file("gold.conllu", GOLD));
  await app.button("Start tagging").click();
  await expect(page.getByText("Nothing is left to ask.")).toBeVisible();
  expect(await app.export()).toBe(GOLD);
});

test("typed tags are learned, go to XPOS, and can be added, renamed and merged midway", async ({ app, page }) => {
  const gold = editRows(GOLD, (row) => row.with(3, `${row[3].toLowerCase()}1`));
  const names = [...new Set(rows(gold).map((row) => row[3]))].sort();
  await app.choose(STORY);
  await page.getByLabel("My own tags").check();
  await page.getByLabel("One tag a line").fill(names.map((name) => `${name}: about ${name}`).join("\n"));
  await app.start();
  await expect(page.locator('[data-tag="noun1"]')).toContainText("about noun1");
  await app.answer(30, gold);
  const before = await app.export();
  expect(accuracy(before, gold, 4)).toBeGreaterThan(70);
  expect(rows(before).filter((row) => row[3] !== "_")).toEqual([]);

  await app.go("Settings");
  await page.getByText("Rename the").click();
  await app.fill("Name", "thing", page.getByRole("group", { name: "noun1", exact: true }));
  await page.getByLabel("New tag").fill("noun class");
  await app.button("Add the tag").click();
  await expect(page.getByRole("group", { name: "noun_class" })).toBeVisible();
  await page.getByLabel("Merge the tag").selectOption("det1");
  await page.getByRole("combobox", { name: /^into/ }).selectOption("verb1");
  await app.button("Merge").click();
  await expect(page.getByRole("group", { name: "det1" })).toHaveCount(0);
  const renamed = humanRows(before, 4).map((row) => ({ noun1: "thing", det1: "verb1" })[row[4]] ?? row[4]);
  expect(renamed).toEqual(expect.arrayContaining(["thing", "verb1"]));
  expect(humanRows(await app.export(), 4).map((row) => row[4])).toEqual(renamed);
});

test("a file's own tags become the tag set, and a large set is searched by typing", async ({ app, page }) => {
  let word = 0;
  await app.choose(
    file(
      "own.conllu",
      editRows(untagged(GOLD), (row) => row.with(4, word++ < 60 ? `T${word}` : "_")),
    ),
  );
  await expect(page.getByLabel("The file’s own 60 tags")).toBeChecked();
  await app.start();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("t5");
  const position = await app.press("Enter");
  expect(rows(await app.export())[position][4]).toBe("T5");
});

test("right-to-left text runs right to left, with the right word marked", async ({ app, page }) => {
  const words = ["OK", "ذهب", "الولد", "إلى", "3", "مدارس"];
  await app.create(file("rtl.txt", words.join(" ")));
  await expect(app.word).toHaveText(words[await app.position()]);
  await expect(app.sentence.locator("p.language")).toHaveAttribute("dir", "rtl");
  await app.go("Text");
  await expect(page.locator(".word")).toHaveCount(6);
  const lefts = await page.locator(".word").evaluateAll((all) => all.map((word) => word.getBoundingClientRect().x));
  expect(lefts).toEqual(lefts.toSorted((one, other) => other - one));
});

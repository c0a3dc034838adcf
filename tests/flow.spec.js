// The main job from end to end: import, answer, reload, export.
import { accuracy, editRows, expect, file, GOLD, humanRows, rows, STORY, test, untagged } from "./support/app.js";

/** The first sentences of the sample spelled backwards: a toy related language. */
const related = (sentences) =>
  file(
    "related.conllu",
    editRows(GOLD.split("\n\n").slice(0, sentences).join("\n\n"), (row) => row.with(1, [...row[1]].reverse().join(""))),
  );

async function answerWithReload(app, count) {
  await app.answer(count / 2, GOLD);
  await app.settle();
  const [position, before] = [await app.position(), await app.export({ humanOnly: true })];
  await app.page.reload();
  expect(await app.position()).toBe(position);
  expect(await app.export({ humanOnly: true })).toBe(before);
  await app.answer(count / 2, GOLD);
  await app.settle();
}

test("the sample opens in one click, and its guesses improve with answers", async ({ app, page }) => {
  await app.button("Try the sample").click();
  await expect(app.word).toBeVisible();
  const start = await app.export();
  expect(rows(start).map((row) => row[1])).toEqual(rows(GOLD).map((row) => row[1]));
  expect(humanRows(start)).toEqual([]);
  await answerWithReload(app, 30);
  await expect(page.locator("#changed")).toContainText("Your answer changed");
  const end = await app.export();
  expect(humanRows(end)).toHaveLength(30);
  expect(accuracy(end, GOLD)).toBeGreaterThan(accuracy(start, GOLD) + 3);
  // The adapter here is software, which users must never get.
  await expect(page.locator("#processor")).toHaveText("Learns on the CPU");
});

test("the paper recipe learns on the CPU, and keeps its model over a reload", async ({ app, page }) => {
  await app.choose(STORY);
  await app.addRelated(related(12));
  await app.usePaperRecipe(20);
  await app.start();
  await app.settle();
  await expect(page.locator("#processor")).toHaveText("Learns on the CPU");
  const start = accuracy(await app.export(), GOLD);
  await answerWithReload(app, 40);
  const end = await app.export();
  expect(accuracy(end, GOLD)).toBeGreaterThan(start + 10);
  await page.reload();
  await expect(app.word).toBeVisible();
  await expect(page.locator("#training")).toBeEmpty();
  expect(await app.export()).toBe(end);
});

test("the paper recipe learns on WebGPU, at tiny size", async ({ app, page }) => {
  test.setTimeout(600_000);
  const gold = "the/DET goat/NOUN ate/VERB|the/DET goat/NOUN slept/VERB|the/DET goat/NOUN ate/VERB"
    .split("|")
    .map((sentence) => sentence.split(" ").map((word) => word.split("/")))
    .map((words) => words.map(([form, tag], at) => `${at + 1}\t${form}\t_\t${tag}\t_\t_\t_\t_\t_\t_\n`).join(""))
    .join("\n");
  await app.choose(file("tiny.conllu", untagged(gold)));
  await app.usePaperRecipe(3);
  await page.getByLabel("Where the network trains").selectOption({ index: 2 });
  await app.start();
  await app.answer(1, gold);
  await app.settle();
  await page.reload();
  await app.answer(2, gold);
  await expect(page.locator("#processor")).toHaveText("Learns on WebGPU");
  await app.settle(500_000);
  await expect(page.locator("#processor")).toHaveText("Learns on WebGPU");
  const end = await app.export();
  expect(humanRows(end)).toHaveLength(3);
  expect(accuracy(end, gold)).toBeGreaterThan(85);
});

test("WebGPU trains, tags and chooses questions as the CPU does", async ({ app, page }) => {
  test.setTimeout(400_000);
  await app.choose(file("a.txt", "One word."));
  await page.getByText("Advanced settings").click();
  await app.button("Check WebGPU").click();
  await expect(page.locator("#webgpu-verdict")).not.toHaveText("Checking…", { timeout: 350_000 });
  await expect(page.locator("#webgpu-verdict")).toContainText("WebGPU gives the same results as the CPU");
});

test("answering goes on while the network trains, and training can be stopped", async ({ app, page }) => {
  await app.choose(STORY);
  await app.addRelated(file("related.conllu", GOLD.repeat(60)));
  await app.usePaperRecipe(50);
  await app.start();
  await expect(page.getByRole("progressbar", { name: "Studying the text" })).toBeVisible();
  await expect(app.word).toHaveText("The");
  await app.answer(3, GOLD);
  await app.button(/^Stop$/).click();
  await app.answer(1, GOLD);
  await expect(page.locator("#answers")).toHaveText("4 answers");
  await app.button("Resume").click();
  await expect(page.getByRole("progressbar", { name: "Studying the text" })).toBeVisible();
});

test("an export imported again keeps guesses as guesses", async ({ app, page }) => {
  await app.create(STORY);
  await app.answer(3, GOLD);
  const [all, human] = [await app.export(), await app.export({ humanOnly: true })];
  expect(rows(all).filter((row) => /MachineUPOS=[01]\.\d\d/.test(row[9]))).toHaveLength(rows(GOLD).length - 3);
  expect(untagged(human)).toBe(untagged(GOLD));
  await app.home();
  await app.choose(file("again.conllu", all));
  await expect(page.getByText("3 words have a tag already")).toBeVisible();
  await app.start();
  expect(await app.export({ humanOnly: true })).toBe(human);
});

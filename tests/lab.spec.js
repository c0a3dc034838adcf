// Simulated annotation in a tab.
import { expect, file, GOLD, test } from "./support/app.js";

test.beforeEach(async ({ app, page }) => {
  await page.getByRole("link", { name: "The Lab" }).click();
  await page.getByLabel("Choose the tagged file").setInputFiles(file("story.conllu", GOLD));
  await app.fill("Answers", "100", page.locator("fieldset .row"));
});

test("curves grow for every method and seed, and download with their settings", async ({ app, page }) => {
  await page.getByLabel("uns-oracle").check();
  await app.fill("Seeds", "2", page.locator("fieldset .row"));
  await app.button("Start 6 runs").click();
  await expect(page.locator("#lab-results tbody tr td:first-of-type")).toHaveText(["2", "2", "2"]);
  await expect(page.locator("#lab-state")).toBeEmpty();
  await expect(async () => {
    const { runs } = JSON.parse(await app.download(app.button("JSON")));
    expect(runs.map((run) => [run.trial.seed, run.curve.at(-1).answers]).sort()).toEqual(
      [0, 0, 0, 1, 1, 1].map((seed) => [seed, 100]),
    );
  }).toPass();
  expect(await app.download(app.button("CSV"))).toContain("uns-oracle");
  expect(await app.download(app.button("Curves as SVG"))).toMatch(/^<svg.*story\.conllu/s);
});

test("related treebanks are ranked, and a long run can be cancelled", async ({ app, page }) => {
  const reversed = GOLD.replace(/^(\d+\t)([^\t]+)/gm, (_, id, form) => id + [...form].reverse().join(""));
  await page
    .getByLabel("Add related treebanks")
    .setInputFiles([file("far.conllu", reversed), file("near.conllu", GOLD.repeat(20))]);
  await expect(page.locator("#lab-related li")).toHaveText([/near.*Likely help/, /far.*Likely help/]);
  await page.getByLabel("quick").uncheck();
  await page.getByLabel("paper").check();
  await app.button(/^Start \d+ runs/).click();
  await expect(page.locator("#lab-state")).toContainText("Run 1 of");
  await app.button("Cancel").click();
  await expect(app.button(/^Start \d+ runs/)).toBeEnabled();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

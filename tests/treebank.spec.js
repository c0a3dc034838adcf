// The page on a real treebank: North Sami, 200 gold answers by keyboard, with a reload halfway.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { accuracy, expect, file, test, untagged } from "./support/app.js";

const folder = `${process.env.FIELDTAG_DATA}/treebanks/paper/sme`;
const POOL = `${folder}/pool.conllu`;

test.skip(!process.env.FIELDTAG_DATA, "needs FIELDTAG_DATA");
test.setTimeout(900_000);

/** Returns the export's accuracy before and after. Each round of training may finish, as it would for a person. */
async function annotate(app, gold) {
  await app.start();
  await app.settle(500_000);
  const start = accuracy(await app.export(), gold);
  await app.answer(200, gold, async (given) => {
    if (given % 50 === 0) await app.settle();
    if (given === 100) await app.page.reload();
  });
  await expect(app.page.locator("#saved")).toHaveText("Saved");
  return [start, accuracy(await app.export(), gold)];
}

test("the paper recipe, from Finnish, gains ten points", async ({ app }) => {
  const gold = readFileSync(POOL, "utf8");
  await app.choose(file("sme.conllu", untagged(gold)));
  await app.addRelated(`${folder}/related-fi_ftb.conllu`);
  await app.usePaperRecipe(50);
  const [start, end] = await annotate(app, gold);
  console.log(`paper recipe in the page: ${start.toFixed(1)} to ${end.toFixed(1)}`);
  expect(end).toBeGreaterThan(start + 10);
});

test("the defaults do as well in the page as in the command line", async ({ app }, info) => {
  const gold = readFileSync(POOL, "utf8");
  await app.choose(file("sme.conllu", untagged(gold)));
  const [start, end] = await annotate(app, gold);
  const simulated = [0, 1, 2].map((seed) => {
    const out = info.outputPath("pool.conllu");
    const options = ["--answers=200", `--seed=${seed}`, `--pool-predictions=${out}`];
    execFileSync("target/release/fieldtag", ["simulate", POOL, `--test=${POOL}`, ...options], { stdio: "ignore" });
    return accuracy(readFileSync(out, "utf8"), gold);
  });
  console.log(`defaults in the page: ${start.toFixed(1)} to ${end.toFixed(1)}; simulated: ${simulated}`);
  expect(end).toBeGreaterThan(Math.min(...simulated) - 1);
});

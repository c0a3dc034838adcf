// Linguists' own files, into the page and back out.
import { readFileSync } from "node:fs";
import { expect, file, GOLD, humanRows, rows, STORY, sample, test, untagged } from "./support/app.js";

const opening = (page) => page.locator(".opening .form");

/** Some seconds of silence. */
function wave(seconds) {
  const bytes = Buffer.alloc(44 + 8000 * seconds, 128);
  bytes.write("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data", "latin1");
  bytes.writeUInt32LE(bytes.length - 8, 4);
  bytes.writeUInt32LE(bytes.length - 44, 40);
  return { name: "talk.wav", mimeType: "audio/wav", buffer: bytes };
}

test("a FLEx text shows its glosses, says what FLEx ignores, and goes back without guesses", async ({ app, page }) => {
  await app.choose(sample("story.flextext"));
  await expect(opening(page).first()).toHaveText("mbuzi");
  await expect(page.locator(".derivations")).toContainText("v>adv");
  await page.getByText("Change which tier").click();
  await page.getByLabel("Words or sentences").selectOption("qaa-fonipa");
  await expect(opening(page).first()).toHaveText("ᵐbuzi");
  await page.getByLabel("Words or sentences").selectOption("qaa");
  await app.start();
  await app.go("Text");
  await expect(page.locator(".gloss").first()).toHaveText("goat");
  await page.locator(".word", { hasText: "Mwisho" }).click();
  await app.button(/^adv/).click();
  await app.go("Export");
  await expect(page.locator(".caveats")).toContainText("FLEx takes little back");
  const added = (xml) =>
    xml.split('type="pos"').length - readFileSync(sample("story.flextext"), "utf8").split('type="pos"').length;
  expect(added(await app.export({ format: "FLEx, with people’s categories only" }))).toBe(1);
  const guessed = await app.exportFile({ format: "FLEx with guesses, not for import into FLEx" });
  expect(guessed.name).toContain("not-for-import-into-FLEx");
  expect(added(guessed.buffer.toString())).toBeGreaterThan(1);
});

test("an ELAN utterance can be heard, and a second trip adds nothing", async ({ app, page }) => {
  await app.choose(sample("talk.eaf"));
  await expect(page.getByLabel("The file’s own")).toBeChecked();
  await page.getByLabel("The 17 universal").check();
  await app.start();
  const player = page.locator("audio");
  await player.evaluate((audio) => {
    window.heard = [];
    for (const event of ["playing", "pause"]) audio.addEventListener(event, () => window.heard.push(audio.currentTime));
  });
  await page.getByLabel("Choose the recording").setInputFiles(wave(6));
  await page.waitForFunction(() => window.heard.length === 2);
  const [start, end] = await page.evaluate(() => window.heard);
  const position = await app.position();
  const utterance = position < 2 ? [0, 0.9] : position < 6 ? [1, 1.8] : [2, 2.9];
  expect(Math.abs(start - utterance[0]) + Math.abs(end - utterance[1])).toBeLessThan(0.8);
  await app.press("v");
  const first = await app.exportFile({ format: "ELAN" });
  expect(first.buffer.toString()).toContain("machine:");
  await app.home();
  await app.create(first);
  const ids = (saved) => saved.buffer.toString().match(/(TIER|ANNOTATION)_ID="[^"]*"/g);
  const second = await app.exportFile({ format: "ELAN" });
  expect(ids(second)).toEqual(ids(first));
  const guesses = (saved) => saved.buffer.toString().split("machine:").length;
  expect(guesses(second)).toBe(guesses(first));
});

test("a bad file does not stop the others, and all come back in a zip under their own names", async ({ app, page }) => {
  const own = (name) => file(name, readFileSync(sample(name)));
  const cut = file("cut.eaf", readFileSync(sample("talk.eaf")).subarray(0, 900));
  await app.choose(own("story.tbt"), cut, STORY, own("words.lift"));
  await expect(page.getByRole("alert")).toContainText("cut.eaf");
  await expect(page.getByLabel("Use it as a dictionary")).toBeChecked();
  await app.start();
  const zip = await app.exportFile({ format: "Each text’s own format" });
  const names = new Set(zip.buffer.toString("latin1").match(/(story\.tbt|story\.conllu|cut\.eaf|words\.lift)/g));
  expect([zip.name.endsWith(".zip"), [...names].sort()]).toEqual([true, ["story.conllu", "story.tbt"]]);
});

test("a newer version of a text keeps its answers, and the same text in another format is noticed", async ({
  app,
  page,
}) => {
  await app.create(STORY);
  await app.answer(6, GOLD);
  const answers = async () => humanRows(await app.export()).map((row) => [row[1], row[3]]);
  const [before, table] = [await answers(), await app.exportFile({ format: "Excel, a word a row" })];
  await app.go("Settings");
  await app.choose(table);
  await expect(page.getByLabel("Leave this file out")).toBeChecked();
  await app.button("Leave out").click();
  await app.choose(file("story.conllu", `1\tListen\t_\t_\t_\t_\t_\t_\t_\t_\n\n${untagged(GOLD)}`));
  await expect(page.getByLabel("Replace that with this newer version")).toBeChecked();
  await app.button("Add to the project").click();
  await expect(page.locator(".draft")).toHaveCount(0);
  expect(rows(await app.export())).toHaveLength(rows(GOLD).length + 1);
  expect(await answers()).toEqual(before);
});

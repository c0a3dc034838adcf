// No answer that was shown as saved is lost, whatever happens to the browser.
import { readFileSync } from "node:fs";
import { App, expect, file, GOLD, humanRows, rows, STORY, test } from "./support/app.js";
import { kill, launch } from "./support/profile.js";

const KILLS = Number(process.env.FIELDTAG_KILLS ?? 3);

/** Writes records into the page's database, which is made at this version if it is new. */
const store = (page, version, records) =>
  page.evaluate(
    ([version, records]) =>
      new Promise((done, fail) => {
        const request = indexedDB.open("fieldtag", version);
        request.onerror = fail;
        request.onupgradeneeded = () => {
          for (const name of Object.keys(records)) request.result.createObjectStore(name);
        };
        request.onsuccess = () => {
          const transaction = request.result.transaction([...request.result.objectStoreNames], "readwrite");
          for (const [name, pairs] of Object.entries(records))
            for (const [key, value] of pairs)
              transaction.objectStore(name).put(value.base64 ? Uint8Array.fromBase64(value.base64) : value, key);
          transaction.oncomplete = () => done(request.result.close());
        };
      }),
    [version, records],
  );

test("the browser is killed at random moments, and no saved answer is lost", async ({ baseURL }, info) => {
  test.setTimeout(60_000 * KILLS);
  const folder = info.outputPath("profile");
  let app = await launch(folder, baseURL);
  await app.create(STORY);
  const [address, saved] = [app.page.url(), new Set()];
  for (let round = 0; round < KILLS; round++) {
    const answering = (async (app) => {
      for (;;) {
        const position = await app.press("x");
        await expect(app.page.locator("#saved")).toHaveText("Saved");
        saved.add(position);
      }
    })(app).catch(() => {});
    await new Promise((resume) => setTimeout(resume, 400 + 1200 * Math.random()));
    await kill(app, folder);
    await answering;
    app = await launch(folder, baseURL, address);
    const words = rows(await app.export({ humanOnly: true }));
    expect([...saved].filter((word) => words[word][3] !== "X")).toEqual([]);
  }
  console.log(`${saved.size} saved answers came through ${KILLS} kills`);
  expect(saved.size).toBeGreaterThanOrEqual(KILLS / 2);
  await app.page.context().close();
});

test("a full disk is said at once, and the work can be downloaded or saved later", async ({
  baseURL,
  browser,
}, info) => {
  const app = await launch(info.outputPath("profile"), baseURL);
  const [page, origin] = [app.page, new URL(baseURL).origin];
  const devtools = await page.context().newCDPSession(page);
  await app.create(STORY);
  await app.answer(1, GOLD);
  await app.settle();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // The browser remembers for half a minute that there was room.
  await page.waitForTimeout(31_000);
  await app.answer(2, GOLD);
  await expect(page.getByRole("alert")).toContainText("Your latest answers are not saved");
  await expect(page.locator("#saved")).toHaveText("Not saved");
  const other = await App.open(await browser.newContext());
  await other.choose(await app.save(app.button("Download the work")));
  await other.expectAnswers(3);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await app.button("Try again").click();
  await app.settle();
  await page.reload();
  await app.expectAnswers(3);
  await page.context().close();
});

test("a killed worker is replaced, and answering goes on", async ({ app, page }) => {
  await app.create(STORY);
  await app.answer(2, GOLD);
  const replaced = page.waitForEvent("worker");
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await replaced;
  await app.answer(3, GOLD);
  expect(humanRows(await app.export())).toHaveLength(5);
});

test("two tabs see each other's answers, and lose none", async ({ app, page, context }) => {
  await app.create(STORY);
  const other = await App.open(context, page.url());
  await other.go("Text");
  for (let turn = 1; turn <= 3; turn++) {
    await app.press("n");
    await other.page
      .locator(".word")
      .nth(turn + 20)
      .click();
    await other.page.keyboard.press("x");
    for (const tab of [app, other]) await tab.expectAnswers(2 * turn);
  }
  expect(await other.export({ humanOnly: true })).toBe(await app.export({ humanOnly: true }));
});

test("a damaged cache is rebuilt, and a damaged project file changes nothing", async ({ app, page }) => {
  await app.create(STORY);
  await app.answer(3, GOLD);
  await app.settle();
  const [before, backup, id] = [
    await app.export({ humanOnly: true }),
    await app.backUp(),
    page.url().split("/").at(-2),
  ];
  await store(page, 2, { caches: ["part/00000", "history"].map((key) => [`${id}/${key}`, "damaged"]) });
  await page.reload();
  await app.go("Team");
  await page.getByLabel("Merge project files").setInputFiles(file(backup.name, backup.buffer.fill(0, 300, 400)));
  await expect(page.getByRole("alert")).toContainText("it is damaged; nothing was changed");
  expect(await app.export({ humanOnly: true })).toBe(before);
});

for (const version of [1, 2]) {
  test(`a project stored in database version ${version} opens whole, and takes more answers`, async ({ page }) => {
    const { records, human } = JSON.parse(readFileSync(`tests/fixtures/database-v${version}.json`, "utf8"));
    await page.goto("manifest.json");
    await store(page, version, records);
    const app = await App.open(page.context());
    await app.page.locator(".projects a").click();
    expect(await app.export({ humanOnly: true })).toBe(human);
    await app.press("x");
    await app.settle();
    await app.page.reload();
    expect(humanRows(await app.export())).toHaveLength(humanRows(human).length + 1);
  });
}

test("data from a newer version is left alone", async ({ page }) => {
  await page.goto("manifest.json");
  await store(page, 99, { future: [["key", "value"]] });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("saved by a newer Fieldtag");
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "fieldtag", version: 99 }]);
});

// Several people, on one computer and on several.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { App, expect, file, GOLD, humanRows, rows, STORY, test } from "./support/app.js";

async function join(app, ...names) {
  await app.go("Team");
  for (const [place, name] of names.entries()) {
    await app.submit(place ? "Add a person" : "Your name", name);
    await expect(app.page.locator("#people")).toContainText(name);
  }
}

/** A computer of its own, where someone opens a project file and says who they are. */
async function elsewhere(browser, projectFile, name) {
  const app = await App.open(await browser.newContext());
  await app.choose(projectFile);
  await app.button(name, app.page.getByRole("dialog")).click();
  return app;
}

async function merge(app, ...files) {
  await app.go("Team");
  for (const projectFile of files) {
    await app.page.getByLabel("Merge project files").setInputFiles(projectFile);
    await expect(app.page.locator("#exchanged")).toContainText("Merged.");
  }
}

const log = (projectFile, info) => {
  writeFileSync(info.outputPath("copy.fieldtag"), projectFile.buffer);
  return execFileSync("unzip", ["-p", info.outputPath("copy.fieldtag"), "log.jsonl"])
    .toString()
    .split("\n")
    .sort();
};

test("three annotators get different words, and their files merge alike in two orders", async ({
  app,
  page,
  browser,
}, info) => {
  const names = ["Lead", "Annotator A", "Annotator B", "Annotator C"];
  await app.create(STORY);
  await join(app, ...names);
  await page.getByRole("checkbox", { name: "Lead", exact: true }).uncheck();
  await page.getByLabel("Share that everyone answers").selectOption("20%");
  await app.button(/^Deal$/).click();
  await expect(page.locator("#dealt")).toContainText("20% shared");
  const dealt = await app.backUp();

  const [files, asked] = [[], { own: [], shared: [] }];
  for (const [name, key] of [
    [names[1], "n"],
    [names[2], "n"],
    [names[3], "v"],
  ]) {
    const annotator = await elsewhere(browser, dealt, name);
    for (let answer = 0; answer < 10; answer++) {
      await annotator.position();
      const isBlind = (await annotator.page.locator("#accept").textContent()).includes("hidden");
      asked[isBlind ? "shared" : "own"].push(await annotator.press(key));
    }
    if (key === "v") {
      await annotator.go("Text");
      await annotator.page.locator(".word").nth(1).click();
      await annotator.submit("Spelling (a space splits it)", "stream");
      await expect(annotator.page.locator(".word").nth(1)).toContainText("stream");
    }
    files.push(await annotator.backUp());
    await annotator.page.context().close();
  }
  expect(new Set(asked.own).size).toBe(asked.own.length);
  const disputed = [...new Set(asked.shared)];
  expect([asked.shared.length, disputed.length]).toEqual([6, 2]);

  const other = await elsewhere(browser, dealt, "Lead");
  await merge(app, ...files);
  await merge(other, files[2], files[1], files[2], files[0]);
  await expect(page.locator("#disputes li")).toHaveCount(2);
  await expect(page.locator("#agreement tbody tr")).toHaveText([/100%/, /[^0]0%/, /[^0]0%/]);
  await expect(page.getByRole("row", { name: /^Annotator B \d/ }).first()).toContainText("10");
  const merged = await app.export({ humanOnly: true });
  expect(await other.export({ humanOnly: true })).toBe(merged);
  expect(log(await other.backUp(), info)).toEqual(log(await app.backUp(), info));
  expect(rows(merged)[1][1]).toBe("stream");
  expect(humanRows(merged)).toHaveLength(asked.own.length);
  for (const word of disputed) expect(rows(merged)[word][9]).toContain("OneOfUPOS=NOUN,VERB");

  await app.go("Team");
  await app.button("Annotator C", page.locator("#disputes li").first()).click();
  await expect(page.locator("#disputes li")).toHaveCount(1);
  await page.getByLabel("Set aside the answers of Annotator C").check();
  await expect(page.locator("#disputes li")).toHaveCount(0);
  const settled = rows(await app.export({ humanOnly: true }));
  expect(disputed.map((word) => settled[word][3]).sort()).toEqual(["NOUN", "VERB"]);
});

test("a link names its source, fetches nothing before consent, and opens the project", async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  await app.create(STORY);
  await join(app, "Lead");
  await app.go("Ask");
  await app.answer(3, GOLD);
  const projectFile = await app.backUp();
  await app.go("Team");
  await page.getByText("Invite by link").click();
  await page.getByLabel("The project file’s address").fill(`${baseURL}our story.fieldtag`);

  const [context, fetched] = [await browser.newContext(), []];
  await context.route("**/*.fieldtag", (route) => fetched.push(route.fulfill({ body: projectFile.buffer })));
  const guest = await App.open(context, await page.locator("#invitation").textContent());
  await expect(guest.page.locator("main strong")).toHaveText(new URL(baseURL).host);
  expect(fetched).toHaveLength(0);
  await guest.submit("Your name", "Newcomer");
  await guest.expectAnswers(3);

  await guest.go("Team");
  await guest.button("Practise").click();
  await expect(guest.page.locator("#drill")).toContainText("Nothing is saved");
  await guest.answer(2, GOLD);
  await expect(guest.page.locator("#drill")).toContainText("You have 2 of 2 right");
  await guest.button("Back to the questions").click();
  await guest.expectAnswers(3);
});

test("one click changes who answers, and a long pause asks who is there", async ({ app, page }) => {
  await page.clock.install();
  await page.reload();
  await app.create(STORY);
  await join(app, "Lead", "Speaker");
  await app.go("Ask");
  await app.press("Enter");
  await app.button("Speaker").click();
  await app.answer(2, GOLD);
  await page.clock.fastForward("11:00");
  await page.keyboard.press("n");
  await app.button("Lead", page.getByRole("dialog", { name: "Who is answering?" })).click();
  await app.expectAnswers(3);
  await app.go("Team");
  await expect(page.locator("#people tbody tr td:first-of-type")).toHaveText(["1", "2"]);
  await expect(page.locator("#people tbody tr").first()).toContainText("100%");
});

test("a swap and an automatic backup write to the file that was picked", async ({ app, page, browser }) => {
  // The pickers cannot be driven, so they hand over a real file handle from the browser's private folder.
  await page.evaluate(async () => {
    window.stick = await (await navigator.storage.getDirectory()).getFileHandle("stick.fieldtag", { create: true });
    window.showOpenFilePicker = async () => [window.stick];
    window.showSaveFilePicker = async () => window.stick;
  });
  const stick = async () =>
    file(
      "stick.fieldtag",
      await page.evaluate(async () => [...new Uint8Array(await (await window.stick.getFile()).arrayBuffer())]),
    );
  await app.create(STORY);
  await join(app, "Lead", "Speaker");
  const speaker = await elsewhere(browser, await app.backUp(), "Speaker");
  await speaker.press("ArrowRight");
  await speaker.answer(2, GOLD);
  await page.evaluate(
    async (bytes) => {
      const stream = await window.stick.createWritable();
      await stream.write(new Uint8Array(bytes));
      await stream.close();
    },
    [...(await speaker.backUp()).buffer],
  );
  await app.answer(1, GOLD);
  await app.go("Team");
  await app.button("Swap with another computer").click();
  await expect(page.locator("#exchanged")).toContainText("written back to the file. New entries: 3.");
  await merge(speaker, await stick());
  await speaker.expectAnswers(3);

  await app.go("Ask");
  await expect(page.locator("#answers")).toHaveText("3 answers");
  await app.go("Export");
  await app.button("Back up automatically").click();
  await app.go("Ask");
  await app.answer(1, GOLD);
  await app.go("Export");
  await expect(page.locator("#last-backup")).toContainText("Changes since then: 0");
  await merge(speaker, await stick());
  await speaker.expectAnswers(4);
});

// What a person does on the page, for the tests to share.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Longer than the page's guard against double taps. */
const READING_MS = 260;

export const GOLD = readFileSync("tests/fixtures/sample.conllu", "utf8");

export const rows = (conllu) =>
  conllu
    .split("\n")
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split("\t"));

export const editRows = (conllu, edit) => conllu.replace(/^\d+\t.*$/gm, (line) => edit(line.split("\t")).join("\t"));

export const untagged = (conllu) => editRows(conllu, (row) => row.with(3, "_").with(4, "_"));

export const humanRows = (conllu, column = 3) =>
  rows(conllu).filter((row) => row[column] !== "_" && !row[9].includes("Machine"));

export function accuracy(conllu, gold, column = 3) {
  const tags = rows(gold).map((row) => row[3]);
  return (100 * rows(conllu).filter((row, word) => row[column] === tags[word]).length) / tags.length;
}

export const STORY = { name: "story.conllu", mimeType: "text/plain", buffer: Buffer.from(untagged(GOLD)) };

/** One of the small files that the readers' own tests use. */
export const sample = (name) => `crates/formats/tests/samples/${name}`;

export const file = (name, contents) => ({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });

export class App {
  constructor(page) {
    this.page = page;
    this.sentence = page.locator(".sentence");
    this.word = page.locator(".sentence mark");
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name });
  }

  /** Opens the start page in a browser context, or in a new tab of one. */
  static async open(context, address = "./") {
    const app = new App(await context.newPage());
    await app.page.goto(address);
    return app;
  }

  async choose(...files) {
    await this.page.getByLabel("Choose files").setInputFiles(files);
  }

  async addRelated(related) {
    await this.page.getByText("Add more texts").click();
    await this.page.getByLabel("Add a related language").setInputFiles(related);
    await expect(this.page.locator(".draft .badge.related")).toBeVisible();
  }

  async usePaperRecipe(batch) {
    await this.page.getByText("Advanced settings").click();
    await this.page.getByLabel("Recipe").selectOption({ index: 1 });
    await this.fill("Answers between", String(batch));
  }

  async fill(label, text, within = this.page) {
    await within.getByLabel(label).fill(text);
    await within.getByLabel(label).blur();
  }

  async start() {
    await this.button("Start tagging").click();
    await expect(this.word).toBeVisible();
  }

  async create(...files) {
    await this.choose(...files);
    await this.start();
  }

  async go(screen) {
    await this.page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name: screen }).click();
  }

  async position() {
    await expect(this.word).toBeVisible();
    return Number(await this.sentence.getAttribute("data-position"));
  }

  /** Presses a key and waits for the question to change. */
  async press(key) {
    const position = await this.position();
    await this.page.waitForTimeout(Math.max(0, (this.pressedAt ?? 0) + READING_MS - Date.now()));
    await this.page.keyboard.press(key);
    this.pressedAt = Date.now();
    await expect(this.page.locator(`.sentence[data-position="${position}"]`)).toHaveCount(0);
    return position;
  }

  /** Answers from the gold tags, by keyboard. */
  async answer(count, gold, afterEach = async () => {}) {
    const tags = rows(gold).map((row) => row[3]);
    for (let given = 1; given <= count; given++) {
      const button = this.page.locator(`[data-tag="${tags[await this.position()]}"]`);
      await this.press((await button.locator("kbd").textContent()).toLowerCase());
      await afterEach(given);
    }
  }

  /** Waits until every answer is saved and learned. */
  async settle(timeout = 100_000) {
    await expect(this.page.locator("#saved")).toHaveText("Saved");
    await this.page.waitForTimeout(READING_MS);
    await expect(this.page.locator("#training")).toBeEmpty({ timeout });
  }

  /** The downloaded file, ready to be chosen again. */
  async save(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return file(download.suggestedFilename(), readFileSync(await download.path()));
  }

  async download(button) {
    return (await this.save(button)).buffer.toString();
  }

  async exportFile({ format = "CoNLL-U", humanOnly = false } = {}) {
    await this.go("Export");
    await this.page.getByRole("combobox", { name: "Format" }).selectOption(format);
    if (humanOnly) await this.page.getByLabel("Human answers only").check();
    const saved = await this.save(this.button(/^Download$/));
    await this.go("Ask");
    return saved;
  }

  async export(options) {
    return (await this.exportFile(options)).buffer.toString();
  }

  async backUp() {
    await this.go("Export");
    const saved = await this.save(this.button("Download the project file"));
    await this.go("Ask");
    return saved;
  }

  async home() {
    await this.page.getByRole("link", { name: "Fieldtag" }).click();
    await expect(this.button("Try the sample")).toBeVisible();
  }

  async submit(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  async expectAnswers(count) {
    await expect(this.page.locator("#answers")).toHaveText(count === 1 ? "1 answer" : `${count} answers`);
    await expect(this.page.locator("#saved")).toHaveText("Saved");
  }
}

/** Every test starts on the first screen, and fails on any error in the page or a request that leaves the site. */
export const test = base.extend({
  app: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    const isOwn = (request) =>
      request
        .url()
        .replace(/^blob:.*/, baseURL)
        .startsWith(baseURL) && request.method() === "GET";
    page.context().on("request", (request) => isOwn(request) || faults.push(request.url()));
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto("./");
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

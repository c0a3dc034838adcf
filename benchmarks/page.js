// Times what a person waits for in the built site. Usage: node benchmarks/page.js FOLDER SIZES; prints JSON.
// speed.py writes the corpora in FOLDER, and gives SIZES as JSON. Memory is read from /proc, so it needs Linux.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chromium, expect } from "@playwright/test";
import { App } from "../tests/support/app.js";
import { BASE, serve } from "../tests/support/server.js";

const [folder, sizes] = [process.argv[2], JSON.parse(process.argv[3])];
const PATIENCE = { timeout: 900_000 };
const server = serve(0);
await once(server, "listening");

/** Runs `measure` in a new browser, on the start page, once the worker has loaded. */
async function inBrowser(measure) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const context = await browser.newContext({ serviceWorkers: "block" });
  context.setDefaultTimeout(PATIENCE.timeout);
  await context.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
  });
  const app = await App.open(context, `http://127.0.0.1:${server.address().port}${BASE}`);
  await app.page.waitForFunction(async () => (await navigator.locks.query()).held.length);
  await app.page.waitForTimeout(1500);
  await app.page.evaluate(() => longTasks.splice(0));
  const devtools = await browser.newBrowserCDPSession();
  const peakMegabytes = async () => {
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    const peak = ({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000;
    return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peak));
  };
  return measure(app, peakMegabytes).finally(() => browser.close());
}

/** Milliseconds from an action until something is in the page. */
async function wait(app, action, selector) {
  const start = performance.now();
  await action();
  await app.page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 10 });
  return performance.now() - start;
}

const create = (app, name) =>
  wait(
    app,
    async () => {
      await app.page.getByLabel("Choose files").setInputFiles(`${folder}/${name}`);
      await app.page.waitForFunction(
        () =>
          document.querySelector(".sticky .primary:enabled")?.click() !== undefined ||
          document.querySelector(".waiting"),
        null,
        { polling: 10 },
      );
    },
    ".sentence mark",
  );

/** Milliseconds from a key to the next question on screen, and to the answer being learned. */
async function answer(app, count) {
  const times = [];
  for (let given = 0; given < count; given++) {
    await app.page.waitForTimeout(300);
    times.push(
      await app.page.evaluate(async () => {
        const start = performance.now();
        const change = (selector, read) => {
          const before = read(document.querySelector(selector));
          return new Promise((done) => {
            const poll = () =>
              read(document.querySelector(selector)) === before
                ? requestAnimationFrame(poll)
                : done(performance.now() - start);
            requestAnimationFrame(poll);
          });
        };
        const changes = [change(".sentence", (it) => it.dataset.position), change("#answers", (it) => it.textContent)];
        // The worker is done when it has also chosen the next question, which its last reply carries.
        const post = Worker.prototype.postMessage;
        let [open, replied] = [0, 0];
        Worker.prototype.postMessage = function (...values) {
          open++;
          const onReply = () => {
            [open, replied] = [open - 1, performance.now() - start];
          };
          this.addEventListener("message", onReply, { once: true });
          return post.apply(this, values);
        };
        document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: "Enter" }));
        const [next, learned] = await Promise.all(changes);
        do await new Promise((resume) => setTimeout(resume, 20));
        while (open);
        Worker.prototype.postMessage = post;
        return { next, learned, chosen: replied };
      }),
    );
  }
  const percentile = (name, share) =>
    times.map((time) => time[name]).sort((one, other) => one - other)[Math.ceil(share * count) - 1];
  return { next: percentile("next", 0.95), learned: percentile("learned", 0.95), chosen: percentile("chosen", 0.5) };
}

const felt = (words) =>
  inBrowser(async (app, peakMegabytes) => {
    const visit = (address, selector) =>
      wait(app, () => app.page.goto(app.page.url().replace(/(project\/\w+\/).*/, `$1${address}`)), selector);
    const results = { empty_megabytes: await peakMegabytes(), first_question: await create(app, `${words}.txt`) };
    await app.page.waitForTimeout(2000);
    Object.assign(results, await answer(app, 20));
    results.text = await visit(`text/${words / 2}`, ".word[aria-current]");
    results.lexicon = await visit("words/lexicon", ".lexicon a");
    results.concordance = await visit("words/concordance", ".hits mark");
    results.progress = await visit("progress", ".figure-card");
    results.export = await visit("export", "button.primary:enabled");
    await visit("ask", ".sentence mark");
    results.megabytes = await peakMegabytes();
    results.longest_task = await app.page.evaluate(() => Math.max(0, ...longTasks));
    results.reopen = await wait(app, () => app.page.reload(), ".sentence mark");
    return results;
  });

/** With this many of 100,000 words tagged. From 8,000 the network trains meanwhile, until it is stopped. */
const answersIn = (tagged) =>
  inBrowser(async (app) => {
    await create(app, `${tagged}-answers.conllu`);
    await app.page.waitForTimeout(2000);
    if (!(await app.button(/^Stop$/).count())) return answer(app, 20);
    const training = await answer(app, 20);
    await app.button(/^Stop$/).click();
    return { ...(await answer(app, 20)), training };
  });

const tagging = (training) =>
  inBrowser(async (app) => {
    await app.choose(`${folder}/${training}.conllu`);
    await app.button("Start tagging").click();
    // Long enough for training to start, if any is due.
    await app.page.waitForTimeout(8000);
    await expect(app.page.locator("#training")).toBeEmpty(PATIENCE);
    await app.go("Export");
    await app.page.locator("button.primary:enabled").waitFor();
    const results = {};
    for (const words of sizes.tagging[training]) {
      const tag = async () => {
        await app.choose(`${folder}/${words}.conllu`);
        await app.page
          .locator("#tagged bdi.note", { hasText: new RegExp(`^${words}\\.`) })
          .waitFor({ state: "attached" });
      };
      results[words] = await wait(app, tag, "#tagged .primary:enabled");
    }
    return results;
  });

const results = { felt: {}, answers_in: {}, tagging: {} };
for (const words of sizes.felt) results.felt[words] = await felt(words);
for (const tagged of [1000, 10_000]) results.answers_in[tagged] = await answersIn(tagged);
for (const training in sizes.tagging) results.tagging[training] = await tagging(training);
console.log(JSON.stringify(results));
server.close();

// The main flow in Firefox. Playwright drives only its own builds of it, so this speaks WebDriver to the user's.
import { spawn } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { accuracy, expect, GOLD, humanRows, rows, test } from "./support/app.js";

const PORT = 4487;

async function command(path, body, method = body ? "POST" : "GET") {
  const response = await fetch(`http://127.0.0.1:${PORT}/session${path}`, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.message}`);
  return value;
}

test("in Firefox, a text is imported, answered, reloaded, reviewed and exported", async ({ baseURL }, info) => {
  const downloads = info.outputPath("downloads");
  mkdirSync(downloads);
  const driver = spawn("geckodriver", [`--port=${PORT}`], { stdio: "ignore" });
  const options = {
    args: ["-headless"],
    prefs: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      // As in Safari, which loads no module that uses it.
      "javascript.options.wasm_relaxed_simd": false,
    },
  };
  const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 }, "moz:firefoxOptions": options } };
  let session;
  await expect(async () => {
    session = `/${(await command("", { capabilities })).sessionId}`;
  }).toPass({ timeout: 60_000 });
  const find = async (value) =>
    `${session}/element/${Object.values(await command(`${session}/element`, { using: "css selector", value }))[0]}`;
  const click = async (selector) => command(`${await find(selector)}/click`, {});
  const text = async (selector) => command(`${await find(selector)}/text`);
  const type = async (selector, text) => command(`${await find(selector)}/value`, { text });
  const tags = rows(GOLD).map((row) => row[3]);
  try {
    await command(`${session}/url`, { url: baseURL });
    await type("input[type=file]", resolve("public/sample.txt"));
    await click(".sticky .primary:enabled");
    for (let given = 1; given <= 20; given++) {
      const position = await command(`${await find(".sentence[data-position]")}/attribute/data-position`);
      await type("main", (await text(`[data-tag="${tags[position]}"] kbd`)).toLowerCase());
      await expect.poll(() => text("#answers")).toMatch(new RegExp(`^${given} answer`));
      await new Promise((resume) => setTimeout(resume, 260));
      await expect.poll(() => text("#saved")).toBe("Saved");
      if (given === 10) await command(`${session}/refresh`, {});
    }
    await click('nav a[href$="/text"]');
    expect(await text(".word .form")).toBe("The");
    await click('nav a[href$="/progress"]');
    expect(await text(".figure-card strong")).toMatch(/^\d\d%$/);
    await click('nav a[href$="/export"]');
    await click("button.primary:enabled");
    await expect(() => {
      const conllu = readFileSync(`${downloads}/sample.conllu`, "utf8");
      expect(humanRows(conllu)).toHaveLength(20);
      expect(accuracy(conllu, GOLD)).toBeGreaterThan(70);
    }).toPass({ timeout: 30_000 });
  } finally {
    await command(session, undefined, "DELETE").finally(() => driver.kill());
  }
});

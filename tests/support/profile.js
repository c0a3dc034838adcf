// A browser with a profile on disk, which can be killed and searched.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { App } from "./app.js";

export async function launch(folder, baseURL, address) {
  const options = { executablePath: process.env.CHROMIUM, baseURL, serviceWorkers: "block" };
  return App.open(await chromium.launchPersistentContext(folder, options), address);
}

/** Kills every process of the browser, as a power cut would. */
export async function kill(app, folder) {
  const leader = execFileSync("pgrep", ["--oldest", "--full", "--", `--user-data-dir=${folder}`]);
  const closed = app.page.context().waitForEvent("close");
  process.kill(-Number(leader), "SIGKILL");
  await closed;
}

/** Those of the words that stand in any file, in any encoding that the browser stores strings in. */
export function wordsIn(folder, words) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const contents = files.map((entry) => readFileSync(join(entry.parentPath, entry.name)));
  const forms = (word) => [Buffer.from(word), Buffer.from(word, "utf16le"), Buffer.from(word, "utf16le").swap16()];
  return words.filter((word) => forms(word).some((form) => contents.some((bytes) => bytes.includes(form))));
}

// The interface's text: nothing that the code asks for is missing, and translations fit their English.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

/** Each message's id, with the variables that it uses. */
function messages(language) {
  const files = [`crates/page/locales/${language}/page.ftl`, `crates/corpus/locales/${language}/problems.ftl`];
  const found = files.flatMap((path) => [...readFileSync(path, "utf8").matchAll(/^([\w-]+) =(.*(?:\n +.*)*)/gm)]);
  return new Map(found.map(([, id, text]) => [id, [...new Set(text.match(/\$\w+/g))].sort()]));
}

test("every message that the page names is there in English", () => {
  const sources = readdirSync("crates/page/src", { recursive: true }).filter((path) => path.endsWith(".rs"));
  const named = sources.flatMap((path) => [
    ...readFileSync(`crates/page/src/${path}`, "utf8").matchAll(/\bt!\(\s*"([\w-]+)"/g),
  ]);
  const english = messages("en");
  expect(named.length).toBeGreaterThan(200);
  expect(named.map(([, id]) => id).filter((id) => !english.has(id))).toEqual([]);
});

for (const language of readdirSync("crates/page/locales").filter((language) => language !== "en")) {
  test(`the ${language} translation has only English's messages, with the same variables`, () => {
    const english = messages("en");
    for (const [id, variables] of messages(language)) expect(variables, id).toEqual(english.get(id));
  });
}

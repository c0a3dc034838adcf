// What a shared computer keeps of a locked or removed project.
import { App, expect, file, STORY, test } from "./support/app.js";
import { launch, wordsIn } from "./support/profile.js";

const SECRETS = ["zqxjvkwa", "ŋʷɔ̃bʰʉrɛ", "wuxqyzif"];
const TEXT = file("sacred.txt", `${SECRETS[0]} ${SECRETS[1]} ${SECRETS[0]}. More words follow here.`);
const PASSPHRASE = "seven wet goats";

async function typePassphrase(page) {
  for (const label of ["New passphrase", "The same again"]) await page.getByLabel(label).fill(PASSPHRASE);
}

test("a locked project's words are nowhere in the browser's files, nor in its project file", async ({
  baseURL,
  browser,
}, info) => {
  const folder = info.outputPath("profile");
  let app = await launch(folder, baseURL);
  await app.choose(TEXT);
  await app.page.getByText("Lock with a passphrase").click();
  await typePassphrase(app.page);
  await app.start();
  await app.press("n");
  await app.page.getByRole("radio", { name: "Lemmas" }).check();
  await expect(app.page.locator(".proposal").first()).toBeVisible();
  await app.page.getByLabel("Or type another").fill(SECRETS[2]);
  await app.press("Enter");
  await app.expectAnswers(2);
  const [address, backup] = [app.page.url(), await app.backUp()];
  await app.page.context().close();
  // The name is not secret, and shows that the search can find things.
  expect(wordsIn(folder, ["sacred", PASSPHRASE, ...SECRETS])).toEqual(["sacred"]);

  app = await launch(folder, baseURL, address);
  await app.submit("Passphrase", "six dry goats");
  await expect(app.page.getByRole("alert")).toContainText("The passphrase is wrong");
  await app.submit("Passphrase", PASSPHRASE);
  await app.expectAnswers(2);
  await app.page.context().close();

  const other = await App.open(await browser.newContext());
  await other.choose(backup);
  await other.submit("Passphrase", PASSPHRASE);
  expect(await other.export()).toContain(SECRETS[2]);
});

test("a project that is locked later locks again when idle", async ({ app, page }) => {
  await page.clock.install();
  await page.reload();
  await app.create(TEXT);
  await app.press("n");
  await app.go("Settings");
  await typePassphrase(page);
  await app.button("Set the passphrase").click();
  await expect(app.button("Lock now")).toBeEnabled();
  await app.go("Text");
  await expect(page.locator(".word").first()).toContainText(SECRETS[0]);
  await page.clock.fastForward("11:00");
  await expect(page.getByRole("heading", { name: "This project is locked" })).toBeVisible();
  expect(await page.content()).not.toContain(SECRETS[0]);
  await app.submit("Passphrase", PASSPHRASE);
  await app.expectAnswers(1);
});

test("removing a project offers a backup, and leaves nothing behind", async ({ baseURL }, info) => {
  const folder = info.outputPath("profile");
  const app = await launch(folder, baseURL);
  const page = app.page;
  await app.create(STORY, TEXT);
  await app.press("n");
  const [address, id] = [page.url(), page.url().split("/").at(-2)];
  await app.go("Settings");
  await app.button("Remove from this computer").click();
  await expect(page.getByRole("dialog")).toContainText("1 change is in no backup");
  await app.save(app.button("Download the project file"));
  await app.button("Delete it for good").click();
  await expect(app.button("Try the sample")).toBeVisible();
  const stored = await page.context().storageState({ indexedDB: true });
  expect(JSON.stringify(stored)).toContain("entries");
  expect(JSON.stringify(stored)).not.toContain(id);
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("This project is not in this browser");
  await page.context().close();
  expect(wordsIn(folder, SECRETS)).toEqual([]);
});

import { defineConfig } from "@playwright/test";

const port = Number(process.env.FIELDTAG_TEST_PORT ?? 8137);
const PATIENCE = Number(process.env.FIELDTAG_TEST_PATIENCE_MS ?? 30_000);

export default defineConfig({
  testDir: "tests",
  workers: 2,
  // The longest start first, so that the others run beside them.
  projects: [
    { name: "long", testMatch: "treebank.spec.js" },
    { name: "short", testIgnore: "treebank.spec.js" },
  ],
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: PATIENCE },
  webServer: { command: `node tests/support/server.js ${port}`, port },
  use: {
    baseURL: `http://127.0.0.1:${port}/some/folder/`,
    viewport: { width: 1280, height: 720 },
    actionTimeout: PATIENCE,
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // Gives a machine without a GPU a software adapter.
      args: ["--enable-unsafe-webgpu"],
    },
  },
});

import { defineConfig } from "@playwright/test";

const port = Number(process.env.FIELDTAG_TEST_PORT ?? 8137);

export default defineConfig({
  testDir: "tests",
  workers: 1,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  webServer: { command: `node tests/support/server.js ${port}`, port },
  use: {
    baseURL: `http://127.0.0.1:${port}/some/folder/`,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // Gives a machine without a GPU a software adapter.
      args: ["--enable-unsafe-webgpu"],
    },
  },
});

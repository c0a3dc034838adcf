// With no network, and with a new version on the host.
import { once } from "node:events";
import { App, expect, GOLD, humanRows, test } from "./support/app.js";
import { BASE, built, serve } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

async function visit(context, contents) {
  const server = serve(0, contents);
  await once(server, "listening");
  const address = `http://127.0.0.1:${server.address().port}${BASE}`;
  const app = await App.open(context, address);
  await expect(app.page.locator("#offline")).toHaveText("Ready to work offline");
  const unplug = () => server.close().closeAllConnections();
  return { app, address, unplug };
}

test("after one visit everything works with the host gone, and only the site's own files were asked for", async ({
  context,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const { app, address, unplug } = await visit(context);
  const devtools = await context.newCDPSession(app.page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  unplug();
  await app.page.reload();
  await app.button("Try the sample").click();
  await app.answer(3, GOLD);
  await app.settle();
  await app.page.reload();
  expect(humanRows(await app.export())).toHaveLength(3);
  for (const request of new Set(requests))
    expect(await built(request.replace(`GET ${address}`, "") || "index.html"), request).not.toBeNull();
});

test("a new version waits for the sitting to end, and then replaces the old one whole", async ({ context }) => {
  const old = (await built("index.html")).toString().match(/assets-[\d-]+\d/)[0];
  let isDeployed = false;
  const deployed = async (file) => {
    const body = !file.includes(old) && (await built(file.replace("assets-new", old)));
    return body && /(index\.html|service-worker\.js)$/.test(file)
      ? body.toString().replaceAll(old, "assets-new")
      : body;
  };
  const { app, address, unplug } = await visit(context, (file) => (isDeployed ? deployed(file) : built(file)));
  await app.button("Try the sample").click();
  await app.answer(2, GOLD);
  await app.settle();
  isDeployed = true;
  await app.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => app.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await app.page.reload();
  await app.answer(2, GOLD);
  await app.settle();
  expect(app.page.workers()[0].url()).toContain(old);

  await app.home();
  await expect(app.page.locator("#update")).toContainText("A new version is ready");
  unplug();
  await app.page.close();
  await expect(async () => {
    const next = await App.open(context, address);
    try {
      await next.page.locator(".projects a").click();
      await next.expectAnswers(4);
      expect(next.page.workers()[0].url()).toContain("assets-new");
      expect(await next.page.evaluate(() => caches.keys())).toHaveLength(1);
    } finally {
      await next.page.close();
    }
  }).toPass({ intervals: [2000], timeout: 30_000 });
});

// Times the network in Chromium, outside the page. Usage: node benchmarks/network.js FOLDER; prints JSON.
// FOLDER holds the corpora that speed.py wrote, and the wasm build of crates/bench.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { BASE, serve } from "../tests/support/server.js";

const folder = process.argv[2];
const server = serve(0, (file) =>
  file === "index.html" ? "<!doctype html>" : readFile(`${folder}/${file}`).catch(() => null),
);
await once(server, "listening");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--enable-unsafe-webgpu"] });
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${server.address().port}${BASE}`);

async function measure() {
  const { default: init, Bench } = await import("./fieldtag-bench.js");
  await init();
  const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
  const seconds = async (work) => {
    const start = performance.now();
    await work();
    return (performance.now() - start) / 1000;
  };
  // The first pass compiles shaders and the browser's optimised code.
  const least = async (work) => Math.min(await seconds(work), await seconds(work), await seconds(work));
  const [starter, bench] = [await bytes("starter.bin"), new Bench(await bytes("training.conllu"))];
  const time = async () => {
    bench.load(await bytes("1000000.conllu"));
    const encode = await seconds(() => bench.encode(starter));
    bench.load(await bytes("training.conllu"));
    return { encode, train: await least(() => bench.train()) };
  };
  const results = { cpu: { ...(await time()), stock: await least(() => bench.train_stock()) } };
  const adapter = await navigator.gpu?.requestAdapter();
  if (adapter) {
    await bench.use_webgpu();
    const counts = { dispatches: 0, readbacks: 0, shaders: 0 };
    for (const [name, { prototype }, method] of [
      ["dispatches", GPUComputePassEncoder, "dispatchWorkgroups"],
      ["readbacks", GPUBuffer, "mapAsync"],
      ["shaders", GPUDevice, "createShaderModule"],
    ]) {
      const own = prototype[method];
      prototype[method] = function (...values) {
        counts[name]++;
        // Counts do not depend on results, and a software adapter would take minutes over them.
        if (name !== "dispatches" || !adapter.info.isFallbackAdapter) return own.apply(this, values);
      };
    }
    // Two batches of different shapes.
    for (const step of ["first_step", "second_step"]) {
      bench.load(await bytes(`${step}.conllu`));
      await bench.train();
      results[step] = { ...counts };
      for (const name in counts) counts[name] = 0;
    }
    if (!adapter.info.isFallbackAdapter) results.webgpu = await time();
  }
  return results;
}

console.log(JSON.stringify(await page.evaluate(measure)));
await browser.close();
server.close();

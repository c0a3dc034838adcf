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
  const load = async (name, onGpu) => {
    const bench = new Bench(await bytes(name));
    if (onGpu) await bench.use_webgpu();
    return bench;
  };
  const seconds = async (work) => {
    const start = performance.now();
    await work();
    return (performance.now() - start) / 1000;
  };
  const [starter, results] = [await bytes("starter.bin"), {}];
  const adapter = await navigator.gpu?.requestAdapter();
  for (const device of adapter && !adapter.info.isFallbackAdapter ? ["cpu", "webgpu"] : ["cpu"]) {
    const [training, text] = [
      await load("training.conllu", device === "webgpu"),
      await load("1000000.conllu", device === "webgpu"),
    ];
    // The first pass compiles shaders and the browser's optimised code.
    await training.train();
    results[device] = {
      train: await seconds(() => training.train()),
      encode: await seconds(() => text.encode(starter)),
    };
    if (device === "cpu") results.cpu.stock = await seconds(() => training.train_stock());
  }
  if (adapter) {
    const counts = { dispatches: 0, readbacks: 0, shaders: 0 };
    for (const [name, { prototype }, method] of [
      ["dispatches", GPUComputePassEncoder, "dispatchWorkgroups"],
      ["readbacks", GPUBuffer, "mapAsync"],
      ["shaders", GPUDevice, "createShaderModule"],
    ]) {
      const own = prototype[method];
      prototype[method] = function (...values) {
        counts[name]++;
        return own.apply(this, values);
      };
    }
    // One short sentence each, since a software adapter is very slow and the counts do not depend on size.
    for (const step of ["first_step", "second_step"]) {
      await (await load(`${step}.conllu`, true)).train();
      results[step] = { ...counts };
      for (const name in counts) counts[name] = 0;
    }
  }
  return results;
}

console.log(JSON.stringify(await page.evaluate(measure)));
await browser.close();
server.close();

// Serves dist/ from a sub-path, as a plain static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const BASE = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const built = (file) => readFile(`dist/${file}`).catch(() => null);

export const serve = (port, contents = built) =>
  createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const file = path.slice(BASE.length) || "index.html";
    const body = path.startsWith(BASE) && (await contents(file));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(body || "");
  }).listen(port, "127.0.0.1");

if (process.argv[1] === import.meta.filename) serve(Number(process.argv[2]));

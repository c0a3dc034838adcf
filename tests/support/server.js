// Serves dist/ from a sub-path, as a plain static host would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const BASE = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

createServer(async (request, response) => {
  const path = new URL(request.url, "http://localhost").pathname;
  const file = path.slice(BASE.length) || "index.html";
  const body = path.startsWith(BASE) && (await readFile(`dist/${file}`).catch(() => null));
  response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(body || "");
}).listen(Number(process.argv[2]), "127.0.0.1");

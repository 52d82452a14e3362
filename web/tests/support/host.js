import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const dist = fileURLToPath(new URL("../../../dist/", import.meta.url));

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

// Serves a folder as a plain school host does: no compression and few MIME types.
// `pages` maps paths to HTML of the school's own. `answer(request, response, path)` may
// take a request by returning true.
export async function startHost({ folder = join(dist, "site"), prefix = "/", headers = {}, pages = {}, answer } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname).replace(/\/$/, "/index.html");
    const entry = { path, bytes: 0 };
    requests.push(entry);
    if (await answer?.(request, response, path)) return;
    if (path in pages) return response.writeHead(200, { "Content-Type": "text/html;charset=utf-8" }).end(pages[path]);
    const file = path.startsWith(prefix) && (await readFile(join(folder, path.slice(prefix.length))).catch(() => null));
    if (!file) return response.writeHead(404).end();
    entry.bytes = file.length;
    const type = types[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Content-Length": file.length, ...headers }).end(file);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { origin, url: origin + prefix, requests, close };
}

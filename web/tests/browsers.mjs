import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

/** Finds a browser on the PATH, unless an environment variable names one. A missing one is an error. */
export function findBrowser(variable, ...names) {
  const candidates = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? candidates.find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on the PATH; install it or set ${variable}`);
  return path;
}

export const launchOptions = {
  executablePath: findBrowser("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};

export const dist = new URL("../../dist/", import.meta.url).pathname;

/** Serves dist on loopback, under a sub-path, and any pages that a test adds. A page that is a number is that error. */
export async function serve({ types = { ".html": "text/html", ".js": "text/javascript" }, headers = {} } = {}) {
  const pages = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname.replace(/\/$/, "/index.html");
    const file = join(dist, path.replace("/course/week-6/", ""));
    requests.push(path);
    const body = pages.has(path) ? pages.get(path) : existsSync(file) ? readFileSync(file) : null;
    const status = typeof body === "number" ? body : body === null ? 404 : 200;
    response.writeHead(status, { "content-type": types[extname(path)] ?? "text/plain", ...headers });
    response.end(status === 200 ? body : `Error ${status}`);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, site: `${origin}/course/week-6/site/`, single: `${origin}/course/week-6/playground.html`, pages, requests, close };
}

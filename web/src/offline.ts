// The service worker. It keeps one whole version of the site, so that the page
// opens with no network and never pairs one version's files with another's.

/** The site builder supplies this version's page, and the other files' names with their digests. */
declare const PAGE: string;
declare const FILES: Record<string, string>;

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const home = new URL(".", location.href).href;
const family = `q-playground ${home} `;
const version = family + Object.keys(FILES).join(" ");

addEventListener("install", (event) => {
  // The digests keep out an error page that was sent in a file's place.
  const requests = Object.entries(FILES).map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" }));
  (event as ExtendableEvent).waitUntil(caches.open(version).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  const older = caches.keys().then((names) => names.filter((name) => name.startsWith(family) && name !== version));
  (event as ExtendableEvent).waitUntil(older.then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});

/** A server that asks the visitor to sign in is working, and its answer must be shown. */
function isFault({ status }: Response): boolean {
  return status >= 400 && status !== 401 && status !== 403;
}

/** The server's page, which may be a newer version, or else the stored one. */
async function page(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => undefined);
  if (response && !isFault(response)) return response;
  return new Response(PAGE, { headers: { "content-type": "text/html" } });
}

addEventListener("fetch", (raw) => {
  const event = raw as FetchEvent;
  const path = event.request.url.replace(/[?#].*/s, "").slice(home.length);
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(caches.match(path, { cacheName: version }).then((cached) => cached ?? fetch(event.request)));
  } else if (event.request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(page(event.request));
  }
});

export {};

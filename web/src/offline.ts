// The service worker. It keeps one whole version of the site, so that the page
// opens with no network and never pairs one version's files with another's.

/** The site builder supplies this version's page, and the other files by their digest-bearing names. */
declare const PAGE: string;
declare const FILES: string[];

interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const home = new URL(".", location.href).href;
const family = `q-playground ${home} `;
const version = family + FILES.join(" ");

addEventListener("install", (event) => {
  (event as ExtendableEvent).waitUntil(caches.open(version).then((cache) => cache.addAll(FILES)));
});

addEventListener("activate", (event) => {
  const older = caches.keys().then((names) => names.filter((name) => name.startsWith(family) && name !== version));
  (event as ExtendableEvent).waitUntil(older.then((names) => Promise.all(names.map((name) => caches.delete(name)))));
});

addEventListener("fetch", (raw) => {
  const event = raw as FetchEvent;
  const path = event.request.url.replace(/[?#].*/s, "").slice(home.length);
  if (FILES.includes(path)) {
    event.respondWith(caches.match(path).then((cached) => cached ?? fetch(event.request)));
  } else if (event.request.mode === "navigate" && (path === "" || path === "index.html")) {
    event.respondWith(fetch(event.request).catch(() => new Response(PAGE, { headers: { "content-type": "text/html" } })));
  }
});

export {};

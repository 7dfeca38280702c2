// Serves one whole version of the site from a cache of its own.

/** internal/ui/site/offline.go writes this before the script. */
declare const release: { shell: string; pages: string; files: Record<string, string>; policy: string; version: string };

/** The page's types, with which this file is checked, lack a service worker's. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  addRoutes?(routes: object[]): Promise<void>;
  respondWith(response: Response | Promise<Response>): void;
}
const scope = self as unknown as {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const root = scope.registration.scope;
/** Sites under other paths of this origin have their own caches. */
const prefix = `playfield ${root} `;
const cacheName = prefix + release.version;
const hashes = new Map(Object.entries(release.files).map(([address, hash]) => [new URL(address, root).href, hash]));

/** One missing or altered file fails the whole version, and the old one stays. */
async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const addAll = (mode: RequestCache): Promise<void> =>
    cache.addAll([...hashes].map(([url, integrity]) => new Request(url, { integrity, cache: mode })));
  // The browser's own cache may have kept a bad copy.
  await addAll("default").catch(() => addAll("reload"));
}

async function removeOldVersions(): Promise<void> {
  if (scope.registration.installing) return; // One of the other caches is being filled.
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}

function isPage({ mode, url }: Request): boolean {
  const path = new URL(url).pathname.slice(new URL(root).pathname.length - 1);
  return mode === "navigate" && new RegExp(release.pages).test(path);
}

scope.addEventListener("install", (event) => {
  // Chromium changes versions only once the old worker is idle, which it never is if a page's polling reaches it.
  event.addRoutes?.(["api/*", "site/*"].map((urlPattern) => ({ condition: { urlPattern }, source: "network" })));
  event.waitUntil(install());
});
scope.addEventListener("activate", (event) => event.waitUntil(removeOldVersions()));
scope.addEventListener("message", (event) => event.waitUntil(scope.skipWaiting()));
scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (isPage(request)) {
    const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": release.policy };
    event.respondWith(new Response(release.shell, { headers }));
  } else if (hashes.has(request.url)) {
    event.respondWith(caches.match(request, { cacheName, ignoreVary: true }).then((found) => found ?? fetch(request)));
  }
});

export {};

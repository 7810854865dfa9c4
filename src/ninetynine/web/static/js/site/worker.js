// The service worker, served as /sw.js. It keeps the offline page and that page's files, and
// nothing else: every other page comes from the network, so a room can never be stale.

/** The DOM's types and a worker's cannot be loaded together. @type {any} */
const worker = self;

const { scope } = worker.registration;
const { search, searchParams } = new URL(location.href);
const CACHE = `ninetynine ${scope} ${search}`;
const OFFLINE = `${scope}${searchParams.get("lang")}/offline`;

async function install() {
  const response = await fetch(OFFLINE);
  if (!response.ok) throw new Error(`The offline page answered ${response.status}.`);
  // It stands in for pages at any depth, where its relative addresses would go astray.
  const html = (await response.text()).replaceAll('="../', `="${scope}`);
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  const files = [...html.matchAll(/(?:href|src)="([^"]+\.(?:css|js|svg))"/g)];
  const cache = await caches.open(CACHE);
  await cache.addAll([...new Set(files.map((match) => match[1]))]);
  await cache.put(OFFLINE, new Response(html, { headers }));
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`ninetynine ${scope} `) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request @param {Request | string} standIn */
async function fromNetwork(request, standIn) {
  try {
    return await fetch(request);
  } catch {
    return (
      (await caches.match(standIn, { cacheName: CACHE, ignoreVary: true })) ?? Response.error()
    );
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(fromNetwork(request, OFFLINE));
  else if (request.url.startsWith(`${scope}static/`))
    event.respondWith(fromNetwork(request, request));
};

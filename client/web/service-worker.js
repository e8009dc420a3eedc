// Starts the page from the files that `versions.js` has stored, whatever the network does.
//
// This script knows no version, so a new one takes over at once and changes no tab. It must therefore read what any
// released page has stored. It imports nothing, because Firefox long had no modules in service workers.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE_NAME = `flipshift ${scope}`;

/** The page's own paths. The server repairs a damaged link, and any other path may be another site's. */
const PAGE_PATH = /^(index\.html|[rcgdh]\/[A-Za-z\d]+(-[A-Za-z\d]+)*)?$/;
const ASSET_PATH = /^assets\/[\w-]+\.[\da-f]{12}\.\w+$/;

/** A version that has been served this often, and has never started, gets one more try a day. */
const MAX_TRIES = 2;
const DAY_MS = 24 * 60 * 60 * 1000;

const NETWORK_PATIENCE_MS = 3000;

/** @param {string} path */
const stored = (path) => caches.match(scope + path, { cacheName: CACHE_NAME });

/**
 * Counts a try of a version that has not started yet.
 * @param {string} version
 * @returns {Promise<boolean>} Whether it had one left.
 */
async function takeTry(version) {
  const path = `offline/tries/${version}`;
  /** @type {import("./versions.js").Tries} */
  const { count, at, hasFailed } = (await (await stored(path))?.json()) ?? { count: 0, at: 0 };
  if ((hasFailed || count >= MAX_TRIES) && Math.abs(Date.now() - at) < DAY_MS) return false;
  const cache = await caches.open(CACHE_NAME);
  await cache.put(scope + path, new Response(JSON.stringify({ count: count + 1, at: Date.now() })));
  return true;
}

/**
 * @param {Request} request
 * @returns {Promise<Response | undefined>} The site's own answer, unless it is slow or down.
 */
async function promptAnswer(request) {
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const response = await Promise.race([fetch(request).catch(() => undefined), late]);
  return response && response.status !== 404 && response.status < 500 ? response : undefined;
}

/**
 * Every path gets Home's page, so nothing of one invitation is ever stored or shown for another.
 * @param {Request} request
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
async function pageFor(request, path) {
  /** @type {import("./versions.js").State} */
  const { good, trial, isNetworkFirst } = (await (await stored("offline/state"))?.json()) ?? {};
  const answer = isNetworkFirst && (await promptAnswer(request));
  if (answer) return answer;
  const version = trial && (await takeTry(trial).catch(() => false)) ? trial : good;
  const page = await stored(`offline/pages/${version}`);
  if (!page || !path.includes("/")) return page;
  return new Response((await page.text()).replace(/<base [^>]*>/, '<base href="../">'), { headers: page.headers });
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const isPage = request.mode === "navigate" && PAGE_PATH.test(path);
  if (!isPage && !ASSET_PATH.test(path)) return;
  // Storage that is damaged or erased must not keep the page from loading.
  const found = (isPage ? pageFor(request, path) : stored(path)).catch(() => undefined);
  event.respondWith(found.then((response) => response ?? fetch(request)));
});

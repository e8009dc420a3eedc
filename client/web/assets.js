// Says which files make up a version of the page, and fetches them whole.

/** @typedef {{ version: string, files: string[] }} Build Each file's name holds the start of its SHA-256. */

/** A plain file server may name other types, or none. @type {Record<string, string>} */
const MEDIA_TYPES = {
  bin: "application/octet-stream",
  css: "text/css",
  ftl: "text/plain; charset=utf-8",
  js: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  ttf: "font/ttf",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};

/** The files that the page does not need for its first screen, and must have when the network has gone. */
const LAZY = /^(screens|host|faces|spellings|print)/;

/** The largest file takes about this long at 40 kbit/s. */
const FILE_PATIENCE_MS = 10 * 60 * 1000;

/**
 * @param {Document} page
 * @returns {Build | undefined} Nothing, if the page is not Flipshift's.
 */
export function buildOf(page) {
  const list = page.querySelector('meta[name="flipshift-files"]');
  const [version, files] = [list?.getAttribute("data-version"), list?.getAttribute("content")];
  return version && files ? { version, files: files.trim().split(" ") } : undefined;
}

export const RUNNING = /** @type {Build} */ (buildOf(document));

/** A static site has no server behind it, so it has no socket and no `api/`. */
export const IS_STATIC = document.getElementById("static-site") !== null;

/** Chrome has `AbortSignal.timeout` only from version 103. @param {number} milliseconds */
export function timeLimit(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/**
 * @param {string} file
 * @param {RequestCache} cache
 */
async function fetchChecked(file, cache) {
  const response = await fetch(`assets/${file}`, { cache, priority: "low", signal: timeLimit(FILE_PATIENCE_MS) });
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${file}`);
  const bytes = await response.arrayBuffer();
  const [, hash, ending] = file.split(".");
  // Plain HTTP has no digests. There a cut download still fails, and a captive portal is known by its type.
  const digest = await crypto.subtle?.digest("SHA-256", bytes);
  const isRight = digest
    ? Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(hash)
    : !response.headers.get("content-type")?.startsWith("text/html");
  if (!isRight) throw new Error(`${file} arrived damaged`);
  return new Blob([bytes], { type: MEDIA_TYPES[ending] });
}

/**
 * Takes the browser's own copy of a file, however old, and asks the network only if that is missing or wrong.
 * @param {string} file
 */
export const fetchAsset = (file) => fetchChecked(file, "force-cache").catch(() => fetchChecked(file, "reload"));

/** @type {Map<string, Promise<Blob>>} */
const kept = new Map();

/**
 * Fetches a file once, and keeps it while the page lives. That needs no service worker.
 * @param {string} name The file's name without its hash, such as `host.js`.
 * @returns {Promise<Blob>} It has the right type for `new Worker` or `compileStreaming`.
 */
export function lazyAsset(name) {
  const file = RUNNING.files.find((it) => withoutHash(it) === name);
  if (!file) return Promise.reject(new Error(`this build has no ${name}`));
  const fetching = kept.get(name) ?? fetchAsset(file);
  kept.set(name, fetching);
  fetching.catch(() => kept.delete(name));
  return fetching;
}

/** A browser remembers an import that has failed, so the next one needs another address. */
let failedImports = 0;

/**
 * Imports a script that {@link lazyAsset} keeps. The page's policy allows no script from a blob, so this takes the
 * browser's own copy.
 * @param {string} name
 */
export function lazyModule(name) {
  const file = RUNNING.files.find((it) => withoutHash(it) === name);
  const importing = import(`${new URL(`assets/${file}`, document.baseURI)}#${failedImports}`);
  importing.catch(() => failedImports++);
  return importing;
}

/** Fetches those that are not here yet. */
export const keepLazyAssets = () =>
  Promise.allSettled(RUNNING.files.filter((file) => LAZY.test(file)).map((file) => lazyAsset(withoutHash(file))));

/** @param {string} file */
const withoutHash = (file) => file.replace(/\.\w+(?=\.)/, "");

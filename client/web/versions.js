// Stores whole versions of the page, for `service-worker.js` to serve. Pages of different versions share this
// storage, so its names and shapes must last.

import { buildOf, fetchAsset, IS_STATIC, timeLimit } from "./assets.js";

/**
 * A version moves from `next` to `trial` to `good`.
 * @typedef {object} State
 * @property {string} [next] It is stored whole, and waits until no tab is busy.
 * @property {string} [trial] It is served, but has not started on this device yet.
 * @property {string} [good] It has started, and is served if there is no trial or the trial fails.
 * @property {boolean} [isNetworkFirst] The site wants a login, has moved, or is no longer Flipshift.
 */

/** @typedef {{ count: number, at: number, hasFailed?: boolean }} Tries */

/** Sites under different paths of one origin share its caches and its locks. */
const SITE = `flipshift ${document.baseURI}`;

/** A device needs few of the hyphenation patterns, and can do without them, so they are left to the browser's cache. */
const UNSTORED = /^hyphens-/;

const PAGE_PATIENCE_MS = 60 * 1000;

const open = () => caches.open(SITE);

/** @param {string} name */
export const lockName = (name) => `${SITE} ${name}`;

/** @returns {Promise<State>} */
export async function readState() {
  return (await (await caches.match("offline/state", { cacheName: SITE }))?.json()) ?? {};
}

/** @param {(state: State) => unknown} change It changes the state in place, while no other tab can. */
export async function changeState(change) {
  await navigator.locks.request(lockName("state"), async () => {
    const state = await readState();
    const before = JSON.stringify(state);
    await change(state);
    const after = JSON.stringify(state);
    if (after !== before) await (await open()).put("offline/state", new Response(after));
  });
}

/** Has the service worker pass over this trial. @param {string} version */
export async function markFailed(version) {
  /** @type {Tries} */
  const tries = { count: 1, at: Date.now(), hasFailed: true };
  await (await open()).put(`offline/tries/${version}`, new Response(JSON.stringify(tries)));
}

/** @param {string} html */
const parseBuild = (html) => buildOf(new DOMParser().parseFromString(html, "text/html"));

/**
 * Whether the site itself has something else to show. A captive portal, or a relay whose host is away, gives every
 * path the same answer.
 * @param {Response} home
 */
async function hasOwnAnswer(home) {
  if (home.type === "opaqueredirect" || home.status === 401) return true;
  const asking = { method: "HEAD", signal: timeLimit(PAGE_PATIENCE_MS) };
  return home.ok && (await fetch("service-worker.js", { ...asking, cache: "no-store" })).status === 404;
}

/**
 * Stores the version that the site has now. Files that are here already stay, so a cut download is resumed.
 * @param {(state: State, version: string) => void} note It is called only once every file is stored.
 */
export async function download(note) {
  // Some file servers have no page for a folder, and others redirect to it.
  const home = await fetch(IS_STATIC ? "index.html" : "./", {
    cache: "no-cache",
    redirect: IS_STATIC ? "follow" : "manual",
    signal: timeLimit(PAGE_PATIENCE_MS),
  });
  const html = await home.text();
  const build = home.ok ? parseBuild(html) : undefined;
  if (!build && (await hasOwnAnswer(home))) await changeState((state) => Object.assign(state, { isNetworkFirst: true }));
  if (!build || !html.includes("</html>")) throw new Error("the site did not answer with its whole page");

  const cache = await open();
  const files = build.files.filter((file) => !UNSTORED.test(file));
  const paths = files.map((file) => `assets/${file}`);
  // One at a time, they leave most of a slow link to the game.
  for (const [index, path] of paths.entries()) {
    if (!(await cache.match(path))) await cache.put(path, new Response(await fetchAsset(files[index])));
  }
  // The page keeps its security policy, and loses what described the transfer.
  const headers = [...home.headers].filter(([name]) => !/^(content-(encoding|length)|vary)$/.test(name));
  await changeState(async (state) => {
    const found = await Promise.all(paths.map((path) => cache.match(path)));
    if (found.includes(undefined)) throw new Error("another tab has found another version");
    await cache.put(`offline/pages/${build.version}`, new Response(html, { headers }));
    delete state.isNetworkFirst;
    note(state, build.version);
  });
}

/** Deletes whatever belongs to no version that is in the state, or that a tab still runs. */
export function dropUnused() {
  return changeState(async ({ next, trial, good }) => {
    const [cache, { held = [] }] = await Promise.all([open(), navigator.locks.query()]);
    const prefix = lockName("runs ");
    const running = held.flatMap(({ name = "" }) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
    const used = ["offline/state", `offline/tries/${trial}`];
    for (const version of new Set([next, trial, good, ...running])) {
      const html = await (await cache.match(`offline/pages/${version}`))?.text();
      used.push(`offline/pages/${version}`, ...(parseBuild(html ?? "")?.files ?? []).map((file) => `assets/${file}`));
    }
    const unused = (await cache.keys()).filter(({ url }) => !used.includes(url.slice(document.baseURI.length)));
    await Promise.all(unused.map((request) => cache.delete(request)));
  });
}

// Prepares the page for having no network, at a time when nobody is waiting for the game.

import { keepLazyAssets } from "./assets.js";

/** A stored page starts after this long, whatever it still waits for. */
const START_PATIENCE_MS = 2000;

/** A stored page may be too old to show a newer server's board, so it waits no longer than this for one. */
const BOARD_PATIENCE_MS = 10 * 1000;

/** A guest's first move has the link and the processor to itself for this long. */
const FIRST_MOVE_MS = 500;

/** The game soon changes the address. */
const ADDRESS = location.href;

/** Plain HTTP has no service workers, and a sandboxed frame throws when they are asked for. */
const workers = (() => {
  try {
    return "locks" in navigator ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
})();

const isStored = workers?.controller?.scriptURL === `${document.baseURI}service-worker.js`;

const updates = () => import("./updates.js");

let hasStarted = false;

/** @param {number} milliseconds @returns {Promise<undefined>} */
const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * @param {HTMLElement} element
 * @param {string[]} names
 * @returns {Promise<void>} It resolves once the element has one of these attributes.
 */
function untilAttribute(element, names) {
  return new Promise((resolve) => {
    const look = () => {
      if (!names.some((name) => element.hasAttribute(name))) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(element, { attributeFilter: names });
    look();
  });
}

/**
 * Keeps a dead link from holding up a page that needs no network.
 * @template T
 * @param {Promise<T>} work
 */
export const briefly = (work) => (isStored ? Promise.race([work, delay(START_PATIENCE_MS)]) : work);

/** Takes up a version that is waiting, in which case this never resolves. */
export async function beforeStart() {
  if (!isStored) return;
  // A page that has only begun to load has nothing to lose, so it is not busy yet.
  const asking = updates().then(({ isReplaced, joinOtherTabs }) => isReplaced().finally(joinOtherTabs));
  if (!(await briefly(asking).catch(console.warn))) return;
  location.reload();
  await new Promise(() => {});
}

/** Goes back to the last version that started, if this one is new and has shown nothing. */
export async function afterFailure() {
  if (!isStored || hasStarted) return;
  if (!(await updates().then((it) => it.reportFailedStart()).catch(console.warn))) return;
  history.replaceState(history.state, "", ADDRESS);
  location.reload();
}

/**
 * Resolves once an invited guest has a board, or has gone Home instead.
 * @param {HTMLElement} canvas
 */
function untilGuestIsServed(canvas) {
  return Promise.race([
    untilAttribute(canvas, ["data-awake", "data-may-update"]).then(() => delay(FIRST_MOVE_MS)),
    new Promise((resolve) => addEventListener("popstate", resolve, { once: true })),
    ...(isStored ? [delay(BOARD_PATIENCE_MS)] : []),
  ]);
}

/**
 * @param {HTMLElement} canvas
 * @param {HTMLElement} cover The game hides it when its first screen is up.
 */
export async function afterFirstScreen(canvas, cover) {
  await untilAttribute(cover, ["hidden"]);
  // A crash in the first frames brings the cover back.
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  if (!cover.hidden) return;
  hasStarted = true;
  if (isStored) updates().then((it) => it.confirmStart()).catch(console.warn);
  if (/^[rc]\//.test(ADDRESS.slice(document.baseURI.length))) await untilGuestIsServed(canvas);

  addEventListener("online", keepLazyAssets);
  await keepLazyAssets();
  if (!workers) return;
  const { joinOtherTabs, stayCurrent } = await updates();
  if (!isStored) joinOtherTabs();
  stayCurrent();
}

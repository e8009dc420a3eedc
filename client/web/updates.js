// Decides when to look for a new version, and when to take it up.
//
// The game sets `data-may-update` on its canvas while a reload would lose nothing. Any other tab is busy, and holds a
// lock that keeps every tab of the site at its version.

import { RUNNING, timeLimit } from "./assets.js";
import { changeState, download, dropUnused, lockName, markFailed, readState } from "./versions.js";

/** A reload waits this long after the last input, so that it does not come under a finger. */
const QUIET_MS = 2000;

/** After a reload, the page that has gone may hold its lock a moment longer. */
const LOCK_PATIENCE_MS = 300;

const CHECK_EVERY_MS = 30 * 60 * 1000;

const canvas = /** @type {HTMLElement} */ (document.getElementById("game"));
const mayUpdate = () => canvas.hasAttribute("data-may-update");

/** @param {import("./versions.js").State} state */
const newest = ({ trial, good }) => trial ?? good;

/** If this tab runs something else, that version has failed or was bypassed, and a reload would not help. */
const newestAtLoad = readState().then(newest, () => undefined);

/**
 * @param {string} name
 * @returns {() => void} Releases the lock.
 */
function holdShared(name) {
  let release = () => {};
  /** @type {Promise<void>} */
  const released = new Promise((resolve) => {
    release = resolve;
  });
  navigator.locks.request(lockName(name), { mode: "shared" }, () => released).catch(console.warn);
  return release;
}

/** @type {(() => void) | undefined} */
let releaseBusy;

function showWhetherBusy() {
  if (mayUpdate()) releaseBusy?.();
  releaseBusy = mayUpdate() ? undefined : (releaseBusy ?? holdShared("busy"));
}

/** Puts the next version on trial, unless a tab is busy. */
async function takeUpNext() {
  if (!(await readState()).next) return;
  const promote = () =>
    changeState((state) => Object.assign(state, { trial: state.next ?? state.trial, next: undefined }));
  await navigator.locks.request(lockName("busy"), { signal: timeLimit(LOCK_PATIENCE_MS) }, promote).catch(() => {});
}

/** @returns {Promise<boolean>} Whether a reload now brings a new version. */
export async function isReplaced() {
  const before = await newestAtLoad;
  await takeUpNext();
  return ![undefined, RUNNING.version, before].includes(newest(await readState()));
}

/** Tells the other tabs which files this one needs, and from now on whether it is busy. */
export function joinOtherTabs() {
  holdShared(`runs ${RUNNING.version}`);
  showWhetherBusy();
  new MutationObserver(showWhetherBusy).observe(canvas, { attributeFilter: ["data-may-update"] });
}

export function confirmStart() {
  return changeState((state) => {
    if (state.trial === RUNNING.version) Object.assign(state, { good: state.trial, trial: undefined });
  });
}

/** @returns {Promise<boolean>} Whether a reload now brings back a version that starts. */
export async function reportFailedStart() {
  const { trial, good } = await readState();
  if (good && trial === RUNNING.version) return markFailed(trial).then(() => true);
  // The site may have a version that does start, which the Reload button then takes up.
  await check(false);
  return false;
}

/** @param {boolean} hasStarted Whether the running version is known to be good. */
async function check(hasStarted) {
  await download((state, version) => {
    const isProven = version === state.good || (hasStarted && version === RUNNING.version);
    if (isProven) Object.assign(state, { good: version, trial: undefined });
    state.next = isProven || version === state.trial ? undefined : version;
  });
  // It comes after the files, so an active worker means that the page starts with no network.
  await navigator.serviceWorker.register("service-worker.js");
  await dropUnused();
}

async function reloadIfSafe() {
  // A hidden page draws nothing, so it could not show that its new version starts.
  const isSafe = () => mayUpdate() && !document.hidden && !document.activeElement?.matches("input, textarea");
  if (isSafe() && (await isReplaced().catch(() => false)) && isSafe()) location.reload();
}

/** Firefox would ask the player, so there it waits until the page is installed. */
function askToPersist() {
  const wouldPrompt = navigator.userAgent.includes("Firefox/");
  if (!wouldPrompt || matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist?.().catch(() => {});
}

/** Stores this version, and from now on fetches new ones behind. */
export function stayCurrent() {
  let timer = 0;
  const reloadWhenQuiet = () => {
    clearTimeout(timer);
    if (mayUpdate()) timer = setTimeout(reloadIfSafe, QUIET_MS);
  };
  new MutationObserver(reloadWhenQuiet).observe(canvas, { attributeFilter: ["data-may-update"] });
  for (const name of ["pointerdown", "keydown", "focus"]) addEventListener(name, reloadWhenQuiet, true);

  let checking = Promise.resolve();
  let checkedAt = 0;
  const checkNow = () => {
    checking = checking.then(async () => {
      try {
        await check(true);
        checkedAt = Date.now();
      } catch (cause) {
        console.warn("No new version was stored:", cause);
      }
      reloadWhenQuiet();
    });
  };
  setInterval(checkNow, CHECK_EVERY_MS);
  for (const name of ["online", "update-wanted"]) addEventListener(name, checkNow);
  // A phone stops the timers of a page that is not in front.
  document.addEventListener("visibilitychange", () => {
    reloadIfSafe();
    if (!document.hidden && Date.now() - checkedAt > CHECK_EVERY_MS) checkNow();
  });
  checkNow();
  askToPersist();
}

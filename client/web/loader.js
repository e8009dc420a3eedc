// Downloads and starts the game behind a progress bar, and explains any failure.

import { IS_STATIC, lazyAsset, lazyModule } from "./assets.js";
import { followKeyboard, stayAwake } from "./device.js";
import { startDeviceHost } from "./device-host.js";
import { addFonts } from "./fonts.js";
import { storedProfile, syncProfileCookie, syncProfileCopy } from "./profile.js";
import { showInvitation } from "./invitation.js";
import { translate, useLanguage } from "./language.js";
import { afterFailure, afterFirstScreen, beforeStart, briefly } from "./offline.js";
import { programHasStarted, useScreens } from "./split.js";

const PROGRESS_STEPS = 20;

/** A program that comes from the cache is ready by then, and a moving bar would only delay it. */
const PROGRESS_AFTER_MS = 200;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} reason */
function showFailure(reason) {
  progress.hidden = true;
  document.documentElement.removeAttribute("data-returning");
  element("status").removeAttribute("data-says");
  element("status").textContent = reason;
  element("loading").hidden = element("reload").hidden = false;
  element("mirror").hidden = true;
  element("game").removeAttribute("data-awake");
  element("reload").focus();
}

/**
 * A Rust panic ends in a WebAssembly trap, after which the game cannot go on.
 * @param {unknown} cause
 */
function reportCrash(cause) {
  if (!(cause instanceof WebAssembly.RuntimeError)) return;
  showFailure(translate("page-crashed"));
  afterFailure();
}

/**
 * Creates the WebGL context while the program downloads. The game reuses it.
 * @returns {boolean} Whether the browser has WebGL2.
 */
function startGraphics() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  return canvas.getContext("webgl2", { antialias: false, depth: false }) !== null;
}

/** @typedef {{ compiled: Promise<WebAssembly.Module>, copy: Promise<ReadableStream<Uint8Array> | null> }} Download */

/** @returns {Record<string, Download>} What `check.js` has asked for, by the id of each module's element. */
const downloads = () => Reflect.get(window, "moduleDownloads");

let bytes = 0;

/**
 * Reads a copy of a module to move the progress bar.
 * @param {ReadableStream<Uint8Array>} copy
 */
function showProgress(copy) {
  const total = Object.keys(downloads()).reduce((sum, id) => sum + Number(element(id).dataset.bytes), 0);
  const count = (/** @type {Uint8Array} */ chunk) => {
    bytes += chunk.length;
    // The bar moves in steps, because each change costs a frame.
    const steps = Math.floor((PROGRESS_STEPS * bytes) / total);
    if (steps !== progress.value) Object.assign(progress, { max: PROGRESS_STEPS, value: steps });
  };
  return copy.pipeTo(new WritableStream({ write: count }));
}

/**
 * Waits for a module, and shows the progress of one that is slow.
 * @param {Download} download
 */
async function follow({ compiled, copy }) {
  const isQuick = await Promise.race([compiled, new Promise((resolve) => setTimeout(resolve, PROGRESS_AFTER_MS))]);
  // A failed download is reported when compiling fails.
  copy.then((stream) => stream && (isQuick ? stream.cancel() : showProgress(stream))).catch(() => {});
  return compiled;
}

/**
 * Shows a deck for printing, until the player or the game closes it.
 * @param {string} job
 */
async function showSheet(job) {
  const unwanted = new AbortController();
  addEventListener("sheet-unwanted", () => unwanted.abort(), { once: true });
  /** @type {[typeof import("./print.js"), string]} */
  const [{ openSheet }, style] = await Promise.all([lazyModule("print.js"), lazyAsset("print.css").then((it) => it.text())]);
  if (!unwanted.signal.aborted) await openSheet(JSON.parse(job), style, unwanted.signal);
}

/**
 * @param {Promise<WebAssembly.Module>} compiling
 * @param {Promise<unknown>} languageLoaded
 */
async function start(compiling, languageLoaded) {
  const canvas = element("game");
  followKeyboard();
  stayAwake(canvas);
  addEventListener("error", (event) => reportCrash(event.error));
  addEventListener("unhandledrejection", (event) => reportCrash(event.reason));
  // A phone may drop a background page's WebGL context. A reload returns the player to their seat.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    showFailure(translate("page-graphics-reset"));
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  const [program, bindings, firstLanguage] = await Promise.all([
    compiling,
    import(/** @type {HTMLLinkElement} */ (element("bindings")).href),
    languageLoaded,
    addFonts(compiling),
    beforeStart(),
  ]);
  // The Rust side reads these.
  Object.assign(window, { firstLanguage, useLanguage, lazyAsset, showSheet, startDeviceHost });
  afterFirstScreen(canvas, element("loading")).catch(console.warn);
  programHasStarted(await bindings.default({ module_or_path: program }));
}

/**
 * Fetches the likely language at once, and another only if a restored profile asks for it.
 * @returns {Promise<[string, string]>} The language's tag and its messages.
 */
async function loadProfileAndLanguage() {
  const { language } = storedProfile();
  const expected = useLanguage(language);
  // Where storage is forbidden, the game works without it.
  if (!IS_STATIC) await briefly(syncProfileCookie().catch(console.warn));
  await briefly(syncProfileCopy().catch(console.warn));
  const restored = storedProfile().language;
  return restored === language ? expected : useLanguage(restored);
}

// The game's own listeners would otherwise swallow input meant for the Reload button.
for (const name of ["mousedown", "touchend", "keydown"]) {
  element("loading").addEventListener(name, (event) => event.stopPropagation());
}
element("reload").addEventListener("click", () => location.reload());

// If check.js has marked the browser as too old, the page already says so.
if (!document.documentElement.hasAttribute("data-too-old")) {
  // The game knows Home only by its folder's address.
  if (location.pathname.endsWith("/index.html")) history.replaceState(history.state, "", `./${location.search}${location.hash}`);
  const { program, screens } = downloads();
  element("game").toggleAttribute("data-invited", !screens);
  const both = Promise.all([follow(program), screens && follow(screens)]);
  const compiling = both.then(([first, second]) => {
    if (second) useScreens(second);
    return first;
  });
  const languageLoaded = loadProfileAndLanguage();
  if (!IS_STATIC) showInvitation(storedProfile(), element("invited"), languageLoaded);
  // The English sentence is for when no language could be loaded.
  const failed = (/** @type {Error} */ { message }) =>
    showFailure(translate("page-failed", { cause: message }) || `The game could not be loaded: ${message}. Reload to try again.`);
  if (startGraphics()) {
    start(compiling, languageLoaded).catch((cause) => {
      failed(cause);
      afterFailure();
    });
  } else {
    languageLoaded.then(() => showFailure(translate("page-no-webgl")), failed);
  }
}

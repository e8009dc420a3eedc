// Checks the browser, and starts the game behind a progress bar.
// @ts-check

import { followKeyboard, stayAwake } from "./{device.js}";
import { keepProfile, storedProfile } from "./{keepsake.js}";
import { knock } from "./{knock.js}";
import { say, useLanguage } from "./{language.js}";

const PROGRESS_STEPS = 20;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} reason */
function giveUp(reason) {
  progress.hidden = true;
  element("status").removeAttribute("data-says");
  element("status").textContent = reason;
  element("loading").hidden = element("reload").hidden = false;
  element("mirror").hidden = true;
  element("game").removeAttribute("data-awake");
  element("reload").focus();
}

/**
 * A panic ends in a trap, after which nothing in the game can be trusted.
 * @param {unknown} cause
 */
function noticeCrash(cause) {
  if (cause instanceof WebAssembly.RuntimeError) giveUp(say("page-crashed"));
}

/**
 * Starts the graphics while the program downloads. The game asks for the same context, and gets this one.
 * @returns {boolean} Whether the browser has WebGL2.
 */
function startGraphics() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  return canvas.getContext("webgl2", { antialias: false, depth: false }) !== null;
}

/** @returns {Promise<Response>} The program. A copy of it moves the progress bar as it comes. */
async function download() {
  const program = /** @type {HTMLMetaElement} */ (element("program"));
  const response = await fetch(program.content);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  let bytes = 0;
  const count = (/** @type {Uint8Array} */ chunk) => {
    bytes += chunk.length;
    // Each change costs a frame.
    const steps = Math.floor((PROGRESS_STEPS * bytes) / Number(program.dataset.bytes));
    if (steps !== progress.value) Object.assign(progress, { max: PROGRESS_STEPS, value: steps });
  };
  // If it fails, so does the program, which says why.
  response.clone().body?.pipeTo(new WritableStream({ write: count })).catch(() => {});
  return response;
}

/** @param {Promise<WebAssembly.Module>} compiling @param {Promise<unknown>} worded */
async function start(compiling, worded) {
  const canvas = element("game");
  followKeyboard();
  stayAwake(canvas);
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  // A phone may take the graphics away from a page in the background. A reload returns to the seat.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    giveUp(say("page-graphics-reset"));
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  const [program, bindings, firstLanguage] = await Promise.all([
    compiling,
    import(/** @type {HTMLLinkElement} */ (element("bindings")).href),
    worded,
  ]);
  Object.assign(window, { firstLanguage, useLanguage });
  await bindings.default({ module_or_path: program });
}

/** @returns {Promise<[string, string]>} The device's language is fetched at once, as it is nearly always the one. */
async function greet() {
  const { language } = storedProfile();
  const expected = useLanguage(language);
  // Where storage is forbidden, the game works without it.
  await Promise.all([keepProfile().catch(console.warn), expected]);
  const restored = storedProfile().language;
  return restored === language ? expected : useLanguage(restored);
}

// The game's own listeners would keep a touch or a key from the button.
for (const name of ["mousedown", "touchend", "keydown"]) {
  element("loading").addEventListener(name, (event) => event.stopPropagation());
}
element("reload").addEventListener("click", () => location.reload());

// A browser that is too old is told so by the page itself.
if (!document.documentElement.hasAttribute("data-too-old")) {
  const compiling = WebAssembly.compileStreaming(download());
  const worded = greet();
  knock(storedProfile(), element("invited"), worded);
  /** Without any language, there is only this. */
  const failed = (/** @type {Error} */ { message }) =>
    giveUp(say("page-failed", { cause: message }) || `The game could not be loaded: ${message}. Reload to try again.`);
  if (startGraphics()) {
    start(compiling, worded).catch(failed);
  } else {
    worded.then(() => giveUp(say("page-no-webgl")), failed);
  }
}

// Checks the browser, sizes the canvas, and starts the game behind a progress bar.
// @ts-check

import { followKeyboard, stayAwake } from "./{device.js}";
import { keepProfile, storedProfile } from "./{keepsake.js}";
import { knock } from "./{knock.js}";

/** More pixels than this to a CSS pixel cost battery and look no sharper. */
const SHARPEST = 3;
const PROGRESS_STEPS = 20;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} reason */
function giveUp(reason) {
  progress.hidden = true;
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
  if (cause instanceof WebAssembly.RuntimeError) giveUp("Flipshift has crashed. Your game is safe: reload to play on.");
}

/**
 * Starts the graphics while the program downloads. The game asks for the same context, and gets this one.
 * @returns {number | undefined} The longest side of a texture, if the browser has WebGL2.
 */
function textureLimit() {
  const context = /** @type {HTMLCanvasElement} */ (element("game")).getContext("webgl2", { antialias: false });
  return context?.getParameter(context.MAX_TEXTURE_SIZE);
}

/** @param {number} limit */
function fitCanvas(limit) {
  const longest = Math.max(innerWidth, innerHeight) * devicePixelRatio;
  const shrink = Math.min(1, SHARPEST / devicePixelRatio, (limit - 2) / longest);
  document.documentElement.style.setProperty("--shrink", String(shrink));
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

/** @param {number} limit @param {Promise<Response>} downloading */
async function start(limit, downloading) {
  const canvas = element("game");
  fitCanvas(limit);
  addEventListener("resize", () => fitCanvas(limit));
  followKeyboard();
  stayAwake(canvas);
  addEventListener("error", (event) => noticeCrash(event.error));
  addEventListener("unhandledrejection", (event) => noticeCrash(event.reason));
  // A phone may take the graphics away from a page in the background. A reload returns to the seat.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    giveUp("The graphics were reset. Reload to play on; your game is safe.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  const [program, bindings] = await Promise.all([
    downloading,
    import(/** @type {HTMLLinkElement} */ (element("bindings")).href),
    // Where storage is forbidden, the game works without it.
    keepProfile().catch(console.warn).then(() => knock(storedProfile(), element("invited"))),
  ]);
  await bindings.default({ module_or_path: program });
  canvas.inert = true;
}

// The game's own listeners would keep a touch or a key from the button.
for (const name of ["mousedown", "touchend", "keydown"]) {
  element("loading").addEventListener(name, (event) => event.stopPropagation());
}
element("reload").addEventListener("click", () => location.reload());

// A browser that is too old is told so by the page itself.
if (!document.documentElement.hasAttribute("data-too-old")) {
  const downloading = download();
  const limit = textureLimit();
  if (limit === undefined) {
    giveUp("Flipshift draws with WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or open this link in a current Chrome, Firefox or Safari.");
  } else {
    start(limit, downloading).catch((/** @type {Error} */ cause) => giveUp(`The game could not be loaded: ${cause.message}. Reload to try again.`));
  }
}

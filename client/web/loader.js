// Checks the browser, sizes the canvas, and starts the game behind a progress bar.
// @ts-check

import { followKeyboard, stayAwake } from "./{device.js}";
import { keepProfile } from "./{keepsake.js}";

/** More pixels than this to a CSS pixel cost battery and look no sharper. */
const SHARPEST = 3;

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

/** @returns {number | undefined} The longest side of a texture, if the browser has WebGL2. */
function textureLimit() {
  const context = document.createElement("canvas").getContext("webgl2");
  return context?.getParameter(context.MAX_TEXTURE_SIZE);
}

/** @param {number} limit */
function fitCanvas(limit) {
  const longest = Math.max(innerWidth, innerHeight) * devicePixelRatio;
  const shrink = Math.min(1, SHARPEST / devicePixelRatio, (limit - 2) / longest);
  document.documentElement.style.setProperty("--shrink", String(shrink));
}

/** @returns {Promise<Response>} The program, which moves the progress bar as it is read. */
async function download() {
  const program = /** @type {HTMLMetaElement} */ (element("program"));
  const response = await fetch(program.content);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  progress.max = Number(program.dataset.bytes);
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @param {number} limit */
async function start(limit) {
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
    download(),
    import(/** @type {HTMLLinkElement} */ (element("bindings")).href),
    // Where storage is forbidden, the game works without it.
    keepProfile().catch(console.warn),
  ]);
  await bindings.default({ module_or_path: program });
  canvas.inert = true;
}

// The game's own listeners would keep a touch or a key from the button.
for (const name of ["mousedown", "touchend", "keydown"]) {
  element("loading").addEventListener(name, (event) => event.stopPropagation());
}
element("reload").addEventListener("click", () => location.reload());

const limit = textureLimit();
if (document.documentElement.hasAttribute("data-too-old")) {
  // The page says so by itself.
} else if (limit === undefined) {
  giveUp("Flipshift draws with WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or open this link in a current Chrome, Firefox or Safari.");
} else {
  start(limit).catch((/** @type {Error} */ cause) => giveUp(`The game could not be loaded: ${cause.message}. Reload to try again.`));
}

// Checks the browser, sizes the canvas, and starts the game behind a progress bar.
// @ts-check

/** More pixels than this to a CSS pixel cost battery and look no sharper. */
const SHARPEST = 3;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} reason */
function giveUp(reason) {
  progress.hidden = true;
  element("status").textContent = reason;
  element("loading").hidden = false;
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
  const link = /** @type {HTMLLinkElement} */ (element("program"));
  const response = await fetch(link.href);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  progress.max = Number(link.dataset.bytes);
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
  fitCanvas(limit);
  addEventListener("resize", () => fitCanvas(limit));
  const canvas = element("game");
  // A phone may take the graphics away from a page in the background. A reload returns to the seat.
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    giveUp("The graphics were reset. Reload to play on; your game is safe.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  const bindings = await import(/** @type {HTMLLinkElement} */ (element("bindings")).href);
  await bindings.default({ module_or_path: download() });
  canvas.inert = true;
}

const limit = textureLimit();
if (limit === undefined) {
  giveUp("Flipshift draws with WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration, or open this link in a current Chrome, Firefox or Safari.");
} else {
  start(limit).catch((/** @type {Error} */ cause) => giveUp(`The game could not be loaded: ${cause.message}. Reload to try again.`));
}

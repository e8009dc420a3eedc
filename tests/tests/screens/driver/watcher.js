// Runs in each page before the game. It counts frames, sounds and inputs, and reads the labelled elements.
window.watcher = { frames: 0, draws: 0, sounds: 0, inputs: 0, announced: [], errors: [] };
for (const name of ["keydown", "pointerup", "pointercancel"]) {
  addEventListener(name, () => window.watcher.inputs++, true);
}

// A panic is logged before its trap, which tells it from a trap that the browser has caused.
const logError = console.error;
console.error = (...parts) => {
  window.watcher?.errors.push(parts.join(" "));
  logError(...parts);
};
addEventListener("error", ({ error }) => window.watcher?.errors.push(`${error} ${error?.stack}`));
addEventListener("unhandledrejection", ({ reason }) => window.watcher?.errors.push(`${reason} ${reason?.stack}`));

new MutationObserver((changes) => {
  const spoken = changes.filter(({ target }) => target.matches?.("#announcements[aria-live]"));
  window.watcher?.announced.push(...spoken.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
}).observe(document, { subtree: true, childList: true });

const count = (prototype, method, counter) => {
  const original = prototype[method];
  prototype[method] = function (...args) {
    if (window.watcher) window.watcher[counter]++;
    return original.apply(this, args);
  };
};
count(WebGL2RenderingContext.prototype, "drawArrays", "draws");
count(AudioBufferSourceNode.prototype, "start", "sounds");

// A frame in which nothing has moved yet draws nothing, so stillness goes by the frames that the game asks for.
const request = requestAnimationFrame.bind(window);
const nextFrame = () => new Promise(request);
window.requestAnimationFrame = (run) =>
  request((time) => {
    if (window.watcher) window.watcher.frames++;
    run(time);
  });

const describe = (element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const rect = [left, top, right, bottom].map(Math.round);
  const label = element.getAttribute("aria-label") ?? element.textContent;
  const control = element.matches("button, input, textarea");
  const state = element.getAttribute("aria-checked") ?? element.getAttribute("aria-pressed");
  return {
    label,
    control,
    cell: control && / row \d+, column \d+$/.test(label),
    enabled: control && !element.hasAttribute("aria-disabled"),
    focused: element === document.activeElement,
    value: element.matches("input, textarea") ? element.value : JSON.parse(state),
    rect,
    visible: element.matches(".clipped") ? [0, 0, 0, 0] : rect,
  };
};

window.watcher.screen = async function () {
  // An input that comes while these frames pass may not show in them.
  const { frames: before, inputs } = this;
  for (let frame = 0; frame < 3; frame++) await nextFrame();
  return {
    title: document.title,
    size: [innerWidth, innerHeight],
    frame: this.draws,
    inputs,
    announced: this.announced,
    still: this.frames === before && !document.querySelector("#game[data-painting]"),
    failure:
      document.querySelector("#loading:not([hidden]) #reload:not([hidden])") &&
      [document.getElementById("status").textContent, ...this.errors].join("\n"),
    findings: JSON.parse(document.getElementById("mirror")?.dataset.findings ?? "[]"),
    items: [...document.querySelectorAll("#mirror > *")].map(describe),
  };
};

// As a screen reader does, with no pointer.
window.watcher.activate = function (x, y) {
  const isThere = ({ rect: [left, top, right, bottom] }) => (left + right) >> 1 === x && (top + bottom) >> 1 === y;
  [...document.querySelectorAll("#mirror > button")].find((button) => isThere(describe(button))).click();
  this.inputs++;
};

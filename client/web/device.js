// Life on a phone: its keyboard, and a screen that locks.
// @ts-check

/** Keeps the game in the part of the page that a keyboard leaves. Safari lays its keyboard over the page. */
export function followKeyboard() {
  const view = visualViewport;
  if (!view) return;
  const follow = () => {
    const isCovered = view.scale < 1.01 && view.height < document.documentElement.clientHeight - 1;
    const { style } = document.documentElement;
    style.setProperty("--top", isCovered ? `${view.offsetTop}px` : "0px");
    style.setProperty("--height", isCovered ? `${view.height}px` : "100%");
  };
  view.addEventListener("resize", follow);
  view.addEventListener("scroll", follow);
}

/**
 * Holds the screen on while the game sets `data-awake`. Browsers allow that on HTTPS, and in sight.
 * @param {HTMLElement} canvas
 */
export function stayAwake(canvas) {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let held = Promise.resolve(undefined);
  const follow = () => {
    held = held.then(async (lock) => {
      if (!canvas.hasAttribute("data-awake") || document.hidden) return void lock?.release();
      // It is refused when the battery is low.
      return lock?.released === false ? lock : navigator.wakeLock?.request("screen").catch(() => undefined);
    });
  };
  new MutationObserver(follow).observe(canvas, { attributeFilter: ["data-awake"] });
  document.addEventListener("visibilitychange", follow);
  // Safari grants it only after a touch.
  document.addEventListener("pointerup", follow);
}

// Handles a phone's on-screen keyboard and its screen lock.

/** Fits the game above the keyboard, which Safari lays over the page. */
export function followKeyboard() {
  const view = visualViewport;
  if (!view) return;
  const fit = () => {
    const isCovered = view.scale < 1.01 && view.height < document.documentElement.clientHeight - 1;
    const { style } = document.documentElement;
    style.setProperty("--top", isCovered ? `${view.offsetTop}px` : "0px");
    style.setProperty("--height", isCovered ? `${view.height}px` : "100%");
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}

/**
 * Keeps the screen on while the game sets `data-awake`. Only a visible page on HTTPS may do so.
 * @param {HTMLElement} canvas
 */
export function stayAwake(canvas) {
  /** @type {Promise<WakeLockSentinel | undefined>} */
  let held = Promise.resolve(undefined);
  const update = () => {
    held = held.then(async (lock) => {
      if (!canvas.hasAttribute("data-awake") || document.hidden) return void lock?.release();
      // The browser refuses the lock when the battery is low.
      return lock?.released === false ? lock : navigator.wakeLock?.request("screen").catch(() => undefined);
    });
  };
  new MutationObserver(update).observe(canvas, { attributeFilter: ["data-awake"] });
  document.addEventListener("visibilitychange", update);
  // Safari grants the lock only after a touch.
  document.addEventListener("pointerup", update);
}

// Fetches the game's fonts while the program downloads.

/** The families that the game asks for, and their files. */
const FILES = { "Flipshift Regular": "assets/{font-regular.ttf}", "Flipshift Bold": "assets/{font-bold.ttf}" };

/** A game that is ready waits this long for its fonts. */
const PATIENCE_MS = 5000;

/** @param {[string, string]} font */
async function load([family, file]) {
  const bytes = await (await fetch(file)).arrayBuffer();
  // This range stops the browser from emboldening a font that is already bold.
  return new FontFace(family, bytes, { weight: "100 900" }).load();
}

/**
 * Adds the fonts to the page. If they fail or are late, the game keeps to the device's own, because it measures each
 * text only once.
 * @param {Promise<unknown>} gameIsReady
 */
export async function addFonts(gameIsReady) {
  const loading = Promise.all(Object.entries(FILES).map(load)).catch(console.warn);
  /** @type {Promise<undefined>} */
  const late = gameIsReady.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
  for (const font of (await Promise.race([loading, late])) ?? []) document.fonts.add(font);
}

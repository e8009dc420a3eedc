// Fetches the one language that is in use, for the page and for the game.
// Old browsers run this too, to be told that they are too old, so it keeps to what they can read.
// @ts-check

/** @type {string[][]} Each language's tag and file. */
const OFFERED = "{languages}".trim().split(" ").map((entry) => entry.split("="));

let messages = "";
/** Counts the choices, so that one which arrives after a later one changes nothing. */
let choices = 0;

/** @param {readonly string[]} wanted */
function closest(wanted) {
  const kin = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  for (const tag of [...wanted, "en"]) {
    const found = OFFERED.find(([it]) => it === tag) || OFFERED.find(([it]) => kin(it) === kin(tag));
    if (found) return found;
  }
  return OFFERED[0];
}

/**
 * One of the `page-` messages, which are single lines. The game's Fluent is not here yet when they are needed.
 * @param {string} key
 * @param {Record<string, string>} values
 * @returns {string} Empty until a language has come.
 */
export function say(key, values = {}) {
  const line = messages.split("\n").find((it) => it.startsWith(`${key} = `)) || "";
  return line.slice(key.length + 3).replace(/\{ *\$(\w+) *\}/g, (_, name) => values[name]);
}

/**
 * @param {string | undefined} chosen Without one, it is the device's.
 * @returns {Promise<[string, string]>} The language's tag, and its messages.
 */
export async function useLanguage(chosen) {
  const [tag, file] = closest(chosen ? [chosen, ...navigator.languages] : navigator.languages);
  const choice = ++choices;
  const response = await fetch(`assets/${file}`);
  if (!response.ok) throw new Error(String(response.status));
  const fetched = await response.text();
  if (choice !== choices) return [tag, fetched];
  messages = fetched;
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-says]")) {
    element.textContent = say(element.getAttribute("data-says") || "");
  }
  return [tag, messages];
}

if (document.documentElement.hasAttribute("data-too-old")) useLanguage(undefined);

// Fetches the language in use, for the page and for the game.
// Old browsers run this to be told that they are too old, so it avoids `?.` and `??`.

/** Each language's tag and file, which the build fills in. */
const LANGUAGES = "{languages}".trim().split(" ").map((entry) => entry.split("="));

let messages = "";
/** Numbers the requests, so that a slow one cannot overwrite a later one. */
let latestRequest = 0;

/**
 * @param {readonly string[]} wanted Tags, with the preferred one first.
 * @returns {string[]} The closest language's tag and file.
 */
function closestLanguage(wanted) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  for (const tag of [...wanted, "en"]) {
    const found = LANGUAGES.find(([it]) => it === tag) || LANGUAGES.find(([it]) => base(it) === base(tag));
    if (found) return found;
  }
  return LANGUAGES[0];
}

/**
 * Formats a `page-` message. Those are single lines, because Fluent has not loaded yet.
 * @param {string} key
 * @param {Record<string, string>} values
 * @returns {string} It is empty until a language has loaded.
 */
export function translate(key, values = {}) {
  const line = messages.split("\n").find((it) => it.startsWith(`${key} = `)) || "";
  return line.slice(key.length + 3).replace(/\{ *\$(\w+) *\}/g, (_, name) => values[name]);
}

/**
 * @param {string | undefined} chosen The player's choice, which comes before the device's languages.
 * @returns {Promise<[string, string]>} The language's tag and its messages.
 */
export async function useLanguage(chosen) {
  const [tag, file] = closestLanguage(chosen ? [chosen, ...navigator.languages] : navigator.languages);
  const request = ++latestRequest;
  const response = await fetch(`assets/${file}`);
  if (!response.ok) throw new Error(String(response.status));
  const fetched = await response.text();
  if (request !== latestRequest) return [tag, fetched];
  messages = fetched;
  document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-says]")) {
    element.textContent = translate(element.getAttribute("data-says") || "");
  }
  return [tag, messages];
}

if (document.documentElement.hasAttribute("data-too-old")) useLanguage(undefined);

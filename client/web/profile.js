// Reads the player's profile, and backs it up in a cookie that the server sets.
// Safari erases a site's storage after a week without a visit, but keeps such a cookie.

/**
 * The game writes the profile. The page reads only these fields.
 * @typedef {{ identities?: unknown[], language?: string, unfinished?: Visit, visited?: Visit[] }} Profile
 * @typedef {{ room?: string }} Visit
 */

/** The server's limit, which every browser's cookies can hold. */
const MAX_COOKIE_BYTES = 3600;

/** The most important fields come first, and as many as fit are backed up. */
const BACKED_UP = ["identities", "name", "name_confirmed", "companions", "language", "speech", "muted", "reduced_motion", "faces", "hands", "best", "explained", "unfinished"];

const STORAGE_KEY = `flipshift ${document.baseURI.replace(/\/$/, "")}`;

/** Cookies ignore ports, so the path tells two servers on one computer apart. */
const COOKIE_URL = `api/keepsake/${location.port || 0}/profile`;

/** @returns {Profile & Record<string, unknown>} It is empty if storage is forbidden or damaged. */
export function storedProfile() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @returns {string} The fields that fit in the cookie, percent-encoded. */
function cookieValue() {
  const profile = storedProfile();
  if (!profile.identities?.length) return "";
  const encodeFirst = (/** @type {number} */ count) =>
    encodeURIComponent(JSON.stringify(Object.fromEntries(BACKED_UP.slice(0, count).map((key) => [key, profile[key]]))));
  const longestFirst = BACKED_UP.map((_, dropped) => encodeFirst(BACKED_UP.length - dropped));
  return longestFirst.find((text) => text.length <= MAX_COOKIE_BYTES) ?? "";
}

/** Restores an erased profile from the cookie, and then keeps the cookie current. */
export async function syncProfileCookie() {
  let sent = "";
  addEventListener("profile-stored", () => {
    const body = cookieValue();
    if (!body || body === sent) return;
    sent = body;
    fetch(COOKIE_URL, { method: "PUT", body }).catch(() => {
      sent = "";
    });
  });
  if (localStorage.getItem(STORAGE_KEY) !== null) return void dispatchEvent(new Event("profile-stored"));
  const response = await fetch(COOKIE_URL);
  if (response.status === 200) localStorage.setItem(STORAGE_KEY, decodeURIComponent(await response.text()));
}

// A second copy of who the player is, in a cookie that the server sets. Safari erases a site's storage
// after a week without a visit, but not such a cookie.
// @ts-check

/** The server's limit, which is within that of every browser. */
const MOST_BYTES = 3600;

/** The most needed first. As many as fit are kept. */
const KEPT = ["identities", "name", "name_confirmed", "companions", "language", "speech", "muted", "reduced_motion", "faces", "hands", "best", "explained", "unfinished"];

const STORED = `flipshift ${document.baseURI.replace(/\/$/, "")}`;

/** Cookies know no ports, so the path tells two servers on one computer apart. */
const ADDRESS = `api/keepsake/${location.port || 0}/profile`;

/** @returns {Record<string, any>} Empty where storage is forbidden, or the profile is damaged. */
export function storedProfile() {
  try {
    return JSON.parse(localStorage.getItem(STORED) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @returns {string} What to keep of the stored profile, in characters that a cookie may hold. */
function essentials() {
  const profile = storedProfile();
  if (!profile.identities?.length) return "";
  const withFirst = (/** @type {number} */ count) =>
    encodeURIComponent(JSON.stringify(Object.fromEntries(KEPT.slice(0, count).map((key) => [key, profile[key]]))));
  return KEPT.map((_, left) => withFirst(KEPT.length - left)).find((text) => text.length <= MOST_BYTES) ?? "";
}

/** Brings back an erased profile, and from then on keeps the copy current. */
export async function keepProfile() {
  let kept = "";
  addEventListener("profile-stored", () => {
    const body = essentials();
    if (body && body !== kept) fetch(ADDRESS, { method: "PUT", body: (kept = body) }).catch(() => (kept = ""));
  });
  if (localStorage.getItem(STORED) !== null) return void dispatchEvent(new Event("profile-stored"));
  const response = await fetch(ADDRESS);
  if (response.status === 200) localStorage.setItem(STORED, decodeURIComponent(await response.text()));
}

// Reads the player's profile, and backs it up in a cookie that the server sets, and in IndexedDB.
// Safari erases a site's storage after a week without a visit, but keeps such a cookie.

/**
 * The game writes the profile. The page reads only these fields.
 * @typedef {{ me?: Person, others?: Person[], identities?: { slot: number }[], next_slot?: number }} Device
 * @typedef {Profile & { slot: number, borrowed_until?: number, awaits_welcome?: unknown } & Record<string, unknown>} Person
 * @typedef {{ language?: string, unfinished?: Visit[], visited?: Visit[] }} Profile
 * @typedef {{ room?: string }} Visit
 */

/** The server's limit, which every browser's cookies can hold. */
const MAX_COOKIE_BYTES = 3600;

/** A person is backed up with these fields and their tokens, or not at all. */
const ESSENTIAL = ["slot", "name", "picture", "chosen_at", "is_signed_out"];

/** The most important fields come first, and as many as fit are backed up. */
const OPTIONAL = ["name_confirmed", "suggested_name", "is_new", "language", "speech", "muted", "reduced_motion", "faces", "look", "vibration", "hands", "best", "explained", "unfinished"];

const STORAGE_KEY = `flipshift ${document.baseURI.replace(/\/$/, "")}`;

/** Cookies ignore ports, so the path tells two servers on one computer apart. */
const COOKIE_URL = `api/keepsake/${location.port || 0}/profile`;

/** @returns {Device & Profile} It is empty if storage is forbidden or damaged. */
function storedDevice() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @returns {Profile} What is stored of the person who plays in this tab. A released profile is its one person's. */
export function storedProfile() {
  const device = storedDevice();
  if (!device.me) return device;
  const slot = sessionStorage.getItem(STORAGE_KEY);
  return device.others?.find((person) => String(person.slot) === slot) ?? device.me;
}

/** @returns {string} As much as fits in the cookie, percent-encoded. It is empty if there is nothing to say. */
function cookieValue() {
  const { me, others = [], identities = [], next_slot = 0 } = storedDevice();
  // Once a second slot has been given out, someone may have been removed whom the cookie still holds.
  if (!me || (!identities.length && next_slot < 2)) return "";
  // Until a paired person's first welcome, nobody knows whether the device is borrowed.
  const people = [me, ...others].filter((person) => !person.borrowed_until && !person.awaits_welcome);
  const encode = (/** @type {Person[]} */ kept, /** @type {string[]} */ fields) => {
    const [first, ...rest] = kept.map((person) => Object.fromEntries(fields.map((key) => [key, person[key] ?? undefined])));
    const tokens = identities.filter(({ slot }) => kept.some((person) => person.slot === slot));
    rest.sort((one, other) => Number(one.slot) - Number(other.slot));
    return encodeURIComponent(JSON.stringify({ me: first, others: rest, identities: tokens, next_slot }));
  };
  // Settings are left out before any person is.
  let [count, optional] = [people.length, OPTIONAL.length];
  for (;;) {
    const text = encode(people.slice(0, count), [...ESSENTIAL, ...OPTIONAL.slice(0, optional)]);
    if (text.length <= MAX_COOKIE_BYTES) return text;
    if (optional > 0) optional--;
    else count--;
  }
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
  if (response.status !== 200) return;
  // Parsing throws on a captive portal's page. The game may have stopped waiting, and stored a profile of its own.
  const restored = decodeURIComponent(await response.text());
  if (JSON.parse(restored) && localStorage.getItem(STORAGE_KEY) === null) localStorage.setItem(STORAGE_KEY, restored);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Restores a missing profile from IndexedDB, and then copies it there whenever its tokens change.
 * A browser takes seconds to put local storage on disk, so a crash in a first visit would lose the key to its game.
 */
export async function syncProfileCopy() {
  const opening = indexedDB.open(`${STORAGE_KEY} profile`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("profile");
  const database = finished(opening);
  const store = async () => (await database).transaction("profile", "readwrite", { durability: "strict" }).objectStore("profile");
  /** @type {string | undefined} */
  let copied;
  const copy = async () => {
    const tokens = JSON.stringify(storedDevice().identities);
    if (tokens === copied) return;
    copied = tokens;
    (await store()).put(localStorage.getItem(STORAGE_KEY), "latest");
  };
  addEventListener("profile-stored", () => copy().catch(console.warn));
  if (localStorage.getItem(STORAGE_KEY) !== null) return void database.catch(console.warn);
  const restored = await finished((await store()).get("latest"));
  if (restored && localStorage.getItem(STORAGE_KEY) === null) localStorage.setItem(STORAGE_KEY, restored);
}

// Gives the host what it needs of the browser. The build puts the program's bindings in front of this.

const ROWS = "rows";

/** No row's key is a number. */
const REVISION = 0;

/** Safari may never answer a request to open a database. */
const OPEN_PATIENCE_MS = 20_000;

/** A longer delay overflows, and fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A request may take a minute, and the time that its body needs at 80 kbit/s. */
const REQUEST_PATIENCE_MS = 60_000;
const SLOWEST_BYTES_PER_MS = 10;

let databaseName = "";

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(databaseName, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    setTimeout(() => reject(new Error("the database did not open")), OPEN_PATIENCE_MS);
  });

/**
 * Tries twice, because Safari drops the connections of a hidden tab.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(rows: IDBObjectStore) => () => T} work It makes the requests, and says how to read their results.
 * @returns {Promise<T>}
 */
function inTransaction(mode, work) {
  const attempt = async () => {
    connection ??= connect();
    const transaction = (await connection).transaction(ROWS, mode, { durability: "strict" });
    const result = work(transaction.objectStore(ROWS));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result();
  };
  return attempt().catch(() => {
    connection?.then((database) => database.close()).catch(() => {});
    connection = undefined;
    return attempt();
  });
}

/** `web/platform.rs` and `web/mod.rs` call these. */
const browser = {
  now: () => performance.now(),

  /** A timer may fire a little early. @param {number} at */
  async sleepUntil(at) {
    do await new Promise((resolve) => setTimeout(resolve, Math.min(Math.ceil(at - performance.now()), LONGEST_TIMER_MS)));
    while (performance.now() < at);
  },

  fill: (/** @type {Uint8Array<ArrayBuffer>} */ bytes) => crypto.getRandomValues(bytes),

  read: (/** @type {string[]} */ keys) =>
    inTransaction("readonly", (rows) => {
      const revision = rows.get(REVISION);
      const ranges = keys.map((key) => (key.endsWith("/") ? IDBKeyRange.bound(key, `${key}\uffff`) : key));
      const found = ranges.map((range) => [rows.getAllKeys(range), rows.getAll(range)]);
      return () => [
        revision.result ?? 0,
        found.flatMap(([keys, values]) => keys.result.map((key, index) => [key, values.result[index]])),
      ];
    }),

  commit: (/** @type {number} */ expected, /** @type {[string, Uint8Array | null][]} */ changes) =>
    inTransaction("readwrite", (rows) => {
      const revision = rows.get(REVISION);
      const isFirst = () => (revision.result ?? 0) === expected;
      revision.onsuccess = () => {
        if (!isFirst()) return;
        try {
          rows.put(expected + 1, REVISION);
          for (const [key, row] of changes) row ? rows.put(row, key) : rows.delete(key);
        } catch {
          rows.transaction.abort();
        }
      };
      return isFirst;
    }),

  /**
   * @param {string} method
   * @param {string} url
   * @param {[string, string][]} headers
   * @param {Uint8Array<ArrayBuffer>} body
   */
  async exchange(method, url, headers, body) {
    const timeLimit = new AbortController();
    setTimeout(() => timeLimit.abort(), REQUEST_PATIENCE_MS + body.length / SLOWEST_BYTES_PER_MS);
    const request = { method, headers, body: body.length ? body : null, signal: timeLimit.signal };
    const response = await fetch(url, { ...request, cache: "no-store", redirect: "error" });
    return [response.status, new Uint8Array(await response.arrayBuffer())];
  },

  tell: (/** @type {string} */ message, /** @type {Uint8Array<ArrayBuffer>} */ body) =>
    postMessage([message, body], { transfer: [body.buffer] }),

  complain: (/** @type {string} */ text) => console.error(text),

  /** A panic arrives here as a trap, after its message has been logged. @param {() => void} job */
  attempt(job) {
    try {
      job();
    } catch {}
  },
};

// The page starts another worker after any other failure, since the program cannot go on after a panic.
for (const name of ["error", "unhandledrejection"]) addEventListener(name, () => postMessage(null));

/** The first message brings the program, and the others wait for it. @type {Promise<unknown> | undefined} */
let started;

addEventListener("message", ({ data }) => {
  if (started) return void started.then(() => wasm_bindgen.receive(data[0], data[1]));
  databaseName = data.databaseName;
  Object.assign(self, { browser });
  started = wasm_bindgen({ module_or_path: new Response(data.program) });
});

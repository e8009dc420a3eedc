// Does what cannot wait for the modules: it checks the browser, begins to compile the program, and prepares the first
// paint. It keeps to ES5, so that every browser can parse it.
(function () {
  /** A tiny WebAssembly module that uses reference types, as the game does. */
  var USES_REFERENCES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  /** The colour of each look's table, as in `page.css`. @type {Record<string, string | undefined>} */
  var TABLES = { night: "#171936", felt: "#11503a", wood: "#ebd6b0" };

  /** A stored program has started by then, and painting the logo and the bar would only delay it. */
  var COVER_AFTER_MS = 800;

  var STORAGE_KEY = "flipshift ".concat(document.baseURI.replace(/\/$/, ""));

  function isRecent() {
    return (
      "WebAssembly" in window && WebAssembly.validate(new Uint8Array(USES_REFERENCES)) &&
      "TransformStream" in window && CSS.supports("overflow", "clip")
    );
  }

  /** @param {Response} response */
  function compile(response) {
    if (!response.ok) throw new Error("the server answered ".concat(String(response.status)));
    // Compiling needs exactly this type, which some file servers do not know.
    var headers = { "content-type": "application/wasm" };
    var isTyped = response.headers.get("content-type") === headers["content-type"];
    return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers: headers }));
  }

  /**
   * @param {string} id
   * @returns {import("./loader.js").Download}
   */
  function download(id) {
    var asking = fetch(/** @type {HTMLMetaElement} */ (document.getElementById(id)).content);
    var copy = asking.then(function (response) {
      return response.clone().body;
    });
    var compiled = asking.then(compile);
    Promise.all([copy, compiled]).catch(function () {});
    return { copy: copy, compiled: compiled };
  }

  /** `loader.js` takes the modules, and reports a failure. A room's board needs only the first. */
  function askForProgram() {
    var isInvited = location.href.slice(document.baseURI.length).indexOf("r/") === 0;
    var program = download("program");
    Object.assign(window, { moduleDownloads: isInvited ? { program: program } : { program: program, screens: download("screens") } });
  }

  function delayCover() {
    if (localStorage.getItem(STORAGE_KEY) === null) return;
    document.documentElement.setAttribute("data-returning", "");
    setTimeout(function () {
      document.documentElement.removeAttribute("data-returning");
    }, COVER_AFTER_MS);
  }

  /** Finds this tab's person as `profile.js` does. */
  function applyLook() {
    /** @type {import("./profile.js").Device} */
    var device = JSON.parse(localStorage.getItem(STORAGE_KEY) || "{}");
    var others = (device.others || []).filter(function (person) {
      return String(person.slot) === sessionStorage.getItem(STORAGE_KEY);
    });
    var person = others[0] || device.me;
    var look = String(person ? person.look : "");
    var table = TABLES[look];
    if (!table) return;
    document.documentElement.setAttribute("data-look", look);
    document.querySelectorAll("meta[name=theme-color]").forEach(function (meta) {
      meta.setAttribute("content", String(table));
    });
  }

  if (isRecent()) askForProgram();
  else document.documentElement.setAttribute("data-too-old", "");
  try {
    delayCover();
    applyLook();
  } catch (_) {
    // Storage is forbidden or damaged, so the device's colour scheme decides.
  }
})();

// Does what cannot wait for the modules: it checks the browser, asks for the program, and applies the player's look
// before the first paint. It keeps to ES5, so that every browser can parse it.
(function () {
  /** A tiny WebAssembly module that uses reference types, as the game does. */
  var USES_REFERENCES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  /** The colour of each look's table, as in `page.css`. @type {Record<string, string | undefined>} */
  var TABLES = { night: "#171936", felt: "#11503a", wood: "#ebd6b0" };

  function isRecent() {
    return (
      "WebAssembly" in window && WebAssembly.validate(new Uint8Array(USES_REFERENCES)) &&
      "TransformStream" in window && CSS.supports("overflow", "clip")
    );
  }

  /** @param {string} id */
  function askFor(id) {
    var asking = fetch(/** @type {HTMLMetaElement} */ (document.getElementById(id)).content);
    asking.catch(function () {});
    return asking;
  }

  /** `loader.js` takes the answers, and reports a failure. A room's board needs only the first module. */
  function askForProgram() {
    var isInvited = location.href.slice(document.baseURI.length).indexOf("r/") === 0;
    var program = askFor("program");
    Object.assign(window, { moduleResponses: isInvited ? { program: program } : { program: program, screens: askFor("screens") } });
  }

  /** Finds this tab's person as `profile.js` does. */
  function applyLook() {
    var key = "flipshift ".concat(document.baseURI.replace(/\/$/, ""));
    /** @type {import("./profile.js").Device} */
    var device = JSON.parse(localStorage.getItem(key) || "{}");
    var others = (device.others || []).filter(function (person) {
      return String(person.slot) === sessionStorage.getItem(key);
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
    applyLook();
  } catch (_) {
    // Storage is forbidden or damaged, so the device's colour scheme decides.
  }
})();

// Marks the page if the browser is too old. It keeps to ES5, so that every browser can parse it.
(function () {
  /** A tiny WebAssembly module that uses reference types, as the game does. */
  var USES_REFERENCES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  var isRecent =
    "WebAssembly" in window && WebAssembly.validate(new Uint8Array(USES_REFERENCES)) &&
    "TransformStream" in window && CSS.supports("overflow", "clip");
  if (!isRecent) document.documentElement.setAttribute("data-too-old", "");
})();

// Turns away a browser that is too old, in a language that every browser can read.
// @ts-check
(function () {
  /** A module with one function that takes a reference, as the game's do. */
  var USES_REFERENCES = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0];

  var isRecent =
    "WebAssembly" in window && WebAssembly.validate(new Uint8Array(USES_REFERENCES)) &&
    "TransformStream" in window && CSS.supports("overflow", "clip");
  if (!isRecent) document.documentElement.setAttribute("data-too-old", "");
})();

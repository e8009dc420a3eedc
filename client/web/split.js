// Loads `screens.wasm`, the part of the game that an invited guest's first board does not need.

import { lazyAsset } from "./assets.js";

/** @type {WebAssembly.Module | undefined} */
let early;

/** @type {(exports: WebAssembly.Exports) => void} */
export let programHasStarted;

/** @type {Promise<WebAssembly.Exports>} */
const program = new Promise((resolve) => {
  programHasStarted = resolve;
});

/** @param {WebAssembly.Module} module The loader has fetched it along with the program. */
export function useScreens(module) {
  early = module;
}

async function addScreens() {
  const compiling = early ?? lazyAsset("screens.wasm").then((file) => WebAssembly.compileStreaming(new Response(file)));
  await WebAssembly.instantiate(await compiling, { __wasm_split: await program });
}

/**
 * The crate `wasm_split_helpers` calls this, under the name that it makes of the module's.
 * @param {number} callback A function's place in the program's table.
 * @param {number} data
 */
export async function __wasm_split_load_screens(callback, data) {
  const isLoaded = await addScreens().then(() => true, (cause) => Boolean(console.warn(cause)));
  const table = /** @type {WebAssembly.Table} */ ((await program).__indirect_function_table);
  table.get(callback)(data, isLoaded);
}

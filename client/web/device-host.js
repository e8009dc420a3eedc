// Starts the worker in which this tab is its own host.

import { lazyAsset } from "./assets.js";

/**
 * The worker is made from a blob, so that it also starts on plain HTTP with no network.
 * @param {string} databaseName
 * @param {(message: string, body: Uint8Array) => void} hear
 * @param {() => void} fail It is called once if the worker cannot start or has crashed. Nothing is heard after it.
 * @returns {(message: string, body: Uint8Array<ArrayBuffer>) => void} Sends a message, and gives its body away.
 */
export function startDeviceHost(databaseName, hear, fail) {
  const starting = Promise.all([lazyAsset("host.js"), lazyAsset("host.wasm")]).then(([script, program]) => {
    const worker = new Worker(URL.createObjectURL(script));
    const stop = () => {
      worker.onerror = worker.onmessage = null;
      worker.terminate();
      fail();
    };
    worker.onerror = stop;
    worker.onmessage = ({ data }) => (data ? hear(data[0], data[1]) : stop());
    worker.postMessage({ databaseName, program });
    return worker;
  });
  const started = starting.catch(() => void fail());
  return (message, body) => void started.then((worker) => worker?.postMessage([message, body], [body.buffer]));
}

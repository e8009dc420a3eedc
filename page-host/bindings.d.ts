// What the build puts in front of `worker.js`.

declare const wasm_bindgen: {
  (options: { module_or_path: Response }): Promise<unknown>;
  receive(message: string, body: Uint8Array): void;
};

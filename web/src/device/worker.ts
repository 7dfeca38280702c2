// Starts the engine in a Web Worker. From then on, Go takes the messages.

import type { FromWorker } from "./messages";

/** Go's wasm_exec.js stands before this script. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

async function run(gzipped: ArrayBuffer): Promise<void> {
  const go = new Go();
  // WebKit cannot read a Blob in the worker of a single file.
  const module = new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip")));
  const { instance } = await WebAssembly.instantiate(await module.arrayBuffer(), go.importObject);
  await go.run(instance);
}

self.onmessage = async ({ data }: MessageEvent<ArrayBuffer>): Promise<void> => {
  const cause = await run(data).then(() => "exit", String);
  postMessage({ type: "stopped", id: 0, json: JSON.stringify(cause) } satisfies FromWorker);
};

// The script of one Web Worker. Its first message is the compiled program, web/worker.

import "../../wasm_exec.js";
import type { FromWorker, ToWorker } from "./workers";

declare global {
  /** Set by Go. A string is an error. */
  var computeBlock: (document: string, block: number) => Uint8Array | string;
}

let started: Promise<void>;

async function start(module: WebAssembly.Module): Promise<void> {
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  if (data instanceof WebAssembly.Module) {
    started = start(data);
    return;
  }
  // A Go program that has crashed returns nothing the first time, and throws after that.
  const answer = await started.then(() => computeBlock(data.document, data.block)).catch(() => null);
  postMessage((answer ?? null) satisfies FromWorker);
};

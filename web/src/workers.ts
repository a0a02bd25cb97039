// Runs an experiment's blocks in Web Workers. They are started from a blob,
// which works from file:// and in a sandbox, where a URL does not.

import { compile } from "./loader";

/** The bundled text of worker.ts, which the site builder supplies. */
declare const WORKER_SCRIPT: string;

export type ToWorker = WebAssembly.Module | { document: string; block: number };

let program: Promise<WebAssembly.Module> | undefined;
let idle: Worker[] = [];
let script: string | undefined;

/** Gets workers ready, and may be called ahead of need. */
export async function warmWorkers(): Promise<void> {
  program ??= compile("worker");
  const module = await program.catch((error: unknown) => {
    program = undefined;
    throw error;
  });
  script ??= URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  while (idle.length < Math.min(navigator.hardwareConcurrency || 2, 8)) {
    const worker = new Worker(script);
    worker.onerror = (): void => {
      idle = idle.filter((other) => other !== worker);
    };
    worker.postMessage(module);
    idle.push(worker);
  }
}

export function runExperiment(document: string, blocks: number, deliver: (block: Uint8Array | string) => void): () => void {
  const busy = new Set<Worker>();
  let next = 0;
  let cancelled = false;

  function fail(cause: string): void {
    if (!cancelled) deliver(`the experiment could not run: ${cause}`);
  }

  function feed(worker: Worker): void {
    if (next < blocks) {
      busy.add(worker);
      worker.postMessage({ document, block: next++ } satisfies ToWorker);
    } else {
      busy.delete(worker);
      idle.push(worker);
    }
  }

  // Workers take every core, so the screen first gets a moment to show that they are starting.
  Promise.all([warmWorkers(), new Promise((resolve) => setTimeout(resolve, 60))])
    .then(() => {
      for (const worker of cancelled ? [] : idle.splice(0)) {
        worker.onerror = (event: Event): void => fail((event as ErrorEvent).message || "this site's content security policy needs worker-src blob:");
        worker.onmessage = ({ data }: MessageEvent<Uint8Array | string>): void => {
          feed(worker);
          if (!cancelled) deliver(data);
        };
        feed(worker);
      }
    })
    .catch((error: unknown) => fail(String(error)));

  return (): void => {
    cancelled = true;
    for (const worker of busy) worker.terminate();
  };
}

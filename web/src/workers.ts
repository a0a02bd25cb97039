// Runs an experiment's blocks in Web Workers. They are started from a blob,
// which works from file:// and in a sandbox, where a URL does not.

import { compile, DownloadError } from "./loader";

/** The bundled text of worker.ts, which the site builder supplies. */
declare const WORKER_SCRIPT: string;

export type ToWorker = WebAssembly.Module | { document: string; block: number };

/** A block of results, what is wrong with the document, or null if the worker has crashed. */
export type FromWorker = Uint8Array | string | null;

const crashed = "the experiment stopped, perhaps for lack of memory; close other tabs, or try a smaller world";
const forbidden = "the experiment could not start its workers; this site's content security policy needs worker-src blob:";

function explain(error: unknown): string {
  if (error instanceof DownloadError)
    return `the experiment's program could not be downloaded: ${error.message}. Check the connection, and run it again`;
  return error instanceof DOMException && error.name === "SecurityError" ? forbidden : crashed;
}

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

  function stop(): void {
    cancelled = true;
    for (const worker of busy) worker.terminate();
  }

  function fail(message: string): void {
    if (cancelled) return;
    stop();
    deliver(message);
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

  function employ(worker: Worker): void {
    // A script that throws raises an ErrorEvent, and one that may not load raises a plain Event.
    worker.onerror = (event: Event): void => fail(event instanceof ErrorEvent ? crashed : forbidden);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if (cancelled) return;
      if (data === null) {
        fail(crashed);
        return;
      }
      feed(worker);
      deliver(data);
    };
    feed(worker);
  }

  function begin(): void {
    if (cancelled) return;
    if (idle.length === 0) fail(forbidden); // each has already failed to load
    for (const worker of idle.splice(0)) employ(worker);
  }

  // Workers take every core, so the screen first gets a moment to show that they are starting.
  const moment = new Promise((resolve) => setTimeout(resolve, 60));
  Promise.all([warmWorkers(), moment]).then(begin, (error: unknown) => fail(explain(error)));
  return stop;
}

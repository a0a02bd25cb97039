// Fetches and compiles the two programs. They are stored gzipped and inflated
// here, because hosts cannot be relied on to compress or to know their type.

import { byId } from "./dom";

export type Program = "app" | "worker";

/** A download that failed. Its message is written for the user, which a browser's own is not. */
export class DownloadError extends Error {}

/** Compiles a file beside the page, or in the single-file build the base64 text of an element. */
export async function compile(program: Program, onProgress?: (share: number) => void): Promise<WebAssembly.Module> {
  const holder = byId(`program-${program}`);
  const { src, size } = holder.dataset;

  async function attempt(cache: RequestCache): Promise<WebAssembly.Module> {
    const response = await fetch(src ?? `data:application/gzip;base64,${holder.textContent}`, { cache }).catch(() => undefined);
    if (response && !response.ok) throw new DownloadError(`the server answered ${response.status} for ${src}`);
    if (!response?.body)
      throw new DownloadError(src ? "the server could not be reached" : "this file is damaged, or its host forbids data: addresses");
    try {
      return await inflateAndCompile(response.body, (received) => onProgress?.(received / Number(size)));
    } catch (error) {
      if (error instanceof WebAssembly.CompileError || error instanceof RangeError) throw error;
      throw new DownloadError(`${src ?? "this file"} arrived damaged or cut short`);
    }
  }

  // A file's name holds a digest of its contents, so a cached copy is never out of date.
  // But the cache may hold an error in its place, which only a fresh download replaces.
  return attempt("force-cache").catch(() => attempt("reload"));
}

function inflateAndCompile(body: ReadableStream<Uint8Array<ArrayBuffer>>, onProgress: (bytes: number) => void): Promise<WebAssembly.Module> {
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller): void {
      received += chunk.length;
      onProgress(received);
      controller.enqueue(chunk);
    },
  });
  const inflated = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(inflated, { headers: { "content-type": "application/wasm" } }));
}

/** Says what this browser lacks, or returns "". */
export function missingFeature(): string {
  if (typeof WebAssembly === "undefined" || typeof DecompressionStream === "undefined") {
    return "This browser is too old, or has WebAssembly switched off. Any current Chrome, Edge, Firefox or Safari will do.";
  }
  try {
    new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
  } catch {
    return "This site's content security policy forbids WebAssembly. Its script-src needs 'wasm-unsafe-eval'.";
  }
  return "";
}

/** Says why the program stopped or never started, in terms of what to do. */
export function explain(error: unknown, loaded: boolean): string {
  if (loaded && !document.createElement("canvas").getContext("webgl2")) {
    return "This browser has WebGL 2 switched off or cannot use the graphics card. Turn on hardware acceleration, or try another browser.";
  }
  if (loaded) return "Something went wrong inside the program. Your work was saved: reload the page to get it back.";
  if (!(error instanceof DownloadError))
    return "This browser could not start the program, perhaps for lack of memory. Close other tabs, and reload the page.";
  if (!byId("program-app").dataset.src) return `The program could not be read: ${error.message}. Get a new copy of the file.`;
  if (location.protocol === "file:")
    return "A browser will not load this page's files straight from disk. Open playground.html, which needs no others.";
  if (origin === "null") return "A sandboxed frame may not load this page's files. Embed playground.html, which needs no others.";
  return `The program could not be downloaded: ${error.message}. Check the connection and that every file of the site was uploaded, then reload the page.`;
}

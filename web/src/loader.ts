// Fetches and compiles the two programs. They are stored gzipped and inflated
// here, because hosts cannot be relied on to compress or to know their type.

export type Program = "app" | "worker";

/** A file beside the page, or in the single-file build the base64 text of an element. */
async function open(program: Program): Promise<{ body: ReadableStream<Uint8Array<ArrayBuffer>>; size: number }> {
  const holder = document.getElementById(`program-${program}`);
  const { src, size } = holder?.dataset ?? {};
  // A file's name holds a digest of its contents, so any cached copy is right.
  const response = await fetch(src ?? `data:application/gzip;base64,${holder?.textContent}`, { cache: "force-cache" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status} for ${src}`);
  return { body: response.body, size: Number(size) };
}

export async function compile(program: Program, onProgress?: (share: number) => void): Promise<WebAssembly.Module> {
  const { body, size } = await open(program);
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, controller): void {
      received += chunk.length;
      onProgress?.(received / size);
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
  const cause = error instanceof Error ? error.message : String(error);
  if (loaded && !document.createElement("canvas").getContext("webgl2")) {
    return "This browser has WebGL 2 switched off or cannot use the graphics card. Turn on hardware acceleration, or try another browser.";
  }
  if (loaded) return "Something went wrong inside the program. Your work was saved: reload the page to get it back.";
  if (location.protocol === "file:")
    return "A browser will not load this page's files straight from disk. Open playground.html, which needs no others.";
  if (origin === "null") return "A sandboxed frame may not load this page's files. Embed playground.html, which needs no others.";
  return `The program could not be downloaded (${cause}). Check the connection, and that every file of the site was uploaded.`;
}

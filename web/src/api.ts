// window.playground, and the same commands by postMessage for a host page.

import { framed } from "./platform";

export interface Playground {
  /** Resolves once the first frame is drawn, and rejects with the reason if it never will be. */
  ready: Promise<void>;
  call(command: string, args?: object): Promise<unknown>;
}

declare global {
  var playground: Playground;
}

/** Nothing private is ever sent: a frame holds only what its host opened in it. */
export function tellHost(message: object): void {
  if (framed) parent.postMessage({ playground: 1, ...message }, "*");
}

export function listenToHost(): void {
  addEventListener("message", async ({ source, data }: MessageEvent) => {
    if (!framed || source !== parent || data?.playground !== 1 || !("command" in data)) return;
    try {
      tellHost({ id: data.id, result: await playground.call(data.command, data.args) });
    } catch (error) {
      tellHost({ id: data.id, error: error instanceof Error ? error.message : String(error) });
    }
  });
}

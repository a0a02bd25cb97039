// Decides when Go runs. Ebitengine asks for frames for ever, which costs a tenth
// of a core even when nothing moves, so its requests are held until one is wanted.

import type { Engine } from "./bridge";

/** Returns a function that queues one run of a slice. Messages are not throttled as timers are, and leave room for input between slices. */
function soon(slice: () => void): () => void {
  const channel = new MessageChannel();
  let queued = false;
  channel.port1.onmessage = (): void => {
    queued = false;
    slice();
  };
  return (): void => {
    if (!queued) channel.port2.postMessage(null);
    queued = true;
  };
}

export class Frames {
  private held: FrameRequestCallback | undefined;
  private wanted = true;
  private requested = false;
  private visible = true;
  private lastFrame = 0;
  private readonly request = requestAnimationFrame.bind(window);

  private readonly work = soon(() => {
    this.engine()?.work();
    this.refresh();
    if (this.engine()?.busy()) this.work();
    else this.wake();
  });

  private readonly hurry = soon(() => {
    // The limit leaves software graphics a core to draw with, and stops this when frames stop out of sight.
    if (performance.now() - this.lastFrame < 40 && this.engine()?.hurry()) this.hurry();
  });

  constructor(
    private readonly engine: () => Engine | undefined,
    private readonly refresh: () => void,
  ) {}

  /** Runs something that will keep the requestAnimationFrame it finds. */
  lend(start: () => void): void {
    const own = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback: FrameRequestCallback): number => {
      this.held = callback;
      this.schedule();
      return 0;
    };
    start();
    window.requestAnimationFrame = own;
  }

  /** Asks for a frame, because something may have changed. */
  wake(): void {
    this.wanted = true;
    this.schedule();
    if (this.engine()?.busy()) this.work();
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    this.wake();
  }

  private schedule(): void {
    if (!this.held || !this.wanted || !this.visible || this.requested) return;
    this.requested = true;
    this.request((time) => {
      const frame = this.held;
      this.held = undefined;
      this.wanted = this.requested = false;
      frame?.(time);
      this.refresh();
      // A job gets the processor to itself, and the board is painted when it ends.
      const engine = this.engine();
      this.lastFrame = performance.now();
      if (engine?.busy()) this.work();
      else if (engine && !engine.resting()) {
        this.wake();
        this.hurry();
      }
    });
  }
}

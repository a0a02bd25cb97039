// Decides when Go runs. Ebitengine asks for frames for ever, which costs a tenth
// of a core even when nothing moves, so its requests are held until one is wanted.

import type { Engine } from "./bridge";

export class Frames {
  private held: FrameRequestCallback | undefined;
  private wanted = true;
  private requested = false;
  private working = false;
  private visible = true;
  private readonly request = requestAnimationFrame.bind(window);
  private hurrying = false;
  private lastFrame = 0;
  private readonly channel = new MessageChannel();
  private readonly spareTime = new MessageChannel();

  constructor(
    private readonly engine: () => Engine | undefined,
    private readonly refresh: () => void,
  ) {
    // Messages are not throttled as timers are, and leave room for input between slices.
    this.channel.port1.onmessage = (): void => {
      this.working = false;
      this.engine()?.work();
      this.refresh();
      if (this.engine()?.busy()) this.work();
      else this.wake();
    };
    this.spareTime.port1.onmessage = (): void => {
      this.hurrying = false;
      // The limit leaves software graphics a core to draw with, and stops this when frames stop out of sight.
      if (performance.now() - this.lastFrame < 40 && this.engine()?.hurry()) this.hurry();
    };
  }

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

  private work(): void {
    if (!this.working) this.channel.port2.postMessage(null);
    this.working = true;
  }

  private hurry(): void {
    if (!this.hurrying) this.spareTime.port2.postMessage(null);
    this.hurrying = true;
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

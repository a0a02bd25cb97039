// Fits Ebitengine's canvas into the page, and gives Go the stage's input.
// Ebitengine's own listeners would trap Tab, block scrolling and lose short
// taps, so no event is let through to them.

import type { Engine, PointerPhase } from "./bridge";
import { byId } from "./dom";
import { commitTyping } from "./typing";

const stage = byId("stage");
let size = { width: 0, height: 0, density: 1, inSight: 0 };

/** Ebitengine sizes its canvas from the body, at the pixel ratio that it first saw. */
export function adoptCanvas(): void {
  const firstDensity = devicePixelRatio;
  const asBody = (side: "width" | "height"): PropertyDescriptor => ({
    get: (): number => (Math.round(size[side] * size.density) + 0.01) / firstDensity,
  });
  Object.defineProperties(document.body, { clientWidth: asBody("width"), clientHeight: asBody("height") });
  const canvas = document.querySelector("body > canvas");
  if (!canvas) throw new Error("Ebitengine made no canvas");
  for (const styled of [canvas, document.body, document.documentElement]) styled.removeAttribute("style");
  canvas.removeAttribute("tabindex");
  stage.prepend(canvas);
}

/** Tells Go the stage's size, and reports whether that has changed. */
export function measure(engine: Engine): boolean {
  const box = stage.getBoundingClientRect();
  const density = devicePixelRatio;
  const snap = (length: number): number => Math.max(1, Math.floor(length * density)) / density;
  // The style sheet says how much of the stage a short screen shows, as its least height.
  const inSight = Number.parseFloat(getComputedStyle(byId("stage-area")).minHeight) || 0;
  const now = { width: snap(box.width), height: snap(box.height), density, inSight };
  if (JSON.stringify(now) === JSON.stringify(size)) return false;
  size = now;
  engine.resize(now.width, now.height, density, inSight);
  // Whole device pixels keep it sharp. Ebitengine watches the canvas, and follows.
  stage.style.setProperty("--canvas-width", `${now.width}px`);
  stage.style.setProperty("--canvas-height", `${now.height}px`);
  return true;
}

export function stageCorner(): { x: number; y: number } {
  return stage.getBoundingClientRect();
}

function place(event: { clientX: number; clientY: number }): [number, number] {
  const corner = stageCorner();
  return [event.clientX - corner.x, event.clientY - corner.y];
}

export type Act = (action: (engine: Engine) => void) => void;

export function listenToStage(act: Act, framed: boolean): void {
  for (const type of ["mousedown", "mouseup", "mousemove", "wheel", "touchstart", "touchend", "touchmove", "contextmenu", "dragover", "drop"]) {
    stage.addEventListener(type, (event) => event.stopPropagation(), { capture: true, passive: true });
  }
  const phases: Record<string, PointerPhase> = {
    pointerdown: "down",
    pointermove: "move",
    pointerup: "up",
    pointercancel: "cancel",
    pointerleave: "leave",
  };
  for (const [type, phase] of Object.entries(phases)) {
    stage.addEventListener(type, (raw) => {
      const event = raw as PointerEvent;
      const touch = event.pointerType === "touch";
      if (phase === "leave" && touch) return;
      if (phase === "down") commitTyping();
      if (phase === "down" && event.isTrusted) stage.setPointerCapture(event.pointerId);
      // A fast stroke's corners are in the events that the browser merged.
      const merged = phase === "move" && event.buttons ? event.getCoalescedEvents?.() : undefined;
      act((engine) => {
        for (const part of merged?.length ? merged : [event]) engine.pointer(phase, event.pointerId, ...place(part), event.button > 0, touch, 0);
      });
    });
  }

  const active = { capture: true, passive: false };
  stage.addEventListener(
    "touchstart",
    (event) =>
      act((engine) => {
        const first = event.touches[0];
        if (first && engine.onBoard(...place(first)) && (engine.captures() || event.touches.length > 1)) event.preventDefault();
      }),
    active,
  );
  // A tap can open a card under the finger, which the click that follows a tap would then press.
  stage.addEventListener(
    "touchend",
    (event) => {
      if (!event.cancelable) return;
      event.preventDefault();
      stage.focus({ preventScroll: true });
    },
    active,
  );
  stage.addEventListener(
    "wheel",
    (event) =>
      act((engine) => {
        // A plain wheel zooms only where there is nothing else for it to scroll.
        const scrolls = framed || document.documentElement.scrollHeight > innerHeight + 1;
        if ((scrolls && !event.ctrlKey) || !engine.onBoard(...place(event))) return;
        event.preventDefault();
        const pixelsInNotch = event.ctrlKey && Math.abs(event.deltaY) < 50 ? 25 : 120;
        engine.pointer("wheel", 0, ...place(event), false, false, event.deltaMode ? Math.sign(event.deltaY) : event.deltaY / pixelsInNotch);
      }),
    active,
  );
  stage.addEventListener("contextmenu", (event) => event.preventDefault(), true);
}

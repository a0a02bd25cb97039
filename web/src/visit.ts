// Says which entry of the browser's history this is, and where a frame stands.
// Both are kept in the entry itself, which outlives a reload and comes back with Back.

import type { Frame } from "./bridge";

interface Visit {
  id: string;
  frame: Frame;
}

let place: Frame | undefined;

/** A frame that reloads itself gets its own address as the referrer, so the first answer is the one to keep. */
export function framePlace(): Frame {
  place ??= (history.state as Visit | null)?.frame ?? findFrame();
  return place;
}

export function visitID(): string {
  const known = (history.state as Visit | null)?.id;
  if (known) return known;
  const visit: Visit = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), frame: framePlace() };
  history.replaceState(visit, "");
  return visit.id;
}

function findFrame(): Frame {
  const position: number[] = [];
  for (let inner: Window = window; inner !== inner.parent; inner = inner.parent) position.push(framesOf(inner.parent).indexOf(inner));
  const framed = position.length > 0;
  return {
    hostOrigin: location.ancestorOrigins?.[0] ?? "",
    referrer: framed ? document.referrer : "",
    name: window.name,
    position: position.join(),
    twins: framed ? framesOf(parent).slice(0, position[0]).filter(isTwin).length : 0,
  };
}

function framesOf(host: Window): Window[] {
  return Array.from({ length: host.length }, (_, index) => host[index] as Window);
}

/** Reading another origin's frame throws, and such a frame is no twin. */
function isTwin(other: Window): boolean {
  try {
    return other.location.href === location.href && other.name === window.name;
  } catch {
    return false;
  }
}

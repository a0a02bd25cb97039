// Gives Go the shortcuts and pastes. A frame hears keys only while it has the focus, so an embed takes none of its host's.

import { byId } from "./dom";
import type { Act } from "./stage";
import { isTyping } from "./typing";

/** The control that has the focus only because it was clicked, and not because the keyboard went to it. */
let clicked: Element | null = null;

function belongsToTarget({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || target === clicked) return false;
  if (target.matches("select")) return true; // letters find an option
  if (key !== " ") return false;
  const scrolls = target === document.body && document.documentElement.scrollHeight > innerHeight + 1;
  return scrolls || target.matches("button, [type=checkbox]");
}

/** Behind a dialog, a key or a paste would change the work unseen. */
function isForApp(event: Event): boolean {
  return !isTyping(event.target) && byId("dialog").childElementCount === 0;
}

export function listenToKeys(act: Act): void {
  addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? target.closest("button, select, input") : null;
  });
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = null;
    const ctrl = event.ctrlKey || event.metaKey;
    const alt = event.altKey && !event.getModifierState("AltGraph");
    if (alt || !isForApp(event) || (!ctrl && belongsToTarget(event))) return;
    const name = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    act((engine) => {
      if (engine.key(name, ctrl, event.shiftKey, event.target === byId("stage"))) event.preventDefault();
    });
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (text && isForApp(event)) act((engine) => engine.importText(text));
  });
}

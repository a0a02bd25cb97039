// Keeps real HTML controls in step with the tree that Go describes. Elements
// are reused from one tree to the next, so that focus and typing survive.

import type { Control } from "./bridge";
import { setAttribute } from "./dom";

/** Reports a control.Event. */
export type Send = (id: string, value: string, how?: { slid?: boolean; live?: boolean; putBack?: boolean }) => void;

export interface View {
  root: HTMLElement;
  show(control: Control): void;
}

export interface Context {
  send: Send;
  /** Makes a list of views inside an element. */
  list(parent: HTMLElement): (controls: Control[]) => void;
}

export type Maker = (first: Control, context: Context) => View;

/** A container has no id of its own, so it goes by its first control's. */
function firstId(control: Control): string | undefined {
  return control.id ?? control.children?.map(firstId).find(Boolean);
}

const revealedWords = new WeakMap<View, string | null>();

function revealIfNew(view: View, control: Control): void {
  const words = control.reveal ? view.root.textContent : null;
  const isNew = words !== null && words !== revealedWords.get(view);
  revealedWords.set(view, words);
  // A frame that is not in use must not scroll its host.
  if (!isNew || !document.hasFocus()) return;
  // Once the rest of the tree is shown: as much of its card as fits, and then the words themselves.
  queueMicrotask(() => {
    view.root.closest(".card")?.scrollIntoView({ block: "nearest" });
    view.root.scrollIntoView({ block: "nearest" });
  });
}

export function renderer(makers: Record<string, Maker>, send: Send): Context {
  const context: Context = { send, list };

  function make(control: Control): View {
    const maker = makers[control.kind];
    if (!maker) throw new Error(`no way to show a ${control.kind}`);
    return maker(control, context);
  }

  function list(parent: HTMLElement): (controls: Control[]) => void {
    let views = new Map<string, View>();
    return (controls: Control[]): void => {
      const next = new Map<string, View>();
      for (const control of controls) {
        let key = `${control.kind} ${control.style === "bare"} ${firstId(control)}`;
        while (next.has(key)) key += "+";
        const view = views.get(key) ?? make(control);
        setAttribute(view.root, "class", [control.kind, control.style, control.grow && "grow", control.reveal && "reveal"].filter(Boolean).join(" "));
        next.set(key, view);
      }
      for (const [key, view] of views) if (!next.has(key)) view.root.remove();
      views = next;
      [...next.values()].forEach((view, index) => {
        if (parent.children[index] !== view.root) parent.insertBefore(view.root, parent.children[index] ?? null);
        const control = controls[index] as Control;
        view.show(control);
        revealIfNew(view, control);
      });
    };
  }

  return context;
}

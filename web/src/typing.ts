// What was typed is what is used: text goes to Go before anything else does, and
// sending it cannot move a control from under the click that it came before.

import type { Control } from "./bridge";
import { element, setAttribute, setText } from "./dom";
import type { Send } from "./render";

/** Sends the text of the field that has some unsent. */
let sendUnsent: (() => void) | undefined;

export function commitTyping(): void {
  const send = sendUnsent;
  sendUnsent = undefined;
  send?.();
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");
}

export interface Typing {
  /** Says why Go refused the text. It belongs beside the input. */
  refusal: HTMLElement;
  show(control: Control): void;
}

/** Sends typed text on Enter or leaving, and then shows whatever Go made of it. */
export function typing(input: HTMLInputElement | HTMLTextAreaElement, id: string, send: Send): Typing {
  const [message, button] = [element("span"), element("button", "button", "Put back")];
  const refusal = element("div", "refusal", message, button);
  let shown: Control = { kind: "field" };

  function showValue(): void {
    const value = shown.value ?? "";
    if (sendUnsent !== commit && input.value !== value) input.value = value;
  }

  function commit(): void {
    const text = input.value;
    if (text === (shown.value ?? "") && !shown.refusal) return;
    send(id, text);
    // Go may have read the text as the value that it had, and then it has no change to show.
    if (held) afterHold = showValue;
    else showValue();
  }

  function putBack(): void {
    sendUnsent = undefined;
    if (shown.refusal) send(id, "", { putBack: true });
    showValue();
  }

  input.autocomplete = "off";
  input.spellcheck = false;
  input.oninput = (): void => {
    sendUnsent = commit;
  };
  input.onblur = commitTyping;
  input.onfocus = (): void => {
    if (input.readOnly) input.select();
  };
  input.onkeydown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Enter" && input instanceof HTMLInputElement) {
      sendUnsent = commit;
      commitTyping();
    }
    // In a dialog, Escape goes on to close it, which sends the text.
    if (event.key === "Escape" && (shown.refusal || (sendUnsent === commit && !input.closest("dialog")))) {
      event.preventDefault();
      putBack();
    }
  };

  message.id = `refusal-${id}`;
  message.role = "alert";
  // The keyboard has Escape for this, and the focus stays in the field.
  button.tabIndex = -1;
  button.title = "Go back to the value in use. Key: Escape";
  button.onmousedown = (event: MouseEvent): void => event.preventDefault();
  button.onclick = putBack;

  return {
    refusal,
    show(control: Control): void {
      const reminded = (control.refusal?.reminders ?? 0) > (shown.refusal?.reminders ?? 0);
      const refused = control.refusal && !shown.refusal;
      shown = control;
      input.readOnly = control.style === "readonly";
      setAttribute(input, "placeholder", control.placeholder);
      setAttribute(input, "aria-invalid", control.refusal && "true");
      setAttribute(input, "aria-describedby", control.refusal ? message.id : `help-${id}`);
      input.style.setProperty("--length", `${control.value?.length ?? 0}ch`);
      refusal.hidden = !control.refusal;
      setText(message, control.refusal?.message);
      showValue();
      if (reminded) input.focus();
      if (reminded || refused) refusal.scrollIntoView({ block: "nearest" });
    },
  };
}

let held = false;
let afterHold: (() => void) | undefined;

/** While this is so, changes wait, for a press is under way that may have ended some typing. */
export function layoutIsHeld(): boolean {
  return held;
}

/** A tap's click can come this many milliseconds after the finger lifts. */
const slowestClick = 400;

/** Holds the layout from such a press to its click. */
export function holdLayoutForClicks(refresh: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function letGo(): void {
    clearTimeout(timer);
    held = false;
    refresh();
    afterHold?.();
    afterHold = undefined;
  }
  function letGoAfter(delay: number): void {
    if (!held && !afterHold) return;
    clearTimeout(timer);
    timer = setTimeout(letGo, delay);
  }
  function hold(): void {
    clearTimeout(timer);
    held ||= isTyping(document.activeElement) || document.querySelector("[aria-invalid]") !== null;
  }
  addEventListener("pointerdown", hold, true);
  addEventListener("pointerup", () => letGoAfter(slowestClick), true);
  for (const type of ["click", "pointercancel", "contextmenu", "keydown"]) addEventListener(type, () => letGoAfter(0), true);
  // A slider, list or check box has its press once it changes, and shows Go's answer at once.
  addEventListener(
    "input",
    () => {
      held = false;
    },
    true,
  );
}

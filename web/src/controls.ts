// Views that people operate.

import type { Control } from "./bridge";
import { element, icon, setAttribute, setText } from "./dom";
import type { Context, Maker, View } from "./render";
import { typing } from "./typing";

function button({ id = "" }: Control, { send }: Context): View {
  const [glyph, label] = [icon(), element("span")];
  const root = element("button", "", glyph.svg, label);
  root.id = `control-${id}`;
  root.onclick = (): void => send(id, "");
  return {
    root,
    show(control: Control): void {
      glyph.show(control.icon, control.color);
      setText(label, control.label);
      setAttribute(root, "title", control.help);
      setAttribute(root, "aria-pressed", control.kind === "toggle" ? String(control.on === true) : undefined);
      // Unlike the disabled attribute, this lets Undo keep the focus when it runs out.
      setAttribute(root, "aria-disabled", control.disabled ? "true" : undefined);
    },
  };
}

type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Gives inputs a name and a line of help. The first is the one that the label is for. */
function labelled(first: Control, inputs: Input[], body: HTMLElement[], update: (control: Control) => void): View {
  const [label, help] = [element("label"), element("small")];
  label.htmlFor = `control-${first.id}`;
  help.id = `help-${first.id}`;
  inputs.forEach((input, index) => {
    input.id = index === 0 ? label.htmlFor : `${label.htmlFor}-number`;
    input.setAttribute("aria-describedby", help.id);
  });
  const root = element("div", "", label, ...body, help);
  return {
    root,
    show(control: Control): void {
      setText(label, control.label);
      setText(help, control.help);
      setAttribute(root, "title", control.style === "bare" || control.style === "cell" ? control.help : undefined);
      for (const input of inputs) input.disabled = control.disabled === true;
      update(control);
    },
  };
}

function field(first: Control, { send }: Context): View {
  const input = element(first.kind === "area" ? "textarea" : "input");
  const { refusal, show } = typing(input, first.id ?? "", send);
  return labelled(first, [input], [input, refusal], show);
}

function check(first: Control, { send }: Context): View {
  const input = Object.assign(element("input"), { type: "checkbox" });
  let on = false;
  input.onchange = (): void => {
    send(first.id ?? "", String(input.checked));
    input.checked = on;
  };
  return labelled(first, [input], [input], (control) => {
    on = control.on === true;
    input.checked = on;
  });
}

function choice(first: Control, { send }: Context): View {
  const select = element("select");
  let listed = "";
  let value = "";
  select.onchange = (): void => {
    send(first.id ?? "", select.value);
    select.value = value;
  };
  return labelled(first, [select], [select], (control) => {
    const options = control.options ?? [];
    const relisted = listed !== JSON.stringify(options);
    if (relisted) {
      listed = JSON.stringify(options);
      select.replaceChildren();
      let parent: HTMLElement = select;
      options.forEach((option, index) => {
        if (option.group !== options[index - 1]?.group) {
          parent = option.group ? select.appendChild(Object.assign(element("optgroup"), { label: option.group })) : select;
        }
        parent.append(new Option(option.label, option.value));
      });
    }
    // Setting it needlessly would disturb an open list.
    if (relisted || value !== (control.value ?? "")) select.value = value = control.value ?? "";
  });
}

function slider(first: Control, { send }: Context): View {
  const id = first.id ?? "";
  const range = Object.assign(element("input"), { type: "range" });
  const [number, reading, ticks] = [element("input"), element("span", "reading"), element("span", "ticks")];
  const typed = typing(number, id, send);
  const bare = first.style === "bare";
  let held = false;
  let position = 0;
  let marks = "";
  number.inputMode = "decimal";
  range.oninput = (): void => {
    held = true;
    send(id, range.value, { slid: true, live: true });
  };
  range.onchange =
    range.onblur =
    range.onpointercancel =
      (): void => {
        if (!held) return;
        held = false;
        send(id, range.value, { slid: true });
        range.valueAsNumber = position;
      };
  range.onpointerup = range.onchange;
  const track = element("span", "track", range, ticks);
  return labelled(first, bare ? [range] : [range, number], bare ? [track, reading] : [track, number, typed.refusal], (control) => {
    setAttribute(range, "max", String(control.steps ?? 1));
    setAttribute(range, "aria-valuetext", control.value);
    setAttribute(number, "aria-label", `${control.label}, as a number`);
    position = control.position ?? 0;
    if (!held) range.valueAsNumber = position;
    setText(reading, control.value);
    typed.show(control);
    if (marks === String(control.marks)) return;
    marks = String(control.marks);
    ticks.replaceChildren(
      ...(control.marks ?? []).map((share) => {
        const tick = element("i");
        tick.style.left = `${100 * share}%`;
        return tick;
      }),
    );
  });
}

function tabs({ id = "" }: Control, { send }: Context): View {
  const root = element("div");
  root.role = "group";
  return {
    root,
    show({ options = [], value, label = "" }: Control): void {
      root.ariaLabel = label;
      while (root.children.length > options.length) root.lastChild?.remove();
      options.forEach((option, index) => {
        const tab = (root.children[index] ?? root.appendChild(element("button"))) as HTMLElement;
        tab.onclick = (): void => send(id, option.value);
        setText(tab, option.label);
        setAttribute(tab, "aria-pressed", String(option.value === value));
      });
    },
  };
}

export const controls: Record<string, Maker> = { button, toggle: button, check, choice, tabs, field, area: field, slider };

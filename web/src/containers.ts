// Views that hold other views, or only show something.

import type { Control } from "./bridge";
import { element, icon, setAttribute, setText } from "./dom";
import type { Context, Maker, View } from "./render";

function box(_first: Control, { list }: Context): View {
  const root = element("div");
  const show = list(root);
  return {
    root,
    show(control: Control): void {
      setAttribute(root, "role", control.label && "group");
      setAttribute(root, "aria-label", control.label);
      show(control.children ?? []);
    },
  };
}

function card(_first: Control, { list }: Context): View {
  const heading = element("h2");
  const body = element("div", "column");
  const show = list(body);
  return {
    root: element("section", "", heading, body),
    show(control: Control): void {
      setText(heading, control.label);
      heading.hidden = !control.label;
      show(control.children ?? []);
    },
  };
}

function fold({ id = "" }: Control, { list, send }: Context): View {
  const [arrow, label, body] = [icon(), element("span"), element("div", "column")];
  const toggle = element("button", "", arrow.svg, label);
  toggle.id = `control-${id}`;
  toggle.onclick = (): void => send(id, "");
  const show = list(body);
  return {
    root: element("div", "", toggle, body),
    show(control: Control): void {
      arrow.show(control.on ? "down" : "right");
      setText(label, control.label);
      setAttribute(toggle, "aria-expanded", String(control.on === true));
      body.hidden = !control.on;
      show(control.children ?? []);
    },
  };
}

function dialog({ id = "" }: Control, { list, send }: Context): View {
  const [heading, cross, body] = [element("h2"), icon(), element("div", "column")];
  const close = element("button", "button icon", cross.svg);
  const root = element("dialog", "", element("div", "row", heading, close), body);
  cross.show("close");
  close.ariaLabel = "Close";
  heading.id = "dialog-title";
  root.setAttribute("aria-labelledby", heading.id);
  close.onclick = (): void => send(id, "");
  root.oncancel = (event: Event): void => {
    event.preventDefault();
    send(id, "");
  };
  const show = list(body);
  return {
    root,
    show(control: Control): void {
      setText(heading, control.label);
      show(control.children ?? []);
      if (!root.open) root.showModal();
    },
  };
}

function text(first: Control): View {
  const root = element(first.style === "brand" ? "h1" : "p");
  return {
    root,
    show(control: Control): void {
      setText(root, control.label);
      setAttribute(root, "role", { heading: "heading", bad: "alert" }[control.style ?? ""]);
      setAttribute(root, "aria-level", control.style === "heading" ? "2" : undefined);
      root.style.color = control.color ? `var(--${control.color})` : "";
    },
  };
}

function fact(): View {
  const [label, value, help] = [element("span"), element("b"), element("small")];
  return {
    root: element("div", "", label, value, help),
    show(control: Control): void {
      setText(label, control.label);
      setText(value, control.value);
      setText(help, control.help);
    },
  };
}

function progress(): View {
  const root = element("progress");
  return {
    root,
    show(control: Control): void {
      root.ariaLabel = control.label ?? "";
      root.max = control.steps ?? 1;
      root.value = control.position ?? 0;
    },
  };
}

function preview(): View {
  const root = element("div");
  let shown: string | undefined;
  return {
    root,
    show({ value = "", label = "" }: Control): void {
      if (value === shown) return;
      shown = value;
      // A new frame each time, since changing only the part after # would not load it again.
      root.replaceChildren(Object.assign(element("iframe"), { title: label, src: value, name: "preview" }));
    },
  };
}

function table({ id = "" }: Control, { send }: Context): View {
  const [head, body] = [element("tr"), element("tbody")];
  const grid = element("table", "", element("thead", "", head), body);
  const root = element("div", "", grid);
  root.tabIndex = 0;
  root.role = "group";
  let columns = "";
  return {
    root,
    show({ options = [], rows = [], label = "", value, on }: Control): void {
      root.ariaLabel = label;
      if (columns !== JSON.stringify(options)) {
        columns = JSON.stringify(options);
        head.replaceChildren(
          ...options.map((option) => {
            const sorter = Object.assign(element("button", "", option.label), { onclick: (): void => send(id, option.value) });
            return Object.assign(element("th", "", value ? sorter : option.label), { scope: "col" });
          }),
        );
      }
      options.forEach((option, index) => {
        setAttribute(head.cells[index] as Element, "aria-sort", option.value === value ? (on ? "descending" : "ascending") : undefined);
      });
      body.replaceChildren(...rows.map((row) => element("tr", "", ...row.map((cell) => element("td", "", cell)))));
    },
  };
}

export const containers: Record<string, Maker> = { row: box, column: box, spacer: box, card, fold, dialog, text, fact, progress, preview, table };

// Small drawings. Go sends each once, apart from the tree, so its image is kept here while views come and go.

import type { Control, Pictures } from "./bridge";
import { element, setAttribute, setText } from "./dom";
import type { Context, View } from "./render";

const images = new Map<string, HTMLImageElement>();

export function receivePictures(changes: Pictures): void {
  for (const [id, change] of Object.entries(changes)) {
    if (!change) {
      images.delete(id);
      continue;
    }
    const image = images.get(id) ?? element("img");
    Object.assign(image, { src: change.source, width: change.width, height: change.height });
    images.set(id, image);
  }
}

export function picture({ id = "" }: Control): View {
  const root = element("div");
  return {
    root,
    show({ label = "" }: Control): void {
      const image = images.get(id);
      if (!image) throw new Error(`no drawing came for ${id}`);
      setAttribute(image, "alt", label);
      if (image.parentNode !== root) root.replaceChildren(image);
    },
  };
}

/** A button with a drawing over its label. */
export function tile(first: Control, { send }: Context): View {
  const [drawing, label] = [picture(first), element("span")];
  const root = element("button", "", drawing.root, label);
  root.id = `control-${first.id}`;
  root.onclick = (): void => send(first.id ?? "", "");
  return {
    root,
    show(control: Control): void {
      drawing.show({ ...control, label: "" });
      setText(label, control.label);
      setAttribute(root, "title", control.help);
      setAttribute(root, "aria-current", control.on ? "true" : undefined);
      root.disabled = control.disabled === true;
    },
  };
}

export function element<K extends keyof HTMLElementTagNameMap>(tag: K, className = "", ...children: (Node | string)[]): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

// These touch the DOM only for a real change, which spares layout and screen readers.

export function setText(node: Node, text = ""): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(target: Element, name: string, value: string | undefined): void {
  if (value === undefined) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** One of ink.Icons, which the site builder puts in the page as symbols. */
export function icon(): { svg: SVGSVGElement; show(name: string | undefined, color?: string): void } {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const use = svg.appendChild(document.createElementNS(namespace, "use"));
  svg.setAttribute("aria-hidden", "true");
  return {
    svg,
    show(name: string | undefined, color?: string): void {
      setAttribute(svg, "class", name ? "glyph" : "absent");
      setAttribute(use, "href", name && `#icon-${name}`);
      svg.style.color = color ? `var(--${color})` : "";
    },
  };
}

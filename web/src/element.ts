// <q-playground>: an optional wrapper that gives an embedded frame a typed API.

import type { Commands, QPlaygroundElement } from "../static/q-playground";

const site = new URL(".", (document.currentScript as HTMLScriptElement | null)?.src ?? location.href).href;

interface Waiter {
  resolve(result: never): void;
  reject(error: Error): void;
}

class QPlayground extends HTMLElement implements QPlaygroundElement {
  private readonly frame = document.createElement("iframe");
  private readonly waiting = new Map<number, Waiter>();
  private lastId = 0;
  private loaded = Promise.resolve();
  private started: Waiter | undefined;
  readonly ready = new Promise<void>((resolve, reject) => {
    this.started = { resolve, reject };
  });

  connectedCallback(): void {
    // Every attribute that HTML itself has no use for is a key of the link.
    const settings = [...this.attributes]
      .filter(({ name }) => !/^(src|link|title|id|class|style|hidden|slot|lang|dir|(data|aria)-.*)$/.test(name))
      .map(({ name, value }) => `${name}=${encodeURIComponent(value || "1")}`);
    const link = this.getAttribute("link")?.replace(/^.*?#/s, "");
    this.frame.src = `${this.getAttribute("src") ?? `${site}index.html`}#${[link, ...settings, "embed=1"].filter(Boolean).join("&")}`;
    this.frame.title = this.title || "Q Playground";
    this.frame.name = this.id;
    // This lets the frame tell one page of its host from another, and keep their work apart.
    this.frame.referrerPolicy = "no-referrer-when-downgrade";
    this.frame.style.cssText = "width: 100%; height: 100%; border: 0";
    this.loaded = new Promise((resolve) => this.frame.addEventListener("load", () => resolve(), { once: true }));
    this.append(this.frame);
    addEventListener("message", this.receive);
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.receive);
    for (const waiter of this.waiting.values()) waiter.reject(new Error("the playground was removed from the page"));
    this.waiting.clear();
  }

  async call<Name extends keyof Commands>(command: Name, args?: Commands[Name]["args"]): Promise<Commands[Name]["result"]> {
    await this.loaded;
    return new Promise((resolve, reject) => {
      this.waiting.set(++this.lastId, { resolve, reject });
      this.frame.contentWindow?.postMessage({ playground: 1, id: this.lastId, command, args }, "*");
    });
  }

  private readonly receive = ({ source, data }: MessageEvent): void => {
    if (source !== this.frame.contentWindow || data?.playground !== 1) return;
    if (data.event === "ready") this.started?.resolve(undefined as never);
    if (data.event === "error") this.started?.reject(new Error(data.message));
    if (data.event) this.dispatchEvent(new CustomEvent(data.event, { detail: data }));
    if ("error" in data) this.waiting.get(data.id)?.reject(new Error(data.error));
    else this.waiting.get(data.id)?.resolve(data.result as never);
    this.waiting.delete(data.id);
  };
}

if (!customElements.get("q-playground")) {
  const defaults = new CSSStyleSheet();
  defaults.replaceSync(":where(q-playground:not([hidden])) { display: block; width: 700px; max-width: 100%; height: 450px }");
  document.adoptedStyleSheets.push(defaults);
  customElements.define("q-playground", QPlayground);
}

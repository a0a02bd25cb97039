// Storage, the clipboard and files, any of which a frame may have blocked.

import type { Store } from "./bridge";
import { element } from "./dom";

export const framed = window.parent !== window;

/** Even naming localStorage throws where it is blocked. */
export function store(area: () => Storage): Store {
  function attempt<T>(action: (storage: Storage) => T, otherwise: (error: unknown) => T): T {
    try {
      return action(area());
    } catch (error) {
      return otherwise(error);
    }
  }
  const problem = (error: unknown): string =>
    error instanceof DOMException && error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser's storage is blocked";
  return {
    get: (key) =>
      attempt(
        (storage) => storage.getItem(key) ?? "",
        () => "",
      ),
    set: (key, value) => attempt((storage) => storage.setItem(key, value) ?? "", problem),
    delete: (key) =>
      attempt(
        (storage) => storage.removeItem(key),
        () => undefined,
      ),
    keys: () =>
      attempt(
        (storage) => Object.keys(storage),
        () => [],
      ),
  };
}

/** Unlike navigator.clipboard, this works in sandboxes and over plain HTTP, and answers at once. */
export function copy(text: string): boolean {
  let supplied = false;
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    supplied = true;
  };
  // Before Safari 18.4, WebKit copies only if something is selected. Nothing behind a modal dialog can be.
  const standIn = Object.assign(element("span"), { className: "unseen", textContent: "copy" });
  (document.querySelector("dialog[open]") ?? document.body).append(standIn);
  getSelection()?.selectAllChildren(standIn);
  addEventListener("copy", supply);
  const allowed = document.execCommand("copy");
  removeEventListener("copy", supply);
  standIn.remove();
  return allowed && supplied;
}

/** A sandbox drops downloads silently, so in any frame there is no knowing that it worked. */
export function download(name: string, data: Uint8Array<ArrayBuffer>): boolean {
  const href = URL.createObjectURL(new Blob([data]));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return !framed;
}

/** One byte past the limit is enough for Go to refuse a file, however large. */
const mostRead = 8 * 1024 * 1024 + 1;

/** Hands over files that are dropped, and returns a function that asks for one. */
export function listenForFiles(open: (bytes: Uint8Array, name: string) => void): () => void {
  const read = async (file: File | undefined): Promise<void> => {
    if (file) open(new Uint8Array(await file.slice(0, mostRead).arrayBuffer()), file.name);
  };
  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") === true;
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), true);
  addEventListener(
    "drop",
    (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      void read(event.dataTransfer?.files[0]);
    },
    true,
  );
  return (): void => {
    const input = Object.assign(element("input"), { type: "file" });
    input.onchange = (): void => void read(input.files?.[0]);
    input.click();
  };
}

/** Asks the browser not to clear the storage by itself. It may refuse, or not know how. */
export function persist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}

// The two halves of the seam between the page and Go (game/page_js.go).

export type PointerPhase = "down" | "move" | "up" | "cancel" | "leave" | "wheel";

/** What Go offers the page. */
export interface Engine {
  start(address: string, visit: string): void;
  navigate(address: string, visit: string): void;
  environment(dark: boolean, reducedMotion: boolean, narrow: boolean): void;
  resize(width: number, height: number, density: number, inSight: number): void;
  event(id: string, value: string, slid: boolean, live: boolean, putBack: boolean): void;
  pointer(phase: PointerPhase, id: number, x: number, y: number, secondary: boolean, touch: boolean, wheel: number): void;
  key(name: string, ctrl: boolean, shift: boolean, onBoard: boolean): boolean;
  onBoard(x: number, y: number): boolean;
  captures(): boolean;
  importText(text: string): void;
  importBytes(bytes: Uint8Array, name: string): void;
  save(): void;
  storageChanged(): void;
  work(): void;
  /** Learns for a moment if it is playing flat out, and says whether it is. */
  hurry(): boolean;
  busy(): boolean;
  resting(): boolean;
  call(command: string, args: string, done: (error: string | null, result: string) => void): void;
  /** The JSON of some Changes, or "" if there are none. */
  poll(): string;
}

/** What the page offers Go. None of it may call back into the engine, except attach. */
export interface Page {
  attach(engine: Engine): void;
  drawn(): void;
  store: Store;
  session: Store;
  baseURL: string;
  framed: boolean;
  frame: Frame;
  persist(): void;
  copy(text: string): boolean;
  download(name: string, data: Uint8Array<ArrayBuffer>): boolean;
  pickFile(): void;
  emit(event: string, details: object | null): void;
  /** Returns a function that cancels it. A string that is delivered is an error. */
  experiment(document: string, blocks: number, deliver: (block: Uint8Array | string) => void): () => void;
}

/** A host.Frame. */
export interface Frame {
  hostOrigin: string;
  referrer: string;
  name: string;
  twins: number;
  position: string;
}

export interface Store {
  get(key: string): string;
  /** Returns what went wrong, or "". */
  set(key: string, value: string): string;
  delete(key: string): void;
  keys(): string[];
}

/** A control.Node. Go leaves out what is empty. */
export interface Control {
  kind: string;
  id?: string;
  style?: string;
  label?: string;
  help?: string;
  value?: string;
  placeholder?: string;
  icon?: string;
  color?: string;
  on?: boolean;
  disabled?: boolean;
  grow?: boolean;
  reveal?: boolean;
  position?: number;
  steps?: number;
  marks?: number[];
  options?: { value: string; label: string; group?: string }[];
  rows?: string[][];
  children?: Control[];
  refusal?: { message: string; reminders: number };
}

export interface Look {
  theme: string;
  title: string;
  announcement: string;
  description: string;
  stageHeight: number;
  embed: boolean;
  lecture: boolean;
  blank: boolean;
  paints: boolean;
  drives: boolean;
  atAddress: boolean;
  wantsWorkers: boolean;
  experimenting: boolean;
}

/** A control.Image for each picture that has changed, by its id, and null for each that has gone. */
export type Pictures = Record<string, { source: string; width: number; height: number } | null>;

export const regions = ["header", "guide", "tools", "notice", "transport", "side", "dialog"] as const;

export type Changes = Partial<Record<(typeof regions)[number], Control | null>> & { look?: Look; pictures?: Pictures };

declare global {
  /** From wasm_exec.js. */
  class Go {
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
    _resume(): void;
  }
  var playgroundPage: Page;
}

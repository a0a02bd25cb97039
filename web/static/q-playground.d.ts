/** Rows of values: null where there is none, and "inf" or "-inf" where it is unbounded. */
export type Grid = Value[][];
export type Value = number | "inf" | "-inf" | null;

export interface AgentState {
  algorithm: string;
  steps: number;
  episodes: number;
  cut_off: number;
  /** A digest of the exact bits of the learned values. */
  hash: string;
  v: Grid;
  q: Record<string, Grid>;
  greedy_value: Value;
  optimal_value: Value;
}

export type Tool = "wall" | "start" | "goal" | "pit" | "cliff" | "reward" | "jump" | "coin" | "key" | "door" | "erase";

export interface Commands {
  open: { args: { source: string }; result: null };
  set: { args: { name: string; value: unknown; agent?: number; row?: number; col?: number }; result: null };
  paint: { args: { row: number; col: number; tool: Tool; reward?: number; to?: [number, number]; item?: string }; result: null };
  play: { args: undefined; result: null };
  pause: { args: undefined; result: null };
  reset: { args: undefined; result: null };
  train: { args: { steps: number } | { episodes: number }; result: null };
  seek: { args: { step: number }; result: null };
  state: { args: undefined; result: { agents: AgentState[] } };
  document: { args: undefined; result: string };
  link: { args: undefined; result: string };
  locate: { args: { row: number; col: number }; result: { x: number; y: number; width: number; height: number } };
}

/** The playground's events arrive as CustomEvents, with the message as their detail. */
export interface QPlaygroundElement extends HTMLElement {
  /** Resolves once it has been scrolled to, or called, and has started. */
  readonly ready: Promise<void>;
  call<Name extends keyof Commands>(command: Name, args?: Commands[Name]["args"]): Promise<Commands[Name]["result"]>;
}

declare global {
  interface HTMLElementTagNameMap {
    "q-playground": QPlaygroundElement;
  }
}

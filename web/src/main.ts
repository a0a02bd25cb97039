import "../../wasm_exec.js";
import { listenToHost, tellHost } from "./api";
import type { Changes, Engine } from "./bridge";
import { byId, setText } from "./dom";
import { Frames } from "./frames";
import { listenToKeys } from "./keys";
import { listenForLecture } from "./lecture";
import { compile, explain, missingFeature } from "./loader";
import { copy, download, framed, listenForFiles, persist, store } from "./platform";
import { screen } from "./screen";
import { adoptCanvas, listenToStage, measure, stageCorner } from "./stage";
import { commitTyping, holdLayoutForClicks, layoutIsHeld } from "./typing";
import { framePlace, visitID } from "./visit";
import { runExperiment, warmWorkers } from "./workers";

let engine: Engine | undefined;
const frames = new Frames(() => engine, refresh);
const show = screen((id, value, { slid = false, live = false, putBack = false } = {}) => {
  commitTyping();
  act((go) => go.event(id, value, slid, live, putBack));
});
let refreshing = false;

/** Shows what has changed. Removing a field can send its text, which is then shown in turn. */
function refresh(): void {
  if (refreshing || layoutIsHeld()) return;
  refreshing = true;
  try {
    for (let json = engine?.poll(); json; json = engine?.poll()) {
      const changes: Changes = JSON.parse(json);
      show(changes);
      // If this fails, running the experiment tries again and says why.
      if (changes.look?.wantsWorkers) warmWorkers().catch(() => undefined);
    }
  } finally {
    refreshing = false;
  }
}

function act(action: (go: Engine) => void): void {
  if (!engine) return;
  action(engine);
  refresh();
  frames.wake();
}

/** The stage's height can follow from its width, so it may take two rounds to settle. */
function fit(): void {
  act(measure);
  act(measure);
}

function followEnvironment(): void {
  const queries = ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)", "(max-width: 899px)"].map((query) => matchMedia(query));
  const tell = (go: Engine): void => go.environment(...(queries.map((query) => query.matches) as [boolean, boolean, boolean]));
  for (const query of queries) query.onchange = (): void => act(tell);
  if (engine) tell(engine);
  new ResizeObserver(() => act(measure)).observe(byId("stage"));
  // Zooming, or moving to another screen, changes the pixel ratio and perhaps nothing else.
  const followDensity = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        fit();
        dispatchEvent(new Event("resize"));
        followDensity();
      },
      { once: true },
    );
  };
  followDensity();
}

function address(): string {
  return location.hash.length > 1 ? location.hash : "";
}

function attach(attached: Engine): void {
  engine = attached;
  adoptCanvas();
  followEnvironment();
  attached.start(address(), visitID());
  refresh();
  fit();
  listenToStage(act, framed);
  listenToKeys(act);
  listenForLecture(act);
  holdLayoutForClicks(refresh);
  addEventListener("pagehide", commitTyping, true);
  for (const type of ["popstate", "hashchange"]) addEventListener(type, () => act((go) => go.navigate(address(), visitID())));
  addEventListener("storage", () => act((go) => go.storageChanged()));
  // Ebitengine reloads the page when the context is lost; a capturing listener hears first.
  for (const type of ["pagehide", "visibilitychange", "webglcontextlost"]) addEventListener(type, () => engine?.save(), true);
}

let loadNow = (): void => undefined;

/** A frame loads only once it is scrolled to or spoken to, and sleeps while off screen. */
function whenWanted(): Promise<void> {
  return new Promise((resolve) => {
    loadNow = resolve;
    if (!framed) return resolve();
    new IntersectionObserver((entries) => {
      const visible = entries.at(-1)?.isIntersecting === true;
      if (visible) resolve();
      frames.setVisible(visible);
    }).observe(document.body);
  });
}

async function run(drawn: () => void): Promise<string> {
  await whenWanted();
  const missing = missingFeature();
  if (missing) return missing;
  let loaded = false;
  try {
    const go = new Go();
    const module = await compile("app", (share) => byId("progress").setAttribute("value", String(share)));
    const instance = await WebAssembly.instantiate(module, go.importObject);
    loaded = true;
    globalThis.playgroundPage = {
      attach,
      drawn,
      framed,
      frame: framePlace(),
      persist,
      copy,
      download,
      store: store(() => localStorage),
      session: store(() => sessionStorage),
      baseURL: /^https?:/.test(location.href) ? location.href.replace(/#.*/s, "") : "",
      pickFile: listenForFiles((bytes, name) => act((go) => go.importBytes(bytes, name))),
      // Ready is the first event, so what happens while starting goes untold.
      emit: (event, details) => document.documentElement.classList.contains("ready") && tellHost({ event, ...details }),
      experiment: runExperiment,
    };
    await new Promise((resolve) => frames.lend(() => resolve(go.run(instance))));
    go._resume = (): void => undefined; // Ebitengine's observers outlive it
    throw new Error("the program ended");
  } catch (error) {
    return explain(error, loaded);
  }
}

const stopped = "the program has stopped; reload the page";
/** Calls that would wait for ever if the program stopped. */
const unanswered = new Set<(error: Error) => void>();

async function call(command: string, args: object = {}): Promise<unknown> {
  loadNow();
  await playground.ready;
  if (command === "locate") fit();
  const result = await new Promise<unknown>((resolve, reject) => {
    if (!engine) return reject(new Error(stopped));
    const done = (error: string | null, json: string): void => {
      unanswered.delete(reject);
      if (error === null) resolve(JSON.parse(json));
      else reject(new Error(error));
    };
    unanswered.add(reject);
    act((go) => go.call(String(command), JSON.stringify(args), done));
  });
  if (command !== "locate") return result;
  const [box, corner] = [result as { x: number; y: number }, stageCorner()];
  return { ...box, x: box.x + corner.x, y: box.y + corner.y };
}

const ready = new Promise<void>((resolve, reject) => {
  const drawn = (): void => {
    document.documentElement.classList.add("ready");
    tellHost({ event: "ready" });
    resolve();
    // The offline copy waits, so that it does not compete with the first download.
    if (!framed && byId("program-app").dataset.src) setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => undefined), 3000);
  };
  void run(drawn).then((reason) => {
    const title = document.documentElement.classList.contains("ready") ? "Q Playground has stopped" : "Q Playground could not start";
    engine = undefined;
    for (const fail of unanswered) fail(new Error(stopped));
    document.documentElement.classList.remove("ready");
    setText(byId("loading-title"), title);
    setText(byId("failure"), reason);
    byId("progress").hidden = true;
    tellHost({ event: "error", message: reason });
    reject(new Error(reason));
  });
});
ready.catch(() => undefined); // the page already shows it

document.documentElement.classList.add("scripted");
document.documentElement.classList.toggle("embed", /[#&]embed=(1|true)/i.test(location.hash));
globalThis.playground = { ready, call };
listenToHost();

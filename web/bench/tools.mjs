import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { dist, launchOptions, serve } from "../tests/browsers.mjs";

export const root = new URL("../../", import.meta.url).pathname;
export const browser = await chromium.launch(launchOptions);
export const server = await serve();

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
export const short = (number) => (number === undefined ? "–" : String(Number(number.toPrecision(3))));

export function run(program, args, options = {}) {
  return execFileSync(program, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe", ...options });
}

run("go", ["build", "-o", `${dist}bench-native`, "./web/bench/native"]);
export const worlds = JSON.parse(run(`${dist}bench-native`, ["worlds"]));

export function table(title, columns, rows) {
  console.log(`\n### ${title}\n`);
  for (const row of [columns, columns.map((_, index) => (index ? "--:" : "---")), ...rows]) console.log(`| ${row.join(" | ")} |`);
}

/** Runs in the page before anything else, to time frames and see the program's memory. */
function instrument() {
  const request = requestAnimationFrame;
  globalThis.frameTimes = [];
  globalThis.nextFrame = () => new Promise(request);
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      const began = performance.now();
      callback(time);
      frameTimes.push(performance.now() - began);
    });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    globalThis.megabytes = () => (instance.exports.mem.buffer.byteLength + performance.memory.usedJSHeapSize) / 2 ** 20;
    return instance;
  };
  globalThis.timed = async (command, args) => {
    const began = performance.now();
    await playground.call(command, args);
    return performance.now() - began;
  };
  globalThis.sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
  globalThis.clickUntil = async (id, text) => {
    const began = performance.now();
    document.getElementById(`control-${id}`).click();
    while (!document.body.textContent.includes(text)) await sleep(4);
    return performance.now() - began;
  };
}

export async function newPage() {
  const context = await browser.newContext({ viewport: { width: 1280, height: 760 }, reducedMotion: "reduce", serviceWorkers: "block" });
  return context.newPage();
}

/** A fresh playground with the yardstick beside it, already warm. */
export async function openPage(hash = "") {
  const page = await newPage();
  await page.addInitScript(instrument);
  await page.goto(server.site + hash);
  await page.addScriptTag({ path: `${root}web/bench/yardstick.js` });
  await page.evaluate(async () => {
    await playground.ready;
    for (let i = 0; i < 8; i++) await sleep(yardstick(5e6) && 10);
  });
  page.call = (command, args) => page.evaluate(([command, args]) => timed(command, args), [command, args]);
  page.yardstick = async () => median(await page.evaluate(() => [1, 2, 3].map(() => yardstick(1e7))));
  /** Runs a function in the page, and returns its result and the main thread's longest task meanwhile, from the browser's trace. */
  page.longestTask = async (during) => {
    await browser.startTracing(page, { categories: ["toplevel"] });
    const result = await page.evaluate(during);
    const events = JSON.parse(await browser.stopTracing()).traceEvents;
    const main = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(({ pid, tid }) => `${pid} ${tid}`));
    const tasks = events.filter(({ name, pid, tid, dur }) => dur && name.endsWith("RunTask") && main.has(`${pid} ${tid}`));
    if (tasks.length === 0) throw new Error("the trace holds no task");
    return [result, tasks.reduce((longest, { dur }) => Math.max(longest, dur / 1000), 0)];
  };
  /** The time from a command to the end of the next frame, and the main thread's processor time in that. */
  page.untilShown = async (command, args) => {
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    const shown = async ([command, args]) => {
      console.timeStamp("edit");
      await playground.call(command, args);
      await nextFrame();
      console.timeStamp("edit");
    };
    await page.evaluate(shown, [command, args]);
    const [began, ended] = JSON.parse(await browser.stopTracing()).traceEvents.filter(({ args }) => args?.data?.message === "edit");
    return { elapsed: (ended.ts - began.ts) / 1000, used: (ended.tts - began.tts) / 1000 };
  };
  /** The median time of a frame at 60 steps a second, where training is next to nothing. */
  page.frame = () =>
    page.evaluate(async () => {
      await playground.call("set", { name: "speed", value: 60 });
      await playground.call("play");
      await sleep(1500);
      frameTimes.length = 0;
      await sleep(1500);
      await playground.call("pause");
      return frameTimes.toSorted((a, b) => a - b)[frameTimes.length >> 1];
    });
  /** That, and the processor time in it. They differ where software graphics take the core away. */
  page.frameAndProcessor = async () => {
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    const elapsed = await page.frame();
    const frames = JSON.parse(await browser.stopTracing()).traceEvents.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur);
    if (frames.length === 0) throw new Error("the trace holds no frame");
    return [elapsed, median(frames.slice(frames.length >> 1).map(({ tdur }) => tdur / 1000))];
  };
  return page;
}

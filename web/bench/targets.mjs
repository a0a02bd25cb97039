// The figures that have targets. Speeds are medians of seven ratios to the yardstick, timed in turn in one page.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist } from "../tests/browsers.mjs";
import { median, newPage, openPage, root, run, server, short, table, worlds } from "./tools.mjs";

const rows = [];
function report(name, value, relation, target, unit = "") {
  const met = relation === "≥" ? value >= target : value <= target;
  rows.push([name, short(value) + unit, `${relation} ${target}${unit}`, met ? "met" : "**missed**"]);
}

// Software graphics keep both cores busy for a while after a frame, which would slow whatever is timed next.
const painting = 400;

async function learners() {
  const page = await openPage();
  const ratio = async (keys, steps) => {
    const ratios = [];
    for (let i = 0; i < 8; i++) {
      await page.call("open", { source: `#map=cliff-walking&${keys}` });
      await page.waitForTimeout(painting);
      const speed = (1000 * steps) / (await page.call("train", { steps }));
      await page.waitForTimeout(painting);
      ratios.push(speed / (await page.yardstick()));
    }
    return median(ratios.slice(1));
  };
  const qLearning = await ratio("alpha=0.5", 2e7);
  report("Q-learning ÷ yardstick", qLearning, "≥", 0.4);
  report("Q(λ) ÷ yardstick", await ratio("algorithm=q-lambda&alpha=0.1", 5e6), "≥", 0.12);
  report("Prioritized sweeping, 50 ÷ yardstick", await ratio("algorithm=prioritized-sweeping&planning_steps=50", 1e5), "≥", 0.0037);
  report("Dyna-Q, 50 ÷ yardstick", await ratio("algorithm=dyna-q&planning_steps=50", 5e5), "≥", 0.01);
  report("DQN ÷ yardstick", await ratio("algorithm=dqn&hidden=64&batch=32", 2e4), "≥", 0.00025);
  for (const name of ["sarsa", "expected-sarsa", "double-q"])
    report(`Step of ${name} ÷ Q-learning's`, qLearning / (await ratio(`algorithm=${name}`, 1e7)), "≤", 1.5);

  await page.call("open", { source: "#map=cliff-walking&speed=0" });
  const [steps, longest] = await page.longestTask(async () => {
    await playground.call("play");
    await sleep(4000);
    await playground.call("pause");
    return (await playground.call("state")).agents[0].steps;
  });
  report("Flat-out play with drawing ÷ yardstick", steps / 4 / (await page.yardstick()), "≥", 0.1);
  report("Longest task, flat out", longest, "≤", 50, " ms");
  await page.context().close();
}

async function firstFrame() {
  run("go", ["build", "-trimpath", "-ldflags=-s -w", "-o", `${dist}empty.wasm`, "./web/bench/empty"], {
    env: { ...process.env, GOOS: "js", GOARCH: "wasm" },
  });
  server.pages.set("/empty.bin", gzipSync(readFileSync(`${dist}empty.wasm`), { level: 9 }));
  server.pages.set(
    "/empty.html",
    `<!doctype html><body><script>${readFileSync(`${root}wasm_exec.js`)}
    const go = new Go();
    globalThis.playground = { ready: new Promise((resolve) => { console.log = resolve }) };
    const headers = { "content-type": "application/wasm" };
    WebAssembly.instantiateStreaming(fetch("empty.bin").then(({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers })), go.importObject)
      .then(({ instance }) => go.run(instance))</script>`,
  );
  let bytes = 0;
  const time = async (url) => {
    const page = await newPage();
    await page.goto(url, { waitUntil: "domcontentloaded" });
    const took = await page.evaluate(() => playground.ready.then(() => performance.now()));
    bytes = await page.evaluate(() => performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0));
    await page.context().close();
    return took;
  };
  const ratios = [];
  for (let i = 0; i < 7; i++) ratios.push(1 / ((await time(`${server.origin}/empty.html`)) / (await time(server.site))));
  report("First download", bytes / 1e6, "≤", 4, " MB");
  report("First frame ÷ an empty Ebitengine program's", median(ratios), "≤", 1.5);
}

const maze = (side) =>
  `[world]\ngrid = """${worlds
    .at(-1)
    .Foreign.trim()
    .split("\n")
    .slice(-side)
    .map((row) => row.slice(0, side))
    .join("\n")
    .replace(".", "G")}"""\nstep_reward = -1`;

async function frames() {
  const page = await openPage();
  for (const side of [0, 16, 32, 48, 64, 128, 256]) {
    await page.call("open", { source: side ? maze(side) : "cliff-walking" });
    await page.call("train", { steps: side ? 300 * side * side : 1e4 });
    const [elapsed, used] = await page.frameAndProcessor();
    report(`Processor time of a frame, ${side ? `${side}×${side}` : "12×4"} (${short(elapsed)} ms elapsed)`, used, "≤", 4, " ms");
  }
  await page.call("open", { source: maze(32) });
  await page.call("train", { steps: 1e7 });
  const seeks = [];
  for (const step of [1e7 - 1, 1e7 - 2, 7_599_999, 399_999, 5_000_001, 9_199_999]) seeks.push(await page.call("seek", { step }));
  report("Slowest seek in 10 million steps, 32×32", Math.max(...seeks), "≤", 50, " ms");

  await page.call("open", { source: "cliff-walking" });
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const used = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ProcessTime").value;
  await page.waitForTimeout(12_000);
  const before = await used();
  await page.waitForTimeout(10_000);
  report("Paused and untouched, share of a core", 10 * ((await used()) - before), "≤", 1, "%");
  await page.context().close();
}

async function experiment() {
  const [costs, tasks] = [[], []];
  for (let i = 0; i < 3; i++) {
    const page = await openPage();
    await page.getByRole("button", { name: "Experiment", exact: true }).click();
    await page.waitForTimeout(1000);
    const [took, longest] = await page.longestTask(() => clickUntil("preset-cliff", "2,000 of 2,000 runs"));
    costs.push(((took / 1000) * (await page.yardstick())) / 1e6);
    tasks.push(longest);
    await page.context().close();
  }
  report("The cliff experiment, in yardstick steps", median(costs), "≤", 150, " M");
  report("Longest task during it", median(tasks), "≤", 50, " ms");
}

async function memory() {
  const page = await openPage("#map=cliff-walking");
  await page.call("train", { steps: 5e8 });
  const halfway = await page.evaluate(() => megabytes());
  await page.call("train", { steps: 5e8 });
  const after = await page.evaluate(() => megabytes());
  report("Memory after a billion steps on the cliff", after, "≤", 128, " MB");
  report("Its growth over the second half", after - halfway, "≤", 8, " MB");
  await page.context().close();
}

/** A room with a start and a goal in opposite corners, and coins at some places in reading order. */
function room(side, coins = [], keys = "") {
  const cells = Array(side * side).fill(".");
  cells[0] = "S";
  cells[side * side - 1] = "G";
  for (const place of coins) cells[place] = "o";
  const grid = cells.join("").replace(new RegExp(`.{${side}}`, "g"), "$&\n");
  return `[world]\ngrid = """${grid}"""\nstep_reward = -1\n${keys}\ntiles.o = { reward = 5, once = true }\n[[agents]]\ngamma = 0.99`;
}

async function items() {
  const page = await openPage();
  const took = async (source) => {
    await page.call("open", { source });
    await page.waitForTimeout(painting);
    return (await page.untilShown("train", { steps: 1e7 })).used;
  };
  const sixCoins = room(16, [21, 60, 103, 146, 189, 212]);
  const gusts = room(16, [], `gusts = true\nwind = [${Array(16).fill(1)}]`);
  for (const [name, world, plain] of [
    ["six coins ÷ one on a plain 128×128 grid", sixCoins, room(128)],
    ["gusts ÷ one with a slip of 0.2", gusts, room(16, [], "slip = 0.2")],
    ["gusts ÷ one with a slip of 2/3, also a third each", gusts, room(16, [], `slip = ${2 / 3}`)],
    ["stay ÷ one without", room(16, [], "stay = true"), room(16)],
  ]) {
    const ratios = [];
    for (let i = 0; i < 8; i++) ratios.push((await took(world)) / (await took(plain)));
    report(`Processor time of a step with ${name}`, median(ratios.slice(1)), "≤", 1.3);
  }

  await took(sixCoins);
  for (const [name, row, col, tools] of [
    ["a wall", 8, 8, ["wall", "erase"]],
    ["the sixth coin", 1, 5, ["erase", "coin"]],
  ]) {
    const times = [];
    for (let i = 0; i < 14; i++) {
      await page.waitForTimeout(painting);
      times.push(await page.untilShown("paint", { row, col, tool: tools[i % 2] }));
    }
    const slower = (clock) => Math.max(...[0, 1].map((turn) => median(times.filter((_, i) => i % 2 === turn).map((time) => time[clock]))));
    report(`Drawing or erasing ${name}, 16×16 with six coins (${short(slower("used"))} ms of processor)`, slower("elapsed"), "≤", 50, " ms");
  }
  await page.context().close();
}

/** The same room as room(side, [], `slip = ${slip}`), written out as transitions. */
function roomAsGraph(side, slip) {
  const moves = [
    [-1, 0],
    [0, 1],
    [1, 0],
    [0, -1],
  ];
  const inside = (place) => Math.max(0, Math.min(place, side - 1));
  const goal = side * side - 1;
  const transitions = [];
  for (let state = 0; state < goal; state++)
    for (let action = 0; action < 4; action++)
      for (const turn of slip ? [0, 1, 3] : [0]) {
        const [down, right] = moves[(action + turn) % 4];
        const next = inside(Math.floor(state / side) + down) * side + inside((state % side) + right);
        transitions.push([state, action, turn ? slip / 2 : 1 - slip, next, next === goal ? 10 : -1]);
      }
  return `[mdp]\ntransitions = ${JSON.stringify(transitions)}\n[[agents]]\ngamma = 0.99`;
}

async function graphs() {
  const page = await openPage();
  const took = async (source, steps = 1e7) => {
    await page.call("open", { source });
    await page.waitForTimeout(painting);
    return page.call("train", { steps });
  };
  for (const [name, world, plain] of [
    ["a graph ÷ one on the same 22×22 grid", roomAsGraph(22, 0), room(22)],
    ["a stochastic graph ÷ one on the same grid with slip", roomAsGraph(22, 0.2), room(22, [], "slip = 0.2")],
    ["Taxi ÷ one on a plain 22×22 grid", "[taxi]\n[[agents]]\ngamma = 0.99", room(22)],
  ]) {
    const ratios = [];
    for (let i = 0; i < 8; i++) ratios.push((await took(world)) / (await took(plain)));
    report(`Step on ${name}`, median(ratios.slice(1)), "≤", 1.3);
  }

  // The time includes asking the solver, after every 20,000 steps, whether the greedy policy is optimal yet.
  const costs = [];
  for (let seed = 1; seed <= 7; seed++) {
    await page.call("open", { source: `#map=taxi&seed=${seed}` });
    await page.waitForTimeout(painting);
    const elapsed = await page.evaluate(async () => {
      const began = performance.now();
      for (let tries = 0; tries < 100; tries++) {
        await playground.call("train", { steps: 2e4 });
        const [agent] = (await playground.call("state")).agents;
        if (Math.abs(agent.greedy_value - agent.optimal_value) < 1e-7) return performance.now() - began;
      }
      return Infinity;
    });
    await page.waitForTimeout(painting);
    costs.push(((elapsed / 1000) * (await page.yardstick())) / 1e6);
  }
  report("Learning Taxi to optimal, in yardstick steps", median(costs), "≤", 100, " M");
  await page.context().close();
}

export async function targets(only) {
  for (const measure of [learners, firstFrame, frames, experiment, items, graphs, memory]) if (!only || measure.name === only) await measure();
  table("Targets", ["In the page", "Measured", "Target", ""], rows);
}

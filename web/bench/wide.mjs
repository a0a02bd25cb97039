// Every learner and every job, through each interface, on mazes made for this run.
//
// open, link, import  from text to a run that is ready to step; link also makes the link
// solve               the exact values; in the app and on the command line that includes writing them as JSON
// step back           one step back from step 10 million
// frame, paint        the time that a frame takes while it plays, and with a cell painted in each
// experiment          20 runs of 50 episodes, each cut off at 1,000 steps

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dist } from "../tests/browsers.mjs";
import { median, openPage, run, short, table, worlds } from "./tools.mjs";

const experiment = "&runs=20&episodes=50&time_limit=1000";
const jobs = ["open", "link", "import", "solve", "step back", "frame", "paint", "export csv", "export png", "experiment", "memory (MB)"];
const link = (world) => run(`${dist}playground`, ["link", "-"], { input: world.Text }).trim();

async function perStep(train, least = 80) {
  for (let steps = 200; ; steps *= 4) {
    const took = await train(steps);
    if (took > least) return took / steps;
  }
}

async function page(world) {
  const [took, address] = [{}, link(world)];
  let page = await openPage();
  for (const name of world.Learners) {
    await page.call("open", { source: `${address}&algorithm=${name}` });
    took[name] = await perStep((steps) => page.call("train", { steps }), 150);
  }
  await page.context().close();

  page = await openPage();
  took.open = await page.call("open", { source: world.Text });
  await page.call("train", { steps: 1e7 });
  took["step back"] = await page.call("seek", { step: 1e7 - 1 });
  took.frame = await page.frame();
  await page.call("play");
  took.paint = median(
    await page.evaluate(async () => {
      const times = [];
      for (let i = 0; i < 30; i++) {
        const painting = await timed("paint", { row: 0, col: 0, tool: i % 2 ? "erase" : "pit" });
        await nextFrame();
        times.push(painting + frameTimes.at(-1));
      }
      return times;
    }),
  );
  took["memory (MB)"] = await page.evaluate(() => megabytes());
  await page.call("pause");
  await page.click("#control-export");
  took["export csv"] = await page.evaluate(() => clickUntil("export-q-table-csv", "q-table.csv"));
  took["export png"] = await page.evaluate(() => clickUntil("export-board-png", "board.png"));
  took.import = await page.call("open", { source: world.Foreign });
  took.link = (await page.call("open", { source: address + experiment })) + (await page.call("link"));
  took.solve = await page.call("state");
  await page.getByRole("button", { name: "Experiment", exact: true }).click();
  await page.waitForTimeout(500);
  took.experiment = await page.evaluate(() => clickUntil("run-experiment", "20 of 20 runs"));
  await page.context().close();
  return took;
}

async function commandLine(world) {
  const folder = mkdtempSync(`${tmpdir()}/bench`);
  const [file, foreign] = [`${folder}/world.toml`, `${folder}/maze.txt`];
  writeFileSync(file, world.Text);
  writeFileSync(foreign, world.Foreign);
  const time = (...args) => {
    const began = performance.now();
    run(`${dist}playground`, args);
    return performance.now() - began;
  };
  const trained = (...args) => time("export", file, "-o", `${folder}/run.toml`, ...args);
  const took = {
    open: trained("--steps", "0"),
    link: time("link", file),
    import: time("convert", foreign),
    solve: time("solve", file, "--json"),
    "export csv": time("export", file, "--steps", "0", "-o", `${folder}/q.csv`),
    "export png": time("render", file, "--steps", "0", "--what", "board", "-o", `${folder}/board.png`),
    experiment: time(
      "experiment",
      file,
      ...`${experiment}`
        .split("&")
        .slice(1)
        .map((key) => `--${key}`),
    ),
  };
  for (const name of world.Learners) {
    const startUp = trained("--algorithm", name, "--steps", "0");
    took[name] = await perStep((steps) => trained("--algorithm", name, "--steps", String(steps)) - startUp, 100 + startUp);
  }
  rmSync(folder, { recursive: true });
  return took;
}

export async function wide(only) {
  const chosen = worlds.filter(({ Name }) => !Name.startsWith("256"));
  const each = async (measure) => {
    const all = {};
    for (const world of chosen) all[world.Name] = await measure(world);
    return all;
  };
  const native = (given, ...command) => JSON.parse(run(command[0], command.slice(1), { input: JSON.stringify(given) }));
  const interfaces = {
    page: () => each(page),
    desktop: () => native(chosen, "xvfb-run", "-a", "-s", "-screen 0 1280x760x24", `${dist}bench-native`, "desktop"),
    cli: () => each(commandLine),
    library: () => native([...chosen, { ...worlds.find(({ Name }) => Name === "256×256 slip"), Learners: [] }], `${dist}bench-native`, "library"),
  };
  const yardstickPage = await openPage();
  const yardstick = await yardstickPage.yardstick();
  await yardstickPage.context().close();
  console.log(`\nThe yardstick ran at ${short(yardstick / 1e6)} million steps a second.`);

  const names = chosen.map(({ Name }) => Name);
  for (const [name, measure] of Object.entries(interfaces)) {
    if (only && only !== name) continue;
    const took = await measure();
    const rows = (keys, show) =>
      keys.filter((key) => took[names[0]][key]).map((key) => [key, ...names.map((world) => short(took[world][key] && show(took[world][key])))]);
    table(
      `${name}: steps a second ÷ yardstick`,
      ["", ...names],
      rows(chosen[0].Learners, (time) => 1000 / time / yardstick),
    );
    table(`${name}: milliseconds`, ["", ...names], rows(jobs, Number));
    const { sweeps, solve } = took["256×256 slip"] ?? {};
    if (sweeps)
      console.log(`\nOn a slippery 256×256 maze the solver is ${short(sweeps / solve)} times as fast as plain value iteration (target: 5).`);
  }
}

import { mkdirSync } from "node:fs";
import { PNG } from "pngjs";
import { dist } from "./browsers.mjs";
import { cli, expect, test } from "./helpers";
import { withWebKit } from "./webdriver.mjs";

const control = (id) => `//*[@id="control-${id}"]`;
const call = (webkit, command, args = {}) => webkit.evaluate((command, args) => playground.call(command, args), command, args);

function inWebKit(title, use) {
  test(`WebKit: ${title}`, async ({ server }, info) => {
    const home = info.outputPath("home");
    mkdirSync(home, { recursive: true });
    await withWebKit(home, (webkit) => use(webkit, server));
  });
}

async function runsAnExperiment(webkit) {
  await webkit.click('//button[normalize-space()="Experiment"]');
  await webkit.click(control("preset-dyna"));
  await expect.poll(() => webkit.evaluate(() => document.getElementById("app").textContent), { timeout: 45_000 }).toContain("90 of 90 runs");
}

async function copiesTheLink(webkit) {
  // This WebKit copies with nothing selected, as Safari before 18.4 does not, so the selection is checked too.
  await webkit.evaluate(() => addEventListener("copy", () => Object.assign(window, { selected: String(getSelection()) }), true));
  await webkit.click(control("share"));
  await webkit.click(control("copy-link"));
  const link = await webkit.evaluate(() => document.querySelector("textarea#control-link").value);
  await expect(() => expect(webkit.clipboard()).toBe(link)).toPass({ timeout: 15_000 });
  expect(await webkit.evaluate(() => selected)).not.toBe("");
  return link;
}

inWebKit("the site draws the board, learns the same bits and copies its link", async (webkit, server) => {
  await webkit.goto(`${server.site}#map=cliff-walking&autoplay=0`);
  await call(webkit, "train", { episodes: 500 });
  const [{ hash }] = JSON.parse(cli("train", "cliff-walking", "--json")).agents;
  expect((await call(webkit, "state")).agents[0].hash).toBe(hash);

  const cell = await call(webkit, "locate", { row: 1, col: 1 });
  const coloursInCell = async () => {
    const { data, width } = PNG.sync.read(await webkit.screenshot());
    const row = Math.round(cell.y + cell.height / 2) * width + Math.round(cell.x);
    return new Set(Array.from({ length: cell.width }, (_, across) => data.readUInt32BE(4 * (row + across)))).size;
  };
  await expect.poll(coloursInCell).toBeGreaterThan(4);
  expect(await copiesTheLink(webkit)).toContain(`${server.site}#`);
});

inWebKit("the single file runs an experiment from disk, and its link names no folder", async (webkit) => {
  await webkit.goto(`file://${dist}playground.html`);
  await runsAnExperiment(webkit);
  expect(await copiesTheLink(webkit)).toMatch(/^#/);
});

inWebKit("the single file runs an experiment and copies in a sandbox", async (webkit, server) => {
  server.pages.set("/index.html", `<!doctype html><iframe src="${server.single}" sandbox="allow-scripts" width="1200" height="700"></iframe>`);
  await webkit.goto(server.origin);
  await webkit.enterFrame(0);
  await runsAnExperiment(webkit);
  await copiesTheLink(webkit);
});

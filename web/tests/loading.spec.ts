import { readdirSync, readFileSync } from "node:fs";
import { dist, serve } from "./browsers.mjs";
import { documentedPolicy, drive, expect, test } from "./helpers";

const folder = "/course/week-6/site/";
const nameOf = (program) => readdirSync(`${dist}site`).find((name) => name.startsWith(`${program}-`));
const pathOf = (program) => folder + nameOf(program);
const cachedForADay = { headers: { "cache-control": "max-age=86400" } };
const rawError = /TypeError|Error:|Failed to fetch|WebAssembly\.\w/;

/** Each fault is what the server sends in place of a program, and the words that name it. */
const faults = {
  "a 404": { answer: () => 404, words: "the server answered 404" },
  "a 503": { answer: () => 503, words: "the server answered 503" },
  "a sign-in page": { answer: () => "<!doctype html><title>Sign in</title>", words: "arrived damaged or cut short" },
  "half an upload": {
    answer: (program) => readFileSync(`${dist}site/${nameOf(program)}`).subarray(0, 200_000),
    words: "arrived damaged or cut short",
  },
};

async function startExperiment(page) {
  await page.getByRole("button", { name: "Experiment", exact: true }).click();
  await drive(page).control("preset-dyna").click();
}

test("the page and a progress bar show before the program arrives", async ({ page, server }) => {
  await page.route("**/app-*", () => undefined);
  await page.goto(server.site, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { name: "Q Playground" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
});

test("it says why it cannot start", async ({ page, server }) => {
  const fails = async (url, reason) => {
    await page.goto(url);
    await expect(page.getByRole("alert")).toContainText(reason);
    await expect(page.getByRole("alert")).not.toContainText(rawError);
    await expect(page.evaluate(() => playground.ready)).rejects.toThrow(reason);
  };
  const strict = await serve({ headers: { "content-security-policy": "script-src 'self'" } });
  await fails(strict.site, "wasm-unsafe-eval");
  strict.close();
  await fails(`file://${dist}site/index.html`, "playground.html");
  await page.route("**/app-*", (route) => route.abort());
  await fails(server.site, "the server could not be reached");
  await page.unrouteAll();
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await fails(server.site, "WebGL 2");
});

test("a missing script is named, under the documented policy", async ({ page }) => {
  const server = await serve({ headers: { "content-security-policy": documentedPolicy } });
  await page.route("**/page-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(server.site);
  await expect(page.getByRole("alert").filter({ hasText: "did not load" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();

  // A script that is only slow is not blamed.
  await page.route("**/page-*.js", () => undefined);
  await page.goto(server.site, { waitUntil: "commit" });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByText("did not load")).toBeHidden();
  server.close();
});

for (const [name, { answer, words }] of Object.entries(faults)) {
  test(`${name} in place of the program is named, and is not kept once the server is mended`, async ({ page }) => {
    const server = await serve(cachedForADay);
    server.pages.set(pathOf("app"), answer("app"));
    await page.goto(server.site);
    await expect(page.getByRole("alert")).toContainText(words);
    await expect(page.getByRole("alert")).not.toContainText(rawError);
    server.pages.clear();
    await page.reload();
    await drive(page).ready();
    server.close();
  });
}

test("an experiment says why its program did not arrive, and runs once the server is mended", async ({ page }) => {
  const server = await serve(cachedForADay);
  server.pages.set(pathOf("worker"), 503);
  await page.goto(server.site);
  await startExperiment(page);
  await expect(page.locator("#app")).toContainText("could not be downloaded: the server answered 503");
  server.pages.clear();
  await drive(page).control("preset-dyna").click();
  await expect(page.locator("#side")).toContainText("90 of 90 runs");
  server.close();
});

test("an experiment with no network says so in plain words", async ({ page, open, server }) => {
  await open();
  server.close();
  await startExperiment(page);
  await expect(page.locator("#app")).toContainText("could not be downloaded: the server could not be reached");
  await expect(page.locator("#app")).not.toContainText(rawError);
});

test("an experiment names a policy that forbids its workers", async ({ page }) => {
  const server = await serve({ headers: { "content-security-policy": "worker-src 'self'" } });
  await page.goto(server.site);
  await startExperiment(page);
  await expect(page.locator("#app")).toContainText("worker-src blob:");
  server.close();
});

test("an experiment whose workers crash says so in plain words", async ({ page, open }) => {
  await open();
  page.on("worker", (worker) =>
    worker.evaluate(() => Object.defineProperty(self, "computeBlock", { get: () => undefined, set: () => undefined })).catch(() => undefined),
  );
  await startExperiment(page);
  await expect(page.locator("#app")).toContainText("The experiment stopped");
  await expect(page.locator("#app")).not.toContainText(rawError);
});

test.describe("with the offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  test("a failing server still opens it, but a sign-in is not hidden", async ({ page, open, server }) => {
    const app = await open();
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    const answerAllWith = (status) => {
      for (const name of readdirSync(`${dist}site`)) server.pages.set(folder + name, status);
    };
    for (const status of [503, 404]) {
      answerAllWith(status);
      await page.reload();
      await app.ready();
    }
    answerAllWith(403);
    await page.reload();
    await expect(page.locator("body")).toHaveText("Error 403");
  });

  test("a wrong file is never stored", async ({ page, open, server }) => {
    server.pages.set(pathOf("worker"), faults["a sign-in page"].answer());
    await open();
    const outcome = await page.evaluate(async () => {
      const { installing } = await navigator.serviceWorker.register("offline.js");
      return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
    });
    expect(outcome).toBe("redundant");
  });
});

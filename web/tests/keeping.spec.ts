import { cli, drive, expect, test } from "./helpers";

const room = "#grid=..../S..G";

async function work(app) {
  await app.call("train", { steps: 300 });
  await app.call("paint", { row: 0, col: 1, tool: "pit" });
  await app.call("set", { name: "epsilon", value: 0.4 });
  await app.call("train", { steps: 300 });
  return app.call("state");
}

test("a link holds the drawing and the run, here and on the command line", async ({ open, page, browser }) => {
  const app = await open(room);
  const state = await work(app);
  await app.control("share").click();
  const link = await app.control("link").inputValue();
  expect(link).toBe(await app.call("link"));
  await page.context().grantPermissions(["clipboard-read"]);
  await app.control("copy-link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(JSON.parse(cli("train", link, "--json"))).toEqual(state);

  const stranger = await browser.newPage();
  await stranger.goto(link);
  expect(await drive(stranger).call("state")).toEqual(state);
  await stranger.goto(link.slice(0, -20));
  await expect(stranger.locator("#notice")).toContainText("incomplete");
  await stranger.close();
});

test("a link that is followed again opens what it holds, and the address bar drops one that is left", async ({ open, page, server }) => {
  const app = await open(room);
  const untouched = await app.grid();
  await app.call("paint", { row: 0, col: 3, tool: "wall" });
  await page.goto(`${server.site}example.html`);
  expect(await (await open(room)).grid()).toBe(untouched);

  await app.control("world-menu").click();
  await app.control("world-windy").click();
  await expect(page).toHaveURL(server.site);
  await page.reload();
  await app.ready();
  await expect(page).toHaveTitle(/^Windy/);
});

test("a long replay shows progress and can be stopped", async ({ open, page }) => {
  const app = await open("#map=cliff-walking&step=900000000000");
  await expect(page.getByRole("progressbar", { name: "Replaying the run" })).toBeVisible();
  await app.control("stop").click();
  expect((await app.agent()).steps).toBeLessThan(9e11);
});

test("work survives a reload, a lost context and a crash", async ({ open, page, context, server }) => {
  const app = await open(room);
  const state = await work(app);
  await page.reload();
  expect(await app.call("state")).toEqual(state);

  await app.call("train", { steps: 5 });
  const reloaded = page.waitForEvent("load");
  await page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await reloaded;
  expect((await app.agent()).steps).toBe(605);

  const other = await context.newPage();
  await other.goto(`${server.site}example.html`);
  await page.bringToFront();
  await app.call("paint", { row: 0, col: 3, tool: "wall" });
  await expect.poll(() => other.evaluate(() => Object.values(localStorage).join())).toContain('"#" = [[0, 3]]');
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => undefined);
  await crashed;
  const fresh = await context.newPage();
  await fresh.goto(server.site);
  expect(await drive(fresh).grid()).toBe(".X.#/S..G");
});

test("with storage blocked it runs and says so", async ({ open, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  const app = await open(room);
  expect((await work(app)).agents[0].steps).toBe(600);
  await expect(page.locator("#notice")).toContainText("storage is blocked");
});

test("a doubtful file is previewed, and opens under its name once answered", async ({ open, page }) => {
  const app = await open();
  const before = await app.grid();
  await app.control("open").click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.control("pick-file").click()]);
  await chooser.setFiles({ name: "week 2.txt", mimeType: "text/plain", buffer: Buffer.from("S?..\n.#.G") });
  await expect(page.getByRole("dialog")).toContainText("What is it here?");
  await expect(page.getByRole("img", { name: "The board as it was read" })).toBeVisible();
  await app.control("reading-1").selectOption("pit");
  expect(await app.grid()).toBe(before);
  await app.control("import-accept").click();
  expect(await app.grid()).toBe("SX../.#.G");
  expect(await app.call("document")).toContain('title = "week 2"');
});

test("worlds come in by paste, drop and file", async ({ open, page }) => {
  const app = await open();
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", 'desc = ["SFH", "FFG"]');
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(page.getByRole("dialog")).toContainText("FrozenLake");
  await app.control("import-done").click();
  expect(await app.call("document")).toContain("slip = 0.666");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["S.#\r\n..G\r\n"], "maze.txt"));
    return transfer;
  });
  await page.locator("canvas").dispatchEvent("drop", { dataTransfer });
  await app.control("import-done").click();
  expect(await app.grid()).toBe("S.#/..G");

  await app.control("open").click();
  for (const buffer of [Buffer.alloc(9 << 20, "."), Buffer.from("\ufefftitle = '<b>Mine</b>'\n[world]\ngrid = 'SCG'", "utf16le")]) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.control("pick-file").click()]);
    await chooser.setFiles({ name: "world.toml", mimeType: "text/plain", buffer });
    if (buffer.length > 1000) await expect(page.getByRole("dialog")).toContainText("at most 8 MB");
  }
  await expect(page).toHaveTitle("<b>Mine</b> · Q Playground");
  await expect(app.control("world-menu")).toContainText("<b>Mine</b>");
});

test("every export downloads", async ({ open, page }) => {
  const app = await open("#map=endings-3x3&step=12");
  await app.control("export").click();
  const begins = { toml: "format", svg: "<svg", png: "\x89PNG", gif: "GIF89a", csv: /^(agent|row),/, json: "[", py: "" };
  for (const button of await page.locator("[id^=control-export-]").all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const data = Buffer.concat(await (await download.createReadStream()).toArray()).toString("latin1");
    expect(data.slice(0, 6)).toMatch(begins[download.suggestedFilename().split(".").pop()]);
  }
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline after one visit, experiments included", async ({ open, page, server }) => {
    const app = await open();
    await page.evaluate(() => navigator.serviceWorker.ready);
    server.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await page.getByRole("button", { name: "Experiment", exact: true }).click();
    await app.control("preset-dyna").click();
    await expect(page.locator("#side")).toContainText("90 of 90 runs");
  });
});

import { cli, expect, phone, pixel, test } from "./helpers";

const room = "#grid=....../....../S....G";
const [wall, goal, floor] = ["#2c3442", "#13794a", "#f1f3f6"];

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("it opens already learning, and can be drawn on meanwhile", async ({ open, page }) => {
    const app = await open();
    await expect.poll(async () => (await app.agent()).v[0][3]).toBeGreaterThan(0);
    await app.control("tool-wall").click();
    await page.mouse.click(...(await app.point(0, 0)));
    await expect.poll(async () => pixel(page, await app.point(0, 0, 0.15, 0.15))).toBe(wall);
    await expect(app.control("play")).toHaveText("Pause");
    expect((await app.agent()).v[0][3]).toBeGreaterThan(0);
  });
});

test("under reduced motion it opens paused, and then asks for no frames", async ({ open, page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    globalThis.frameCount = 0;
    globalThis.requestAnimationFrame = (callback) => ++globalThis.frameCount && request(callback);
  });
  const app = await open();
  expect((await app.agent()).steps).toBe(0);
  const framesInAWhile = () =>
    page.evaluate(async () => {
      const before = frameCount;
      await new Promise((resolve) => setTimeout(resolve, 500));
      return frameCount - before;
    });
  await expect.poll(framesInAWhile).toBe(0);
});

test("a fast drag paints with no gaps, even if it ends outside, and undoes as one", async ({ open, page }) => {
  const app = await open(room);
  await app.control("tool-wall").click();
  await page.mouse.move(...(await app.point(0, 0)));
  await page.mouse.down();
  await page.mouse.move(1270, (await app.point(0, 0))[1]);
  await page.mouse.up();
  await page.mouse.move(...(await app.point(1, 2)));
  await expect.poll(async () => pixel(page, await app.point(0, 3, 0.15, 0.15))).toBe(wall);
  expect(await pixel(page, await app.point(2, 5, 0.2, 0.2))).toBe(goal);
  expect(await app.grid()).toBe("######/....../S....G");
  await page.keyboard.press("Control+z");
  await expect.poll(async () => pixel(page, await app.point(0, 3, 0.15, 0.15))).toBe(floor);
  expect(await app.grid()).toBe("....../....../S....G");
});

test("the cliff is learned, shown and told, with the command line's bits", async ({ open, page }) => {
  const app = await open("#map=cliff-walking&route=false");
  await app.call("train", { episodes: 500 });
  expect(await app.call("state")).toEqual(JSON.parse(cli("train", "cliff-walking", "--json")));
  expect((await app.agent()).greedy_value).toBe(-13);
  // The last move is worth the most, so its arrow has the top colour of the ramp.
  await expect.poll(async () => pixel(page, await app.point(2, 11, 0.5, 0.9))).toBe("#fde725");
  await expect(page.locator("#stage")).toHaveAccessibleDescription(/Greedy route: 13 steps/);
  await app.control("theme-theme").click();
  await expect.poll(async () => pixel(page, await app.point(3, 5, 0.2, 0.2))).toBe("#4d2423");
});

test("settings change by slider or typing, and a bad value is refused", async ({ open, page }) => {
  const app = await open(room);
  await app.control("gamma").press("ArrowLeft");
  await app.control("alpha-number").fill("0,25");
  await app.control("alpha-number").press("Enter");
  const before = await app.call("document");
  expect(before).toContain("alpha = 0.25\ngamma = 0.89");
  await app.control("alpha-number").fill("7");
  await app.control("alpha-number").press("Enter");
  await expect(page.locator("#side")).toContainText("alpha must be a number from 0 to 1, not 7");
  await page.keyboard.press("Escape");
  await expect(app.control("alpha-number")).toHaveValue("0.25");
  for (const [command, args, message] of [
    ["open", { source: "[world]\ngrid = 'S'\nslipp = 1" }, /line 3: unknown key "slipp"/],
    ["paint", { row: 9, col: 0, tool: "wall" }, /rows are 0 to 2/],
    ["train", {}, /steps or episodes/],
    ["fly", {}, /no command "fly"/],
  ]) {
    await expect(app.call(command, args)).rejects.toThrow(message);
  }
  expect(await app.call("document")).toBe(before);
});

test("the transport steps, rewinds and stops a long job", async ({ open, page }) => {
  const app = await open("#map=cliff-walking");
  await app.control("episode").click();
  const after = await app.agent();
  expect(after.episodes).toBe(1);
  await expect(page.locator("#side")).toContainText("The episode ended");
  await app.control("back").click();
  expect((await app.agent()).episodes).toBe(0);
  await app.control("time").press("Home");
  expect((await app.agent()).steps).toBe(0);
  await app.control("time").press("End");
  expect(await app.agent()).toEqual(after);
  const endless = app.call("train", { steps: 1e12 }).catch((error) => error.message);
  await app.control("stop").click();
  expect(await endless).toContain("stopped");
});

test("an experiment in workers equals the command line's", async ({ open, page }) => {
  const app = await open("#map=cliff-walking&algorithm=q-learning,sarsa&runs=60&episodes=80&metric=greedy_value");
  await page.getByRole("button", { name: "Experiment", exact: true }).click();
  await app.control("run-experiment").click();
  await expect(page.locator("#side")).toContainText("120 of 120 runs");
  await app.control("export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), app.control("export-experiment-csv").click()]);
  const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(csv).toBe(cli("experiment", await app.call("link"), "--csv"));
});

test("an experiment can be cancelled and run again", async ({ open, page }) => {
  const app = await open("#map=cliff-walking&runs=100000");
  await page.getByRole("button", { name: "Experiment", exact: true }).click();
  await app.control("run-experiment").click();
  await expect(page.locator("#side")).toContainText(/[1-9][\d,]* of 100,000 runs/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await app.control("preset-dyna").click();
  await expect(page.locator("#side")).toContainText("90 of 90 runs");
});

test("after zooming the browser it stays sharp and a click hits its cell", async ({ open, page }) => {
  const app = await open(room);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setDeviceMetricsOverride", { width: 1024, height: 608, deviceScaleFactor: 1.25, mobile: false });
  const blur = () => page.locator("canvas").evaluate((canvas) => Math.abs(canvas.width - 1.25 * canvas.getBoundingClientRect().width));
  await expect.poll(blur).toBeLessThan(0.1);
  await app.control("tool-pit").click();
  await page.mouse.click(...(await app.point(1, 4, 0.95, 0.95)));
  expect(await app.grid()).toBe("....../....X./S....G");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger draws on a scrolled page, and scrolls it when not drawing", async ({ open, page }) => {
    const app = await open(room);
    const session = await page.context().newCDPSession(page);
    const swipe = async ([x, y], [toX, toY]) => {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
      for (let i = 1; i <= 8; i++) {
        await session.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x: x + ((toX - x) * i) / 8, y: y + ((toY - y) * i) / 8 }],
        });
      }
      await page.waitForTimeout(200); // so that it is not a fling
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await expect(app.control("play")).toBeInViewport();
    await expect(app.control("tool-erase")).toBeInViewport();
    await swipe(await app.point(2, 2), await app.point(0, 2));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);

    await app.control("tool-wall").tap();
    await page.evaluate(() => scrollTo(0, 60));
    await swipe(await app.point(2, 2), await app.point(0, 2));
    await page.touchscreen.tap(...(await app.point(0, 5, 0.1, 0.9)));
    expect(await page.evaluate(() => scrollY)).toBe(60);
    expect(await app.grid()).toBe("..#..#/..#.../S.#..G");
    await expect(app.control("play")).toBeInViewport();
  });
});

import { drive, expect, pixel, test } from "./helpers";

const isFullScreen = (page) => page.evaluate(() => document.fullscreenElement !== null);

test("a clicker works the lecture view, whose buttons read from the back of a hall", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const app = await open("#map=aima-4x3&present=1");
  const bar = page.locator("#transport");
  await expect(page.locator("#header")).toBeHidden();
  await expect(bar).toContainText("step 0");
  for (const key of ["PageDown", "ArrowRight", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(bar).toContainText("step 2");
  await expect.poll(() => isFullScreen(page)).toBe(true);

  const sizes = await bar.locator(".button span, .text").evaluateAll((all) => all.map((one) => Number.parseFloat(getComputedStyle(one).fontSize)));
  expect(sizes.length).toBeGreaterThan(5);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(28);
  // The Go tests of the stage's type assume this much room.
  const stage = await page.locator("#stage").boundingBox();
  expect(stage.width).toBeGreaterThanOrEqual(1876);
  expect(stage.height).toBeGreaterThanOrEqual(960);

  await page.keyboard.press(".");
  await expect.poll(() => pixel(page, [400, 400])).toBe("#000000");
  await page.keyboard.press(".");
  await expect(bar).toContainText("step 2");

  await page.evaluate(() => document.exitFullscreen());
  await expect(page.locator("#header")).toBeVisible();
  await page.keyboard.press("F5");
  await expect(app.control("end-lecture")).toBeVisible();
  await app.control("end-lecture").click();
  await expect.poll(() => isFullScreen(page)).toBe(false);
  await app.control("present-expand").click();
  await expect.poll(() => isFullScreen(page)).toBe(true);
});

test("an embed in the lecture view stays within its frame", async ({ page, host, server }) => {
  const [frame] = await host(`<iframe allow="fullscreen" width="700" height="450" src="${server.site}#map=warm-up&embed=1&present=1"></iframe>`);
  const app = drive(page, frame);
  await app.ready();
  await app.control("step").click();
  await expect(frame.locator("#transport")).toContainText("step 1");
  expect(await isFullScreen(page)).toBe(false);
});

test("single-key shortcuts can be switched off, and stay off", async ({ page, open }) => {
  const app = await open("#map=warm-up&autoplay=0");
  await app.control("help").click();
  await page.getByLabel("Single-key shortcuts").uncheck();
  await page.reload();
  await app.ready();
  await page.keyboard.press(".");
  await app.control("step").click();
  await expect(page.locator("#transport")).toContainText("step 1");
});

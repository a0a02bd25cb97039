import { drive, expect, phone, test } from "./helpers";

const cellSize = async (app) => (await app.call("locate", { row: 0, col: 0 })).width;

/** Whether the middle of a cell is on the screen, with nothing over it. */
async function inSight(page, app, row, col) {
  const at = await app.point(row, col);
  return page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.closest("#stage") instanceof Element, at);
}

test("the Dyna maze has cells of 72 px on a small laptop", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 700 });
  expect(await cellSize(await open("#map=dyna-maze"))).toBeGreaterThanOrEqual(72);
});

test("the 4×3 world has cells of 100 px in a 700×450 embed", async ({ page, host, server }) => {
  const [frame] = await host(`<iframe src="${server.site}#map=aima-4x3&embed=1" width="700" height="450" style="border: 0"></iframe>`);
  const app = drive(page, frame);
  await app.ready();
  expect(await cellSize(app)).toBeGreaterThanOrEqual(100);
});

test("a click finds its cell on a large screen, where the stage is magnified", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const app = await open("#map=cliff-walking");
  await page.mouse.click(...(await app.point(2, 11)));
  await expect(page.locator("#side")).toContainText("(2, 11)");
});

for (const [held, viewport] of Object.entries({ upright: { width: 375, height: 667 }, "on its side": { width: 667, height: 375 } })) {
  test.describe(`a phone ${held}`, () => {
    test.use({ ...phone, viewport });

    test("has the whole board in its first view, and a tapped cell beside its card", async ({ page, open }) => {
      const app = await open("#map=frozen-lake-8x8");
      for (const corner of [0, 7]) expect(await inSight(page, app, corner, corner)).toBe(true);
      expect(await cellSize(app)).toBeGreaterThanOrEqual(26);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      await page.touchscreen.tap(...(await app.point(7, 6)));
      await expect(app.control("select-close")).toBeInViewport();
      await expect(page.locator("#side input:focus")).toHaveCount(0);
      expect(await inSight(page, app, 7, 6)).toBe(true);
    });

    test("brings an experiment's plot into view", async ({ page, open }) => {
      const app = await open();
      await page.getByRole("button", { name: "Experiment", exact: true }).tap();
      await app.control("preset-dyna").tap();
      // The plot is at the top of the stage.
      await expect.poll(async () => Math.round((await page.locator("#stage").boundingBox()).y)).toBe(8);
    });
  });
}

import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./helpers";

async function unfold(page, within) {
  const closed = page.locator(`${within} [aria-expanded="false"]:not([id$=embed])`);
  while (await closed.count()) await closed.first().click();
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no violation in any panel or dialog, in ${colorScheme}`, async ({ open, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const app = await open("#map=cliff-walking&algorithm=dyna-q,sarsa&step=2000&runs=5&episodes=20&at_limit=stop");
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]).exclude("iframe").analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
    };
    await page.mouse.click(...(await app.point(2, 0)));
    for (const name of ["Agent", "World", "Experiment", "Table"]) {
      await page.getByRole("button", { name, exact: true }).click();
      if (name === "Experiment") {
        await app.control("run-experiment").click();
        await expect(page.locator("#side")).toContainText("10 of 10 runs");
      }
      await unfold(page, "#side");
      if (name === "World")
        await app
          .control("rows")
          .fill("0")
          .then(() => page.keyboard.press("Enter"));
      await check();
      await page.keyboard.press("Escape");
    }
    for (const path of [["help"], ["lessons"], ["export"], ["share", "fold-embed"], ["share", "homework"]]) {
      for (const id of path) await app.control(id).click();
      await check();
      await page.keyboard.press("Escape");
    }
    await app.control("open").click();
    await app.control("draft-source").fill("S.X\n..G");
    await check();
    await app.control("import").click();
    await expect(app.control("import-done")).toBeVisible();
    await check();
  });
}

test("a world can be drawn, driven and read by keyboard alone", async ({ open, page }) => {
  const app = await open("#grid=.../S..");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  for (let presses = 0; presses < 40 && (await page.evaluate(() => document.activeElement.id)) !== "stage"; presses++) await press("Tab");
  await expect(page.locator("#stage")).toHaveCSS("outline-style", "solid");
  await press("ArrowRight", "ArrowRight", "4", "Enter", "ArrowUp", "2", "Shift+ArrowRight", "d", "ArrowRight");
  await expect(page.locator("#announcement")).toHaveText("Episode 1 took 1 step and earned 10.");
  await press("1", "ArrowDown", "ArrowLeft", "ArrowLeft");
  await expect(page.locator("#announcement")).toHaveText("(1, 0) start, up 0, right 5 best, down 0, left 0, the agent is here.");

  // Playing says so once, and no more.
  await press(" ");
  await expect.poll(async () => (await app.agent()).episodes).toBeGreaterThan(3);
  await expect(page.locator("#announcement")).toHaveText("Playing.");
  await press(" ", "?");
  await expect(page.getByRole("dialog")).toContainText("Draw while moving");
  await press("Escape");
  await expect(page.locator("#stage")).toBeFocused();
  expect(await app.grid()).toBe(".##/SG.");
});

test("a held key stops when the window loses the focus", async ({ open, page }) => {
  const app = await open("#grid=S.........G");
  await page.locator("#stage").press("d");
  await page.keyboard.down("ArrowRight");
  await page.evaluate(() => document.activeElement.blur());
  await page.waitForTimeout(700);
  expect((await app.agent()).steps).toBe(1);
});

// The second is a 1280×760 window at 200%.
for (const [width, height] of [
  [320, 600],
  [640, 380],
]) {
  test(`it reflows at ${width}×${height}`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    const app = await open("#map=windy-king&algorithm=q-learning,sarsa&step=500");
    const sideways = () =>
      page.evaluate(() => Math.max(...[...document.querySelectorAll("html, dialog")].map((box) => box.scrollWidth - box.offsetWidth)));
    for (const name of ["Agent", "World", "Experiment", "Table"]) {
      await page.getByRole("button", { name, exact: true }).click();
      await unfold(page, "#side");
      expect(await sideways()).toBeLessThanOrEqual(0);
    }
    for (const id of ["open", "export", "share", "help", "lessons"]) {
      await app.control(id).click();
      expect(await sideways()).toBeLessThanOrEqual(0);
      await page.keyboard.press("Escape");
    }
  });
}

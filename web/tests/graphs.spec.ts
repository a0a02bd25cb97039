import AxeBuilder from "@axe-core/playwright";
import { expect, phone, pixel, test } from "./helpers";

/** The middle of a state, in the viewport. */
async function middle(app, state: string): Promise<[number, number]> {
  const box = await app.call("locate", { state });
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function drag(page, from: [number, number], to: [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

async function enter(field, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

test("the gallery shows each world's picture, and opens one", async ({ page, open }) => {
  const app = await open();
  await expect(page.locator("img")).toHaveCount(0);
  await app.control("world-menu").click();
  const tiles = page.getByRole("dialog", { name: "Worlds" }).locator(".tile img");
  expect(await tiles.count()).toBeGreaterThan(30);
  await expect.poll(() => tiles.evaluateAll((images: HTMLImageElement[]) => images.every((image) => image.naturalWidth > 0))).toBe(true);
  await page.getByRole("button", { name: "Racing car" }).click();
  await expect(app.control("world-menu")).toHaveText("Racing car");
  await expect(app.control("tool-wall")).toHaveCount(0);
  const box = await app.call("locate", { state: "overheated" });
  await expect.poll(() => pixel(page, [box.x + box.width / 2, box.y + box.height / 5])).toBe("#b3312a");
});

test("a graph is drawn with the mouse, named, and learned", async ({ page, open }) => {
  const app = await open();
  await app.control("world-menu").click();
  await page.getByRole("dialog").getByRole("button", { name: "New graph" }).click();
  const [x, y] = await middle(app, "A");
  await drag(page, [x, y], [x, y - 100]);
  await enter(page.getByLabel("Reward of outcome 1 of a2 in A").last(), "5");
  await app.control("tool-inspect").click();
  await page.mouse.click(...(await middle(app, "C")));
  await enter(app.control("state-name"), "treasure");
  const before = await middle(app, "treasure");
  await drag(page, before, [(await middle(app, "B"))[0], before[1]]);
  expect((await middle(app, "treasure"))[0]).toBeCloseTo((await middle(app, "B"))[0], 0);
  await app.call("train", { steps: 5000 });
  const { q } = await app.agent();
  expect([q.A.a1, q.A.a2]).toEqual([expect.closeTo(1, 3), expect.closeTo(5, 3)]);
  expect(await app.call("document")).toContain('"treasure", 5]');
});

test("unfinished chances outlive a reload, and the keyboard finishes them", async ({ page, open }) => {
  const app = await open("#map=racing-car");
  const warning = page.getByText("These chances add up to 0.75");
  await page.getByRole("button", { name: "World", exact: true }).click();
  await app.control("play").click();
  await enter(page.getByLabel("Chance of outcome 1 of fast in cool"), "1/4");
  await expect(warning).toBeVisible();
  await expect(app.control("play")).toHaveText("Pause");
  await page.reload();
  await app.ready();
  await page.getByRole("button", { name: "World", exact: true }).click();
  await expect(warning).toBeVisible();
  await page.getByLabel("Chance of outcome 1 of fast in cool").focus();
  for (let i = 0; i < 4; i++) await page.keyboard.press("Tab");
  await page.keyboard.type("0.75\n");
  await expect(warning).toHaveCount(0);
  expect(await app.call("document")).toMatch(/0\.75, "warm", 2/);
});

test("axe finds no violation in the transitions or the gallery", async ({ page, open }) => {
  const app = await open("#map=racing-car");
  await page.getByRole("button", { name: "World", exact: true }).click();
  await enter(page.getByLabel("Chance of outcome 1 of fast in cool"), "0.2");
  await page.mouse.click(...(await middle(app, "cool")));
  await expect(app.control("state-name")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.control("world-menu").click();
  await expect(app.control("world-student")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a long chain folds to fit, and a tap selects a state", async ({ page, open }) => {
    const app = await open("#map=river-swim");
    const box = await app.call("locate", { state: "s5" });
    expect(box.width).toBeGreaterThan(24);
    await page.touchscreen.tap(...(await middle(app, "s1")));
    await expect(app.control("state-name")).toHaveValue("s1");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  });
});

import { expect, pixel, test } from "./helpers";

const door = "#6f4521";

test("a reward offers to be a coin, and a key and its door are drawn while it learns", async ({ open, page }) => {
  const app = await open("#grid=....../....../S....G");
  await app.call("train", { steps: 2000 });
  const learned = (await app.agent()).v[2][4];
  const before = await app.point(0, 0);
  await app.control("tool-reward").click();
  expect(await app.point(0, 0)).toEqual(before);
  await page.mouse.click(...before);
  await page.getByRole("button", { name: "Make it a coin" }).click();
  await page.getByRole("button", { name: "World", exact: true }).click();
  await app.control("tool-door").click();
  await expect(app.control("tool-reward")).toHaveText("Door");
  await page.mouse.click(...(await app.point(0, 4)));
  await expect.poll(async () => pixel(page, await app.point(0, 4, 0.12, 0.5))).toBe(door);
  await page.getByRole("button", { name: "Place a key" }).click();
  await page.mouse.click(...(await app.point(1, 1)));

  const agent = await app.agent();
  expect(Object.keys(agent.carrying)).toEqual(["key", "coin (0, 0)", "key + coin (0, 0)"]);
  expect([agent.v[2][4], agent.carrying.key.v[2][4]]).toEqual([learned, learned]);
  expect(await app.grid()).toBe("o...D./.K..../S....G");
});

test("the keyboard places a coin, visits each board and stays", async ({ open, page }) => {
  const app = await open("#grid=S..G&stay=true");
  await page.mouse.click(...(await app.point(0, 1, 0.1, 0.1)));
  for (const key of ["c", "Enter", "ArrowRight", "i"]) await page.keyboard.press(key);
  await expect(page.getByText("State (0, 2) with coin (0, 1): plain")).toBeVisible();
  for (const key of ["Escape", "d", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("From (0, 1) with coin (0, 1) it was driven")).toContainText("stay");
  expect((await app.agent()).q.right[0][0]).toBe(0.5);
});

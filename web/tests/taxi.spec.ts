import { expect, test } from "./helpers";

test("the taxi is inspected by pointer, driven by keyboard and learned", async ({ open, page }) => {
  const app = await open("#map=taxi");
  await expect(app.control("tool-wall")).toHaveCount(0);
  const corner = await app.call("locate", { state: "1" });
  await page.mouse.click(corner.x + corner.width * 0.36, corner.y + corner.height / 2);
  await expect(page.getByText(/State \d+: taxi at \(0, 0\), passenger at/)).toBeVisible();
  for (const key of ["d", "PageDown"]) await page.keyboard.press(key);
  await expect(page.getByText("nobody was on board")).toBeVisible();
  await app.call("train", { steps: 200_000 });
  expect((await app.agent()).greedy_value).toBeCloseTo(6.327464315, 7);
});

test("a table of transitions opens as a graph", async ({ open }) => {
  const app = await open("#map=warm-up");
  await app.call("open", { source: "state,action,probability,next_state,reward\nhome,walk,1,park,2\npark,rest,1,done,10" });
  await app.call("train", { steps: 500 });
  expect((await app.agent()).q.home.walk).toBeCloseTo(11, 5);
});

import { expect, test } from "./helpers";

test("a double click runs an experiment, and a changed sweep flags its results", async ({ open, page }) => {
  const app = await open("#map=dyna-maze&runs=10&episodes=30&metric=steps&sweep=planning_steps&values=0,1,2,3,5,8,13,50");
  await page.getByRole("button", { name: "Experiment", exact: true }).click();
  await app.control("run-experiment").dblclick();
  await expect(page.locator("#side")).toContainText("80 of 80 runs");
  await app.control("values").fill("0 5");
  await page.keyboard.press("Enter");
  await expect(page.locator("#side")).toContainText("have changed since these results");
});

import { PNG } from "pngjs";
import { expect, test } from "./helpers";

const whole = { ratio: 0.98 };

/** How many columns of the stage have the second agent's colour. Its name alone covers far fewer than its curve. */
async function curveWidth(page) {
  const { data, width } = PNG.sync.read(await page.locator("#stage").screenshot());
  const second = await page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--agent-1").trim());
  const wanted = Buffer.from(second.slice(1), "hex");
  const columns = new Set();
  for (let at = 0; at < data.length; at += 4) {
    if (wanted.every((part, index) => Math.abs(part - data[at + index]) < 40)) columns.add((at / 4) % width);
  }
  return columns.size;
}

for (const [place, width, height, embed] of [
  ["a short laptop", 1366, 650, ""],
  ["an embed", 700, 450, "&embed=1"],
  ["a phone-width embed", 375, 450, "&embed=1"],
]) {
  for (const lesson of ["off-policy", "maximization-bias", "networks"]) {
    test(`in ${place}, ${lesson} shows each question, verdict, Next and plot`, async ({ open, page }) => {
      await page.setViewportSize({ width, height });
      const app = await open(`#lesson=${lesson}${embed}`);
      const [question, next] = [page.locator("#guide .card > .column > :first-child"), app.control("lesson-next")];
      while (true) {
        await expect(question).toBeInViewport(whole);
        const words = await question.textContent();
        if (await app.control("lesson-experiment").count()) {
          await app.control("lesson-experiment").click();
          await expect(app.control("lesson-experiment")).toHaveText("Run experiment", { timeout: 60_000 });
          await expect.poll(() => curveWidth(page)).toBeGreaterThan(120);
        }
        await app.control("lesson-choice-2").or(app.control("lesson-check")).click();
        const verdict = page.locator("#guide .scrolls").locator(".good, .warn");
        await expect(verdict).toBeInViewport({ ...whole, timeout: 60_000 });
        await expect(question).toBeInViewport(whole);
        await expect(page.locator("#guide .card > .column > :last-child")).toBeInViewport(whole);
        const more = (await next.count()) > 0 && /Next|Skip/.test(await next.textContent());
        if (!more) break;
        await next.click();
        await expect(question).not.toHaveText(words);
      }
    });
  }
}

test("notes are in the first view", async ({ open, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await open("#map=cliff-walking&step=3000&at_limit=stop&autoplay=0");
  await expect(page.locator("#side").getByText("Deliberate mistake:")).toBeInViewport(whole);
});

import { cli, expect, test } from "./helpers";

function seeded(seed) {
  return (below) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * below);
  };
}

const keys = "Tab Tab Enter Space Escape Escape ArrowUp ArrowDown ArrowLeft ArrowRight Delete 1 2 4 7 8 9 0 . , d e r + Control+z".split(" ");

test("random input and resizing break nothing, and the link still replays", async ({ page, open }) => {
  test.setTimeout(900_000);
  const [app, random] = [await open(), seeded(1)];
  page.on("filechooser", () => undefined);
  const place = (): [number, number] => [random(page.viewportSize().width), random(page.viewportSize().height)];
  const actions = [
    () => page.mouse.click(...place()),
    () => page.mouse.click(...place()),
    () => page.mouse.click(...place(), { button: "right" }),
    () => page.mouse.wheel(0, random(600) - 300),
    () => page.keyboard.press(keys[random(keys.length)]),
    () => page.keyboard.press(keys[random(keys.length)]),
    async () => {
      await page.mouse.down();
      await page.mouse.move(...place(), { steps: 3 });
      await page.mouse.up();
    },
    () =>
      page.evaluate(
        ([which, option]) => {
          const controls = [...document.querySelectorAll(":is(button, select):enabled")].filter((control) => control.checkVisibility());
          const control = controls[which % controls.length];
          if (control instanceof HTMLSelectElement) {
            control.selectedIndex = option % control.length;
            control.dispatchEvent(new Event("change", { bubbles: true }));
          } else (control as HTMLElement)?.click();
        },
        [random(1000), random(1000)],
      ),
  ];
  for (let turn = 1; turn <= 3000; turn++) {
    await actions[random(actions.length)]();
    if (turn % 40 === 0) await page.setViewportSize({ width: 320 + random(1200), height: 400 + random(500) });
    if (turn % 100 > 0) continue;
    await expect(page.locator("#failure")).toBeEmpty();
    expect(await page.locator("#app").innerText()).not.toContain("NaN");
    await app.call("pause");
    const { hash, steps } = await app.agent();
    const link = await app.call("link");
    expect(JSON.parse(cli("train", link, "--steps", String(steps), "--json")).agents[0].hash).toBe(hash);
  }
});

test("memory stays flat through ten minutes flat out", async ({ page, open }) => {
  test.setTimeout(900_000);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      globalThis.memory = instance.exports.mem;
      return instance;
    };
  });
  const app = await open("#map=cliff-walking&speed=0");
  const session = await page.context().newCDPSession(page);
  const megabytesAfter = async (minutes) => {
    await page.waitForTimeout(minutes * 60_000);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return (usedSize + (await page.evaluate(() => globalThis.memory.buffer.byteLength))) / 2 ** 20;
  };
  await app.call("play");
  const [early, late] = [await megabytesAfter(3), await megabytesAfter(7)];
  await app.call("pause");
  const { steps } = await app.agent();
  console.log(`${early.toFixed(1)} MB after 3 minutes, and ${late.toFixed(1)} MB after 10 minutes and ${steps} steps`);
  expect(steps).toBeGreaterThan(1e8);
  expect(late).toBeLessThan(Math.min(128, early + 8));
});

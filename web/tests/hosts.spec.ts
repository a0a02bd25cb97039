import { readFileSync } from "node:fs";
import { dist, serve } from "./browsers.mjs";
import { documentedPolicy, drive, expect, pixel, test } from "./helpers";

const frameTag = (src, extra = 'width="700" height="450"') =>
  `<iframe src="${src}" title="Playground" style="border: 0; display: block" ${extra}></iframe>`;
const gap = '<div style="height: 2000px"></div>';

async function runsAnExperiment(frame, app) {
  await frame.getByRole("button", { name: "Experiment", exact: true }).click();
  await app.control("preset-dyna").click();
  await expect(frame.locator("#side")).toContainText("90 of 90 runs");
}

test("the site needs no MIME types, and only the documented policy", async ({ page }) => {
  const careless = await serve({ types: { ".html": "text/html" }, headers: { "content-security-policy": documentedPolicy } });
  await page.goto(careless.site);
  await runsAnExperiment(page, drive(page));
  careless.close();
});

test("the single file works from disk", async ({ page }) => {
  await page.goto(`file://${dist}playground.html`);
  await runsAnExperiment(page, drive(page));
});

test("from disk, every link asks for the web address and shows no folder", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read"]);
  await page.goto(`file://${dist}playground.html#map=dyna-maze`);
  const app = drive(page);
  await app.ready();
  expect(await app.call("link")).toMatch(/^#/);
  const address = page.getByLabel("Web address");

  await app.control("share").click();
  await expect(app.control("link")).toHaveValue(/^#/);
  await app.control("fold-embed").click();
  await expect(page.getByRole("dialog")).toContainText("An embed needs the web address");
  await expect(app.control("tag")).toHaveCount(0);
  await address.fill("https://example.edu/q/");
  await app.control("copy-link").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^https:\/\/example\.edu\/q\/#./);
  await expect(app.control("tag")).toHaveValue(/src="https:\/\/example\.edu\/q\/#/);

  await app.control("homework").click();
  await page.getByLabel("Vary by student").selectOption("nothing");
  await page.getByRole("button", { name: "Make the link" }).click();
  await expect(app.control("homework-link")).toHaveValue(/^https:\/\/example\.edu\/q\/#/);
  await address.fill("example.org/week-6/");
  await address.press("Enter");
  await expect(app.control("homework-link")).toHaveValue(/^https:\/\/example\.org\/week-6\/#/);

  await app.control("try-homework").click();
  await app.control("lesson-hand-in").click();
  await expect(address).toHaveValue("example.org/week-6/");
  await expect(app.control("link")).toHaveValue(/^https:\/\/example\.org\/week-6\/#/);
});

test("the site and the single file carry the third-party notices", async ({ page }) => {
  const notices = readFileSync(`${dist}site/NOTICES.txt`, "utf8");
  for (const name of ["The Go Authors", "hajimehoshi/ebiten", "Apache License", "BurntSushi/toml"]) expect(notices).toContain(name);
  await page.goto(`file://${dist}playground.html`);
  expect(await page.locator("#notices").evaluate((template: HTMLTemplateElement) => template.content.textContent)).toBe(
    notices.replaceAll("\r\n", "\n"),
  );
});

test("the whole board is drawn while a phone's play bar overlaps it", async ({ page, open }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const app = await open("#map=dyna-maze&autoplay=0");
  const stage = await page.locator("#stage").boundingBox();
  const wall = await app.point(1, 2);
  const clear = await pixel(page, wall);
  expect(clear).not.toBe("#ffffff");
  // The fault does not show on every machine, so its remedy is checked as well.
  const barOpacity = await app.control("play").evaluate((play) => getComputedStyle(play.parentElement).opacity);
  expect(Number(barOpacity)).toBeLessThan(1);
  // Room above the board pushes its lower edge under the bar, whatever the layout.
  for (const hidden of [20, 60, 120]) {
    const push = Math.round(667 - stage.y - stage.height + hidden);
    await page.evaluate((push) => document.querySelector("main").style.setProperty("margin-top", `${push}px`), push);
    await expect.poll(() => pixel(page, [wall[0], wall[1] + push])).toBe(clear);
  }
});

test("the single file works in a sandbox, and offers text where downloads are blocked", async ({ page, host, server }) => {
  const [frame] = await host(frameTag(server.single, 'sandbox="allow-scripts" width="1200" height="700"'));
  const app = drive(page, frame);
  await runsAnExperiment(frame, app);
  await app.control("export").click();
  await app.control("export-document-toml").click();
  await expect(app.control("exported")).toHaveValue(/title = "Dyna maze"/);
});

test("six embeds load when scrolled to, share one download, and leave the page alone", async ({ page, host, server }) => {
  const frames = await host(`<input autofocus>${gap}${(frameTag(`${server.site}#embed=1&speed=1000`) + gap).repeat(6)}`);
  await page.waitForTimeout(500);
  const downloads = () => server.requests.filter((path) => path.includes("/app-")).length;
  expect(downloads()).toBe(0);
  for (const frame of frames) {
    await (await frame.frameElement()).scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await drive(page, frame).ready();
    expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([scrolled, "INPUT"]);
  }
  expect(downloads()).toBe(1);

  const last = drive(page, frames[5]);
  await last.call("play");
  await expect.poll(async () => (await last.agent()).steps).toBeGreaterThan(0);
  await page.mouse.move(...(await last.point(1, 1)));
  await page.mouse.wheel(0, 1200);
  await expect(page.locator("iframe").last()).not.toBeInViewport();
  const stepsInAWhile = async () => {
    const before = (await last.agent()).steps;
    await page.waitForTimeout(400);
    return (await last.agent()).steps - before;
  };
  await expect.poll(stepsInAWhile).toBe(0);
});

for (const width of [700, 320]) {
  test(`an embed fits ${width}×450, and Tab passes through it`, async ({ page, host, server }) => {
    const [frame] = await host(
      `<input>${frameTag(`${server.site}#map=cliff-walking&embed=1`, `width="${width}" height="450"`)}<button id="after">After</button>`,
    );
    await drive(page, frame).ready();
    const overflowing = await frame.evaluate(() =>
      [...document.querySelectorAll("main *")]
        .filter((part) => part.getBoundingClientRect().right > innerWidth || part.getBoundingClientRect().bottom > innerHeight)
        .map((part) => part.outerHTML.slice(0, 80)),
    );
    expect(overflowing).toEqual([]);
    expect((await frame.locator("#stage").boundingBox()).height).toBeGreaterThan(220);
    await page.locator("input").focus();
    for (let presses = 0; presses < 40 && !(await page.evaluate(() => document.activeElement.id)); presses++) await page.keyboard.press("Tab");
    await expect(page.locator("#after")).toBeFocused();
  });
}

test("a host drives its frame by messages, and reaches nothing else", async ({ page, open, host, server }) => {
  const own = await open();
  await own.call("set", { name: "title", value: "Private" });
  const [, sibling] = await host(frameTag(server.site) + frameTag("about:blank"));
  const ask = (id, command, args?) => page.evaluate((message) => frames[0].postMessage(message, "*"), { playground: 1, id, command, args });
  const answer = async (id) => (await page.waitForFunction((id) => heard.find((message) => message.id === id), id)).jsonValue();
  await page.waitForFunction(() => heard.length > 0);
  expect(await page.evaluate(() => heard[0])).toEqual({ playground: 1, event: "ready" });

  await sibling.evaluate(() => parent.frames[0].postMessage({ playground: 1, id: 0, command: "train", args: { steps: 7 } }, "*"));
  await ask(1, "train", { steps: 100 });
  await ask(2, "state");
  await ask(3, "document");
  await ask(4, "open-work", { id: "any" });
  expect((await answer(2)).result.agents[0].steps).toBe(100);
  expect((await answer(3)).result).not.toContain("Private");
  expect((await answer(4)).error).toContain("no command");
});

test("the example course page and its element work, and its embeds keep their own drawings", async ({ page, server }) => {
  await page.goto(`${server.site}example.html`);
  await page.getByRole("button", { name: "Train for 2,000 episodes" }).click();
  await expect(page.locator("output")).toContainText("the best is worth 0.542");
  const embeds = () =>
    page
      .mainFrame()
      .childFrames()
      .map((frame) => drive(page, frame));
  await page.evaluate(() => scrollTo(0, 0));
  await embeds()[0].call("paint", { row: 0, col: 0, tool: "wall" });
  await page.reload();
  await embeds()[0].ready();
  expect(await embeds()[0].grid()).toMatch(/^#\.#/);
  await embeds()[0].control("start-over").click();
  expect(await embeds()[0].grid()).toMatch(/^\.\.#/);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("q-playground/")))).toEqual([]);
});

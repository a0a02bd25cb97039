import { serve } from "./browsers.mjs";
import { drive, expect, test } from "./helpers";

const room = "#grid=..../S..G";

/** The drawing as it began, which is all of it until the run has moved. */
const drawing = async (app) => (await app.call("document")).split('"""')[1].trim().replaceAll("\n", "/");
const myWorlds = (page) => page.locator("[id^=control-work-]");

async function newTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  const app = drive(page);
  await app.ready();
  return { page, app };
}

test("a second window that is only looked at changes nothing", async ({ open, page, context, server }) => {
  const first = await open(room);
  await first.draw("wall", 0, 0);
  await first.control("open").click();
  await expect(myWorlds(page)).toHaveCount(1);
  await page.keyboard.press("Escape");
  const second = await newTab(context, server.site);
  await page.bringToFront();
  await first.draw("wall", 0, 1);
  await expect.poll(() => second.page.evaluate(() => Object.values(localStorage).join())).toContain("##..");
  await second.page.goto("about:blank");

  await second.page.goto(server.site);
  expect(await drawing(second.app)).toBe("##../S..G");
  await first.control("open").click();
  await expect(myWorlds(page)).toHaveCount(1);
  await expect(page.getByRole("dialog")).toContainText("2×4 · step 0");
  await expect(page.getByRole("dialog").getByRole("img", { name: /^The board of/ })).toBeVisible();

  await page.locator("[id^=control-delete-work-]").click();
  await second.page.goto("about:blank");
  await page.reload();
  await first.control("open").click();
  await expect(page.getByRole("dialog")).toContainText("Earlier versions (1)");
  await expect(myWorlds(page)).toHaveCount(0);
});

test("Back and then Reset keeps the drawing, and the run comes back after a reload", async ({ open, page }) => {
  const app = await open(room);
  await app.call("train", { steps: 40 });
  await app.draw("wall", 0, 1);
  await page.getByRole("textbox", { name: /Discount/ }).fill("0.7");
  await app.control("back").click();
  await app.control("reset").click();
  await page.reload();
  expect(await drawing(app)).toBe(".#../S..G");
  expect(await app.call("document")).toContain("gamma = 0.7");

  await app.control("open").click();
  await app.control("fold-earlier").click();
  await page.locator("[id^=control-earlier-]").click();
  expect((await app.agent()).steps).toBe(40);
});

test("stopping a replay or rewinding does not shorten the saved run", async ({ open, page }) => {
  const app = await open(room);
  await app.call("train", { steps: 500 });
  await app.draw("wall", 0, 0);
  await app.control("back").click();
  await page.reload();
  await expect(app.control("time")).toHaveAttribute("max", "500");
  await expect(app.control("time")).toHaveValue("499");

  await page.evaluate(() => void playground.call("seek", { step: 9e11 }).catch(() => undefined));
  for (let reloads = 0; reloads < 2; reloads++) {
    await app.control("stop").click();
    await page.reload();
  }
  await app.control("stop").click();
  await app.control("reset").click();
  expect(await drawing(app)).toBe("#.../S..G");
  await app.control("open").click();
  await app.control("fold-earlier").click();
  await expect(page.getByRole("dialog")).toContainText("step 900,000,000,000");
});

test("the browser's Back and Forward return to what each address had", async ({ open, page }) => {
  const app = await open();
  const [opening, title] = [await drawing(app), await page.title()];
  await open("#map=windy");
  await expect(page).toHaveTitle(/^Windy/);
  await app.draw("wall", 0, 0);
  await open("#map=cliff-walking");
  await expect(page).toHaveTitle(/^Cliff/);

  await page.goBack();
  await expect.poll(() => drawing(app)).toMatch(/^#/);
  await page.goBack();
  await expect(page).toHaveTitle(title);
  expect(await drawing(app)).toBe(opening);
  await page.goForward();
  await page.reload();
  expect(await drawing(app)).toMatch(/^#/);
});

test("a paste replaces nothing behind a dialog", async ({ open, page, context }) => {
  const app = await open(room);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("windy"));
  await app.control("share").click();
  await page.keyboard.press("ControlOrMeta+v");
  await page.keyboard.press("Escape");
  expect(await drawing(app)).toBe("..../S..G");
  await page.locator("#stage").focus();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page).toHaveTitle(/^Windy/);
  await app.control("offer").click();
  expect(await drawing(app)).toBe("..../S..G");
});

test.describe("an embed", () => {
  let origin: Awaited<ReturnType<typeof serve>>;
  test.beforeEach(async () => {
    origin = await serve();
  });
  test.afterEach(() => origin.close());

  /** Returns a function that visits a page of another origin with the tag on it, and finds the playground there. */
  function course(page, tag) {
    return async (path, before = "") => {
      origin.pages.set(path.replace(/\?.*/, ""), `<!doctype html>${before}${tag}`);
      await page.goto(origin.origin + path);
      const frame = await (await page.locator("iframe").last().elementHandle()).contentFrame();
      const app = drive(page, frame);
      await app.ready();
      return { app, frame };
    };
  }

  async function sharedTag(open, page) {
    const author = await open(room);
    await author.control("share").click();
    await author.control("fold-embed").click();
    const tag = await author.control("tag").inputValue();
    await page.keyboard.press("Escape");
    return tag;
  }

  test("keeps its work on each page apart, and Start over can be taken back after a reload", async ({ open, page }) => {
    const visit = course(page, await sharedTag(open, page));
    let { app } = await visit("/week-1.html");
    await app.draw("wall", 0, 0);
    await expect(app.control("keep")).toBeVisible();
    expect((await app.control("keep").boundingBox()).y).toBeLessThan((await app.control("play").boundingBox()).y + 10);
    ({ app } = await visit("/week-2.html"));
    expect(await drawing(app)).toBe("..../S..G");
    await app.draw("wall", 0, 1);
    await app.control("start-over").click();
    ({ app } = await visit("/week-1.html"));
    expect(await drawing(app)).toBe("#.../S..G");

    const again = await visit("/week-2.html");
    expect(await drawing(again.app)).toBe("..../S..G");
    await again.app.control("keep").click();
    await expect(again.app.control("link")).toHaveValue(/#doc=/);
    await again.app.control("fold-earlier").click();
    await again.frame.locator("[id^=control-earlier-]").click();
    expect(await drawing(again.app)).toBe(".#../S..G");
  });

  test("finds its work after a lost context, a new frame above it and another query string", async ({ open, page }) => {
    const visit = course(page, await sharedTag(open, page));
    const { app, frame } = await visit("/week-1.html");
    await app.draw("wall", 0, 0);
    const reloaded = page.waitForEvent("framenavigated");
    await frame.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await reloaded;
    await app.ready();
    expect(await drawing(app)).toBe("#.../S..G");
    const moved = await visit("/week-1.html?from=mail", '<iframe srcdoc="A video" height="40"></iframe>');
    expect(await drawing(moved.app)).toBe("#.../S..G");
  });
});

test("homework is set, tried, and done by two students at one computer", async ({ open, page, context }) => {
  const teacher = await open(room);
  await teacher.control("share").click();
  await teacher.control("homework").click();
  await teacher.control("make-homework").click();
  const link = await teacher.control("homework-link").inputValue();
  await teacher.control("try-homework").click();
  await page.reload();
  await teacher.control("end-trial").click();
  await expect(teacher.control("homework-link")).toHaveValue(link);

  const { page: tab, app } = await newTab(context, link);
  const name = async (student) => {
    await app.control("lesson-student").fill(student);
    await tab.keyboard.press("Enter");
  };
  await name("s1");
  await app.control("lesson-train").click();
  await app.control("lesson-check").click();
  await expect(tab.locator("#guide")).toContainText("Done.");

  await tab.goto("about:blank");
  await tab.goto(link);
  await expect(tab.getByRole("dialog", { name: "Continue as s1?" })).toBeVisible();
  await expect(app.control("lesson-student")).toHaveValue("");
  await tab.getByRole("button", { name: "Start my own" }).click();
  await name("s2");
  await expect(app.control("lesson-check")).toBeVisible();
  await expect(tab.locator("#guide")).not.toContainText("Passed.");
  await name("s1");
  await expect(tab.locator("#guide")).toContainText("Passed.");

  const [download] = await Promise.all([
    tab.waitForEvent("download"),
    app
      .control("lesson-keep")
      .click()
      .then(() => app.control("keep-file").click()),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.toml$/);
});

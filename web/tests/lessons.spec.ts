import { cli, drive, expect, phone, test } from "./helpers";

/** Presses Tab until an element has the focus, as someone with no pointer would. */
async function tabTo(page, id) {
  for (let presses = 0; presses < 60; presses++) {
    if (await page.evaluate((id) => document.activeElement.id === id, id)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${id}`);
}

test.describe("on a phone", () => {
  test.use(phone);

  test("a lesson is finished by keyboard alone, and its link is marked", async ({ page, open }) => {
    const app = await open("#lesson=q-values");
    const guide = page.locator("#guide");
    const press = async (id) => {
      await tabTo(page, `control-${id}`);
      await page.keyboard.press("Enter");
    };
    const answer = async (text) => {
      await tabTo(page, "control-lesson-answer");
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.type(`${text}\n`);
    };
    const passesOn = async (words) => {
      await expect(guide).toContainText(words);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
      await press("lesson-next");
    };

    await press("lesson-choice-2");
    await passesOn("Right.");
    for (let episode = 0; episode < 3; episode++) await press("episode");
    await press("lesson-check");
    await passesOn("Done.");
    await answer("10");
    await expect(guide).toContainText("with no discount");
    await answer("8.1");
    await passesOn("Right: 8.1.");

    await page.reload();
    await app.ready();
    await expect(guide).toContainText("4 of 5");
    await press("lesson-choice-3");
    await passesOn("Right.");
    await tabTo(page, "stage");
    for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await press("lesson-check");
    await expect(guide).toContainText("Lesson finished.");

    expect(cli("check", "--task", "q-values", "--csv", await app.call("link"))).toContain(",pass,5,5,");
    await press("lessons");
    await expect(page.getByRole("dialog")).toContainText("finished");
  });

  test("the first-visit hint leaves the board in sight, and stays dismissed", async ({ page, open }) => {
    const app = await open();
    await expect(app.control("hint-next")).toBeVisible();
    const [, lastRow] = await app.point(2, 0, 0.5, 1);
    expect(lastRow).toBeLessThan((await app.control("play").boundingBox()).y);
    await app.control("hint-close").tap();
    await page.reload();
    await app.ready();
    await expect(page.locator("#guide")).toBeHidden();
  });
});

test("an embedded lesson tells its host of each result", async ({ page, server, host }) => {
  const [frame] = await host(`<iframe src="${server.site}#lesson=one-update&embed=1" title="Lesson" width="700" height="450"></iframe>`);
  const app = drive(page, frame);
  await app.ready();
  const heard = (event) => page.evaluate((event) => globalThis.heard.filter((message) => message.event === event), event);
  const answer = async (text) => {
    await app.control("lesson-answer").fill(text);
    await app.control("lesson-check").click();
  };

  await answer("4.4");
  await expect.poll(() => heard("task")).toMatchObject([{ playground: 1, lesson: "one-update", step: 1, passed: false, done: 0, tasks: 5 }]);
  for (const [index, number] of ["3.35", "2.45", "5.0125", "6.3625", "5.6"].entries()) {
    if (index > 0) await app.control("lesson-next").click();
    await answer(number);
  }
  await expect.poll(() => heard("lesson")).toMatchObject([{ lesson: "one-update", done: 5, tasks: 5 }]);
  expect(cli("check", (await heard("lesson"))[0].link)).toContain("pass");
});

test("homework is made only once every student can pass it", async ({ page, open }) => {
  const app = await open("#map=windy&autoplay=0");
  const dialog = page.getByRole("dialog");
  await app.control("share").click();
  await app.control("homework").click();
  await app.control("draft-budget").fill("10");
  await app.control("make-homework").click();
  await expect(dialog).toContainText("could not be shown to pass");

  await app.control("draft-budget").fill("100000000");
  await app.control("make-homework").click();
  await expect(dialog).toContainText("Checking that every student can pass");
  await app.control("dialog-stop").click();

  await app.control("draft-budget").fill("");
  await app.control("make-homework").click();
  await expect(dialog).toContainText("Every student can pass.", { timeout: 60_000 });
  await app.control("try-homework").click();
  await app.control("lesson-student").fill("Student 01");
  await page.keyboard.press("Enter");
  await app.control("lesson-train").click();
  await app.control("lesson-check").click();
  await expect(page.locator("#guide")).toContainText("Done.");
});

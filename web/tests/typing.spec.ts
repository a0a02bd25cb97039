import { drive, expect, phone, test } from "./helpers";

const gammaBox = (app) => app.control("gamma-number");

/** Replaces a field's text by real keys, and leaves it unsent. */
async function type(field, text) {
  await field.click();
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(text);
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

for (const [device, options] of Object.entries({ mouse: {}, touch: phone })) {
  test.describe(`by ${device}`, () => {
    test.use(options);
    // Playwright's own click would wait for a moving button, and try again.
    const pressAt = (page, [x, y]) => (device === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y, { delay: 120 }));
    async function press(page, control) {
      await control.scrollIntoViewIfNeeded();
      const box = await control.boundingBox();
      await pressAt(page, [box.x + box.width / 2, box.y + box.height / 2]);
    }

    test("a refused value stays, marked, and nothing acts until it is mended", async ({ open, page }) => {
      const app = await open("#grid=S..G&gamma=0.9");
      await type(gammaBox(app), "99");
      for (const id of ["play", "step"]) {
        await press(page, app.control(id));
        await expect(gammaBox(app)).toHaveAttribute("aria-invalid", "true");
        await expect(gammaBox(app)).toBeFocused();
      }
      await expect(gammaBox(app)).toHaveValue("99");
      await expect(gammaBox(app)).toHaveAccessibleDescription(/gamma.*99/);
      await expect(page.getByRole("alert").filter({ hasText: "gamma" })).toBeInViewport();
      expect((await app.agent()).steps).toBe(0);

      await type(gammaBox(app), "0.5");
      await press(page, app.control("step"));
      await expect(gammaBox(app)).not.toHaveAttribute("aria-invalid");
      expect((await app.agent()).steps).toBe(1);
      expect(await app.call("document")).toContain("gamma = 0.5");
    });

    test("the reward that was typed is painted, and a refused one paints nothing", async ({ open, page }) => {
      const app = await open("#grid=S..G");
      await press(page, app.control("tool-reward"));
      await expect(page.locator("label[for=control-brush]")).toBeInViewport({ ratio: 1 });
      await type(app.control("brush"), "lots");
      await pressAt(page, await app.point(0, 2));
      await expect(app.control("brush")).toHaveAttribute("aria-invalid", "true");
      await press(page, page.getByRole("button", { name: "Put back" }));
      await expect(app.control("brush")).toHaveValue("1");
      expect(await app.grid()).toBe("S..G");

      await type(app.control("brush"), "3");
      await pressAt(page, await app.point(0, 1));
      await expect.poll(() => app.call("document")).toMatch(/reward = 3\b/);
    });

    test("the click after an answer is not lost to the verdict", async ({ open, page }) => {
      const app = await open();
      const step = `[[lesson.steps]]\ntext = "What is Q?"\npredict = "best_value"\n`;
      await app.call("open", { source: `title = "Sums"\n[world]\ngrid = "S.G"\n${step}${step}` });
      await type(app.control("lesson-answer"), "123");
      await press(page, app.control("lesson-next"));
      await expect(page.locator("#guide")).toContainText("2 of 2");
      await type(app.control("lesson-answer"), "456");
      await press(page, app.control("lesson-hand-in"));
      await expect(page.getByRole("dialog")).toContainText("Hand in");
      await expect(app.control("lesson-answer")).toHaveValue("456");
    });

    test("mended text opens at the first click", async ({ open, page }) => {
      const app = await open();
      await press(page, app.control("open"));
      await type(app.control("draft-source"), "format = 99");
      await press(page, app.control("import"));
      await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
      await type(app.control("draft-source"), '[world]\ngrid = "S#G"');
      await press(page, app.control("import"));
      await expect.poll(app.grid).toBe("S#G");
    });
  });
}

test("by keyboard, a refused value stops Play until Escape puts the old one back", async ({ open, page }) => {
  const app = await open("#grid=S..G&gamma=0.9");
  await type(gammaBox(app), "99");
  await page.keyboard.press("Tab");
  await expect(gammaBox(app)).not.toBeFocused();
  for (const [target, key] of [
    [app.control("step"), "Enter"],
    [app.control("step"), "e"],
    [page.locator("#stage"), "Enter"],
  ]) {
    await target.press(key);
    await expect(gammaBox(app)).toBeFocused();
  }
  expect((await app.agent()).steps).toBe(0);
  await page.keyboard.press("Escape");
  await expect(gammaBox(app)).toHaveValue("0.9");
  await app.control("step").press("Enter");
  expect((await app.agent()).steps).toBe(1);
});

test("a number shows every digit", async ({ open }) => {
  const app = await open("#alpha=0.000001");
  expect(await app.control("alpha-number").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("a paste under a dialog replaces nothing", async ({ open, page }) => {
  const app = await open("#grid=S..G");
  await app.control("share").click();
  await paste(page, "#grid=SG");
  await page.keyboard.press("Escape");
  expect(await app.grid()).toBe("S..G");
});

test("shortcuts work wherever the focus is, unless the key is the control's own", async ({ open, page }) => {
  const app = await open("#grid=S........G&seed=1");
  const steps = async () => (await app.agent()).steps;
  await page.keyboard.press(".");
  for (const id of ["undo-undo", "alpha", "fold-schedules"]) await app.control(id).press(".");
  expect(await steps()).toBe(4);
  await app.control("algorithm").press(".");
  await gammaBox(app).press(".");
  await page.keyboard.press("Escape");
  expect(await steps()).toBe(4);

  // Space presses a button that the keyboard went to, and plays after a click.
  await app.control("step").press(" ");
  expect(await steps()).toBe(5);
  await app.control("reset").click();
  await page.keyboard.press(" ");
  await expect(app.control("play")).toHaveText("Pause");
  await page.keyboard.press("2");
  await expect(app.control("tool-wall")).toHaveAttribute("aria-pressed", "true");
});

test("an embed takes keys only once the focus is in it", async ({ host, server, page }) => {
  const [frame] = await host(`<button>Mine</button><iframe width=700 height=450 src="${server.site}#embed=1&grid=S........G"></iframe>`);
  const app = drive(page, frame);
  await app.ready();
  await page.keyboard.press(".");
  await page.getByRole("button", { name: "Mine" }).press(".");
  expect((await app.agent()).steps).toBe(0);
  await app.control("step").click();
  await page.keyboard.press(".");
  expect((await app.agent()).steps).toBe(2);
});

test("Escape closes the paste box and keeps its text", async ({ open, page }) => {
  const app = await open("#grid=S..G");
  await app.control("open").click();
  await type(app.control("draft-source"), "S#.G");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.control("open").click();
  await expect(app.control("draft-source")).toHaveValue("S#.G");
});

for (const limit of ["hide", "lock"]) {
  test(`a paste replaces nothing in an embed with ${limit}=tools`, async ({ open, page }) => {
    const app = await open(`#grid=S..G&embed=1&${limit}=tools`);
    await page.locator("#stage").click();
    await paste(page, "#grid=SG");
    expect(await app.grid()).toBe("S..G");
  });
}

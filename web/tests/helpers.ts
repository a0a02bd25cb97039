import { execFileSync } from "node:child_process";
import { test as base, expect } from "@playwright/test";
import { PNG } from "pngjs";
import { dist, serve } from "./browsers.mjs";

export { expect };

export const documentedPolicy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src 'self' blob:; img-src data:";

export const phone = { viewport: { width: 375, height: 700 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** The playground in a page or a frame. */
export function drive(page, frame = page) {
  const call = (command, args?) => frame.evaluate(([command, args]) => playground.call(command, args), [command, args]);
  return {
    call,
    ready: async () => {
      await frame.waitForFunction(() => globalThis.playground);
      await frame.evaluate(() => playground.ready);
    },
    agent: async () => (await call("state")).agents[0],
    control: (id) => frame.locator(`[id="control-${id}"]`),
    /** The present world, with slashes between rows. It resets the run to get it. */
    grid: async () => {
      await call("reset");
      return (await call("document")).split('"""')[1].trim().replaceAll("\n", "/");
    },
    /** Draws with a real click on the tool and on the cell. */
    async draw(tool, row, col) {
      await this.control(`tool-${tool}`).click();
      await page.mouse.click(...(await this.point(row, col)));
    },
    /** A place in a cell, as shares of its size, in the top page's viewport. */
    point: async (row, col, across = 0.5, down = 0.5): Promise<[number, number]> => {
      const box = await call("locate", { row, col });
      const corner = frame === page ? { x: 0, y: 0 } : await (await frame.frameElement()).boundingBox();
      return [corner.x + box.x + across * box.width, corner.y + box.y + down * box.height];
    },
  };
}

/** The colour on screen at a point, as "#rrggbb". */
export async function pixel(page, [x, y]) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x: Math.round(x), y: Math.round(y), width: 1, height: 1 } }));
  return `#${data.subarray(0, 3).toString("hex")}`;
}

export function cli(...args) {
  return execFileSync(`${dist}playground`, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: ["ignore", "pipe", "pipe"] });
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  server: async ({}, use) => {
    const server = await serve();
    await use(server);
    server.close();
  },
  /** Every test fails on an uncaught error, or a request to anywhere but loopback. */
  page: async ({ page, context }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => /^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
  /** Opens the site at a link, and waits for the first frame. */
  open: async ({ page, server }, use) => {
    await use(async (hash = "") => {
      await page.goto(server.site + hash);
      const app = drive(page);
      await app.ready();
      return app;
    });
  },
  /** Opens some HTML from another origin than the site's, and returns the frames in it. */
  host: async ({ page }, use) => {
    const server = await serve();
    await use(async (body) => {
      const record = "<script>heard = []; addEventListener('message', (event) => heard.push(event.data))</script>";
      server.pages.set("/index.html", `<!doctype html><title>Course</title>${record}${body}`);
      await page.goto(server.origin);
      return page.mainFrame().childFrames();
    });
    server.close();
  },
});

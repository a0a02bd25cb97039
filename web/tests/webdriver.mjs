import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { findBrowser } from "./browsers.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** Runs a test in WebKitGTK, on a display of its own. Playwright drives only its own build of WebKit, so this speaks WebDriver. */
export async function withWebKit(home, use) {
  const driverPath = findBrowser("WEBKIT_DRIVER", "WebKitWebDriver");
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [display] = await once(xvfb.stdout, "data");
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}`, NO_AT_BRIDGE: "1" };
  const port = await freePort();
  const driver = spawn(driverPath, ["--host=127.0.0.1", `--port=${port}`], { env, detached: true, stdio: "ignore" });

  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => send("/status")).toPass();
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { implicit: 15_000, script: 60_000 } } } });
    const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
    const click = async (xpath) => {
      const [element] = Object.values(await command("element", { using: "xpath", value: xpath }));
      await command(`element/${element}/click`, {});
    };
    await command("window/rect", { width: 1300, height: 850 });
    await use({
      goto: (url) => command("url", { url }),
      enterFrame: (id) => command("frame", { id }),
      evaluate: (action, ...args) => command("execute/sync", { script: `return (${action})(...arguments)`, args }),
      click: (xpath) =>
        click(xpath).catch((error) => {
          // Now and then the driver fails in its own look at the element, before it clicks. Only that is tried once more.
          if (!error.message.includes("Could not parse element file upload information")) throw error;
          return click(xpath);
        }),
      screenshot: async () => Buffer.from(await command("screenshot"), "base64"),
      clipboard: () => execFileSync("xclip", ["-out", "-selection", "clipboard"], { env, encoding: "utf8", timeout: 5000 }),
    });
  } finally {
    process.kill(-driver.pid);
    xvfb.kill();
    await Promise.all([once(driver, "exit"), once(xvfb, "exit")]);
  }
}

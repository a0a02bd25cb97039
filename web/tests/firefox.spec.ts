import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { findBrowser } from "./browsers.mjs";
import { cli, expect, test } from "./helpers";

// Playwright cannot drive a stock Firefox, so a host page does the work and reports by asking for a URL.
// Firefox has WebGL 2 only with a display.
test("Firefox ESR starts it, and learns the same bits", async ({ server }, info) => {
  server.pages.set(
    "/index.html",
    `<!doctype html><script src="${server.site}q-playground.js"></script><q-playground map="cliff-walking"></q-playground><script>
      const element = document.querySelector("q-playground");
      element.ready.then(() => element.call("train", { episodes: 500 })).then(() => element.call("state"))
        .then((state) => state.agents[0].hash, String).then((result) => fetch("/result/" + result));
    </script>`,
  );
  const profile = info.outputPath("profile");
  mkdirSync(profile, { recursive: true });
  // Nothing but this test's server is to be contacted, so everything else goes to a proxy that is that server.
  const preferences = {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": Number(new URL(server.origin).port),
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": Number(new URL(server.origin).port),
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.aboutwelcome.enabled": false,
    "termsofuse.bypassNotification": true,
  };
  writeFileSync(
    `${profile}/user.js`,
    Object.entries(preferences)
      .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
      .join("\n"),
  );
  const firefox = spawn("xvfb-run", ["-a", findBrowser("FIREFOX", "firefox-esr", "firefox"), "--no-remote", "--profile", profile, server.origin], {
    detached: true,
    stdio: "ignore",
  });
  try {
    const [{ hash }] = JSON.parse(cli("train", "cliff-walking", "--json")).agents;
    await expect.poll(() => server.requests.find((path) => path.startsWith("/result/")), { timeout: 70_000 }).toBe(`/result/${hash}`);
  } finally {
    process.kill(-firefox.pid);
    await once(firefox, "exit");
  }
});

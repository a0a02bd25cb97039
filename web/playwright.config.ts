import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browsers.mjs";

export default defineConfig({
  testDir: "tests",
  testMatch: process.env.SOAK ? "*.soak.ts" : "*.spec.ts",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { viewport: { width: 1280, height: 760 }, reducedMotion: "reduce", serviceWorkers: "block", launchOptions },
});

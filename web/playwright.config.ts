import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web/test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 760 },
    offline: true,
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
    },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "firefox", testMatch: "firefox.ts" },
    { name: "screenshots", testMatch: "screenshots.ts" },
    { name: "benchmark", testMatch: "benchmark.ts" },
  ],
});

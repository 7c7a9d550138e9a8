import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.WEB_PORT ?? 4179);
const dist = process.env.WEB_DIST;

function chromiumOnPath(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['chromium-headless-shell', 'chromium', 'chromium-browser']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
}

const LESS_WORK = [
  // A page lives for seconds, too short to repay an optimising compiler or a cache of code.
  '--js-flags=--no-turbofan',
  '--v8-cache-options=none',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  // With no memory for tiles a page is laid out and takes taps, but gets no pixels. No test reads one.
  ...(process.env.WEB_PAINT ? [] : ['--force-gpu-mem-available-mb=0']),
];

const serve = `tsx tools/serve-build.ts ${JSON.stringify(dist ?? 'dist/game')} ${port}`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: dist ? `${dist}-results` : 'test-results',
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 360, height: 640 },
    // Fixed, and far from English and UTC, so that nothing passes by the machine's own settings.
    locale: 'tr-TR',
    timezoneId: 'Pacific/Auckland',
    // The tests of motion and of offline play turn these back on.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: process.env.CHROME_BIN || chromiumOnPath(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        ...LESS_WORK,
      ],
    },
  },
  webServer: {
    command: process.env.WEB_SKIP_BUILD ? serve : `vite build --logLevel warn && ${serve}`,
    port,
    timeout: 240_000,
  },
});

// `npm test`: every test, with the browser's last so that they have both cores.

import { install, run } from '../workspace/workspace.js';
import { ensureChromium } from './browsers.js';

install();
const chromium = ensureChromium();
run('turbo', ['run', 'build', 'test', '--continue']);
run('vitest', ['run', '--root', 'scripts']);
run('turbo', ['run', 'test:browser'], { env: { CHROME_BIN: chromium, WEB_SKIP_BUILD: '1' } });

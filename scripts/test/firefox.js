// `npm run test:firefox`: the short run of the built game in Firefox.
import { join } from 'node:path';
import { buildApp, ROOT, run } from '../workspace/workspace.js';
import { ensureFirefox } from './browsers.js';

buildApp('web');
run('tsx', ['--test', '--test-reporter=spec', 'firefox/play.test.ts'], {
  cwd: join(ROOT, 'apps', 'web'),
  env: { FIREFOX_BIN: ensureFirefox() },
});

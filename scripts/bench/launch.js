// `npm run bench`: bundles the benchmark as a program would be, and runs it beside its peer.
import { join } from 'node:path';
import { installOnDemand } from '../workspace/on-demand.js';
import { buildApp, ROOT, run } from '../workspace/workspace.js';

const simulator = buildApp('sim');
const folder = installOnDemand('bench', { 'boardgame.io': '0.50.2' });
const program = join(folder, 'bench.js');
const bundle = ['--bundle', '--platform=node', '--format=esm', '--log-level=warning'];
run('esbuild', [join(ROOT, 'scripts', 'bench', 'main.ts'), ...bundle, `--outfile=${program}`]);
// Outside production the peer runs extra checks on every move, which would flatter us.
const env = {
  NODE_ENV: 'production',
  LIARS_SIM: simulator,
  MODULE_BOT: join(ROOT, 'apps', 'sim', 'examples', 'mixing-module.mjs'),
};
run('node', [program, ...process.argv.slice(2)], { cwd: folder, env });

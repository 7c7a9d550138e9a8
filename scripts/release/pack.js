// `npm run pack`: builds the five packages and leaves their tarballs, and no older ones, in packs/.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { install, ROOT, run } from '../workspace/workspace.js';

const packs = join(ROOT, 'packs');
install();
rmSync(packs, { recursive: true, force: true });
run('pnpm', ['--filter', '@liars-dice/*', 'pack', '--pack-destination', packs], { aside: true });
for (const name of readdirSync(packs)) console.log(join(packs, name));

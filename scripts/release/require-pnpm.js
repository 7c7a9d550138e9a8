// The `prepack` of a library that depends on another. Only pnpm turns `workspace:^` into a version.
import { basename } from 'node:path';
import { stop } from '../workspace/workspace.js';

if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) {
  stop(
    'A tarball packed this way could not be installed. At the root of the repository, ' +
      '`npm run pack` packs every package and `npm run release` publishes them.',
  );
}

// A check that cannot fail guards nothing, so each runs here on a small tree that breaks it.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { inScratchFolder } from '../workspace/scratch';
import { ROOT } from '../workspace/workspace.js';

const copied = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(ROOT, name), 'utf8')]));

const runOn = (files, tool, args) =>
  inScratchFolder(files, (cwd) =>
    spawnSync(join(ROOT, 'node_modules/.bin', tool), args, { cwd, encoding: 'utf8' }),
  );

describe('the layer check', () => {
  const importing = (from) => `import { thing } from '${from}'; export default thing;`;
  const sound = {
    ...copied('tsconfig.base.json'),
    'packages/rules/src/index.ts': 'export const thing = 1;',
    'packages/rules/src/inner.ts': 'export const thing = 1;',
    'packages/projection/src/index.ts': importing('@liars-dice/rules'),
    'packages/ai/src/index.ts': importing('@liars-dice/projection'),
    'packages/ai/src/lab/index.ts': importing('../index'),
    'apps/sim/src/cli.ts': importing('@liars-dice/ai/lab'),
    'apps/web/src/main.ts': importing('@liars-dice/ai'),
  };
  const breaches = [
    ['rules-stand-alone', 'packages/rules/src/a.ts', importing('@liars-dice/projection')],
    [
      'projection-uses-only-rules',
      'packages/projection/src/a.ts',
      "import type { Persona } from '@liars-dice/ai'; export type P = Persona;",
    ],
    ['nothing-imports-an-app', 'apps/web/src/a.ts', importing('../../sim/src/cli')],
    ['nothing-imports-an-app', 'packages/ai/src/a.ts', importing('../../../apps/sim/src/cli')],
    ['libraries-only-by-their-entries', 'packages/ai/src/b.ts', importing('../../rules/src/inner')],
    ['policy-plays-no-matches', 'packages/ai/src/c.ts', importing('./lab')],
    ['browser-code-needs-no-node', 'packages/rules/src/b.ts', importing('node:fs')],
    ['every-workspace-import-resolves', 'apps/web/src/b.ts', importing('@liars-dice/sim')],
  ];
  const check = (files) =>
    runOn(files, 'depcruise', [
      'packages',
      'apps',
      '--config',
      join(ROOT, 'scripts/check/layers.js'),
    ]);

  let broken: Awaited<ReturnType<typeof check>>;
  beforeAll(async () => {
    broken = await check({ ...sound, ...Object.fromEntries(breaches.map((row) => row.slice(1))) });
  });

  it('fails once for each bad import, and for no sound one', () => {
    expect(broken.status).toBe(breaches.length);
  });

  it.each(breaches)('reports %s in %s', (rule, file) => {
    expect(broken.stdout).toContain(`${rule}: ${file}`);
  });
});

describe('the linter', () => {
  const using = (name, from) => `import { ${name} } from '${from}';\nexport const used = ${name};`;
  const cases = [
    ['apps/web/src/A.tsx', using('createHost', '@liars-dice/projection'), 'noRestrictedImports'],
    ['apps/web/src/B.tsx', using('applyAction', '@liars-dice/rules'), 'noRestrictedImports'],
    ['packages/ai/src/a.ts', using('rollAction', '@liars-dice/rules'), 'noRestrictedImports'],
    [
      'packages/ai/src/b.ts',
      "import type { Match } from '@liars-dice/rules';\nexport type M = Match;",
      'noRestrictedImports',
    ],
    [
      'packages/ai/src/c.ts',
      "import * as rules from '@liars-dice/rules';\nexport const all = rules;",
      'noRestrictedImports',
    ],
    ['packages/ai/src/lab/a.ts', 'export const x = Math.random();', 'noJsRestrictedProperties'],
    ['packages/rules/src/a.ts', 'export const x = Date.now();', 'noRestrictedGlobals'],
    ['packages/ai/src/d.ts', 'export const x = performance.now();', 'noRestrictedGlobals'],
    ['packages/projection/src/a.ts', 'export const x = document.title;', 'noRestrictedGlobals'],
    ['apps/web/src/session/a.ts', using('createHost', '@liars-dice/projection'), undefined],
    ['apps/web/src/C.tsx', using('minimumQuantity', '@liars-dice/rules'), undefined],
    ['packages/ai/src/review/a.ts', using('applyAction', '@liars-dice/rules'), undefined],
  ];

  let report: string[];
  beforeAll(async () => {
    const files = { ...copied('biome.json'), ...Object.fromEntries(cases) };
    const flags = ['--vcs-enabled=false', '--reporter=github'];
    report = (await runOn(files, 'biome', ['lint', ...flags, 'apps', 'packages'])).stdout.split(
      '\n',
    );
  });

  it.each(cases)('judges %s', (file, _, rule) => {
    const found = report.filter((line) => line.startsWith('::error') && line.includes(file));
    expect(found).toEqual(rule ? [expect.stringContaining(rule)] : []);
  });
});

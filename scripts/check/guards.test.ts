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
  const THING = 'export const thing = 1;';
  const importing = (from) =>
    `import { thing as other } from '${from}'; export const thing = other;`;
  const typeFrom = (from) => `import type { T } from '${from}'; export type U = T;`;
  const [web, sim, ai] = ['apps/web/src', 'apps/sim/src', 'packages/ai/src'];
  const sound = {
    ...copied('tsconfig.base.json'),
    'scripts/a.ts': THING,
    'packages/rules/src/index.ts': THING,
    'packages/rules/src/inner.ts': THING,
    'packages/projection/src/index.ts': importing('@liars-dice/rules'),
    [`${ai}/index.ts`]: importing('./bot/a'),
    [`${ai}/lab/index.ts`]: importing('../bot/a'),
    [`${ai}/review/index.ts`]: importing('../ranges/a'),
    [`${ai}/bot/a.ts`]: importing('@liars-dice/projection'),
    [`${ai}/ranges/a.ts`]: THING,
    [`${sim}/cli.ts`]: importing('./commands/a'),
    [`${sim}/commands/a.ts`]: importing('@liars-dice/ai/lab'),
    [`${web}/main.tsx`]: importing('./screens/play/a'),
    [`${web}/screens/play/a.tsx`]: importing('./parts/a'),
    [`${web}/screens/play/parts/a.tsx`]: importing('../../../copy/a'),
    [`${web}/copy/a.ts`]: "export const thing = 'It is your turn.';",
    [`${web}/model/a.ts`]:
      "// It says why.\nthrow new RangeError('Only a programmer reads this.');",
    [`${web}/model/name.ts`]: "export const thing = 'The House';",
    [`${web}/model/a.test.ts`]: `${importing('../copy/a')} it('may say what it likes');`,
    [`${web}/components/one/a.ts`]: importing('../two/a'),
    [`${web}/components/two/a.ts`]: importing('../three/a'),
    [`${web}/components/three/a.ts`]: THING,
    [`${sim}/jobs/one/a.ts`]: importing('../loose'),
    [`${sim}/jobs/loose.ts`]: importing('./two/a'),
    [`${sim}/jobs/two/a.ts`]: THING,
  };
  const breaches = [
    ['rules-stand-alone', 'packages/rules/src/a.ts', importing('@liars-dice/projection')],
    ['projection-uses-only-rules', 'packages/projection/src/a.ts', typeFrom('@liars-dice/ai')],
    ['nothing-imports-an-app', `${web}/app/a.ts`, importing('../../../sim/src/cli')],
    ['nothing-imports-an-app', `${ai}/bot/b.ts`, importing('../../../../apps/sim/src/cli')],
    ['libraries-only-by-their-entries', `${ai}/bot/c.ts`, importing('../../../rules/src/inner')],
    ['browser-code-needs-no-node', 'packages/rules/src/b.ts', importing('node:fs')],
    ['source-imports-no-test-code', `${web}/app/b.ts`, importing('../model/a.test')],
    ['every-workspace-import-resolves', `${web}/app/c.ts`, importing('@liars-dice/sim')],
    ['imports-go-downward', `${ai}/bot/d.ts`, importing('../lab')],
    ['imports-go-downward', `${ai}/personas/a.ts`, importing('../index')],
    ['imports-go-downward', `${ai}/lab/a.ts`, importing('../review')],
    ['imports-go-downward', `${ai}/review/a.ts`, typeFrom('../lab')],
    ['imports-go-downward', `${sim}/input/a.ts`, typeFrom('../commands/a')],
    ['imports-go-downward', `${web}/platform/a.ts`, "export const later = import('../copy/a');"],
    ['a-screen-imports-no-other', `${web}/screens/daily/a.tsx`, importing('../play/a')],
    ['everything-is-in-a-layer', `${web}/utils/a.css`, ''],
    ['everything-is-in-a-layer', `${web}/screens/shared.ts`, THING],
    ['everything-is-in-a-layer', `${sim}/helpers.ts`, THING],
    ['everything-is-in-a-layer', `${ai}/misc/a.test.ts`, THING],
    ['model-has-no-jsx', `${web}/model/b.tsx`, 'export const thing = <p />;'],
    ['model-has-no-sentences', `${web}/model/c.ts`, "export const thing = 'Your turn';"],
    ['model-has-no-sentences', `${web}/model/d.ts`, `export const won = (n) => \`\${n} has won\`;`],
    ['no-cycle-between-files', `${sim}/run/a.ts`, typeFrom('./b')],
    [undefined, `${sim}/run/b.ts`, typeFrom('./a')],
    ['no-cycle-between-folders', `${web}/components/three/b.ts`, typeFrom('../one/a')],
    ['no-cycle-between-folders', `${sim}/jobs/two/b.ts`, importing('../one/a')],
  ];
  const check = (files) => runOn(files, 'tsx', [join(ROOT, 'scripts/check/layers.ts')]);

  let broken: Awaited<ReturnType<typeof check>>;
  beforeAll(async () => {
    broken = await check({ ...sound, ...Object.fromEntries(breaches.map((row) => row.slice(1))) });
  });

  it('passes a sound tree', async () => {
    expect(await check(sound)).toMatchObject({ status: 0, stderr: '' });
  });

  it('fails a broken one, and blames no sound file', () => {
    expect(broken.status).toBe(1);
    const blamed = [...broken.stderr.matchAll(/^([\w-]+): ([^\s:]+)/gm)];
    // A cycle has no single culprit.
    const outsideCycles = blamed.filter(([, rule]) => !rule.startsWith('no-cycle'));
    expect(outsideCycles.filter(([, , file]) => file in sound)).toEqual([]);
  });

  it.each(breaches.filter(([rule]) => rule))('reports %s in %s', (rule, file) => {
    expect(broken.stderr).toMatch(new RegExp(`^${rule}: .*${file}`, 'm'));
  });
});

describe('the linter', () => {
  const using = (name, from) => `import { ${name} } from '${from}';\nexport const used = ${name};`;
  const cases = [
    [
      'apps/web/src/screens/play/A.tsx',
      using('createHost', '@liars-dice/projection'),
      'noRestrictedImports',
    ],
    [
      'apps/web/src/components/table/B.tsx',
      using('applyAction', '@liars-dice/rules'),
      'noRestrictedImports',
    ],
    ['packages/ai/src/bot/a.ts', using('rollAction', '@liars-dice/rules'), 'noRestrictedImports'],
    [
      'packages/ai/src/scorer/b.ts',
      "import type { Match } from '@liars-dice/rules';\nexport type M = Match;",
      'noRestrictedImports',
    ],
    [
      'packages/ai/src/ranges/c.ts',
      "import * as rules from '@liars-dice/rules';\nexport const all = rules;",
      'noRestrictedImports',
    ],
    ['packages/ai/src/lab/a.ts', 'export const x = Math.random();', 'noJsRestrictedProperties'],
    ['packages/rules/src/a.ts', 'export const x = Date.now();', 'noRestrictedGlobals'],
    ['packages/ai/src/personas/d.ts', 'export const x = performance.now();', 'noRestrictedGlobals'],
    ['packages/projection/src/a.ts', 'export const x = document.title;', 'noRestrictedGlobals'],
    ['apps/web/src/model/session/a.ts', using('createHost', '@liars-dice/projection'), undefined],
    [
      'apps/web/src/components/table/C.tsx',
      using('minimumQuantity', '@liars-dice/rules'),
      undefined,
    ],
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

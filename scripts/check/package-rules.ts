// What the packages may import of each other, as dependency-cruiser rules.
import type { IForbiddenRuleType } from 'dependency-cruiser';

export const TEST = '\\.(test|spec)\\.tsx?$';
const ENTRY = '^packages/[^/]+/src/((lab|review)/)?index\\.ts$';

export const PACKAGE_RULES: readonly IForbiddenRuleType[] = [
  {
    name: 'rules-stand-alone',
    from: { path: '^packages/rules/' },
    to: { path: '^(packages|apps)/', pathNot: '^packages/rules/' },
  },
  {
    name: 'projection-uses-only-rules',
    from: { path: '^packages/projection/' },
    to: { path: '^(packages|apps)/', pathNot: '^packages/(rules|projection)/' },
  },
  {
    name: 'nothing-imports-an-app',
    from: { path: '^((?:packages|apps)/[^/]+)/' },
    to: { path: '^apps/', pathNot: '^$1/' },
  },
  {
    name: 'libraries-only-by-their-entries',
    from: { path: '^((?:packages|apps)/[^/]+)/(?:src|cli)/', pathNot: TEST },
    to: { path: '^packages/', pathNot: ['^$1/', ENTRY] },
  },
  {
    name: 'browser-code-needs-no-node',
    from: { path: '^(packages/[^/]+|apps/web)/src/', pathNot: TEST },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'source-imports-no-test-code',
    from: { path: '^(packages|apps)/[^/]+/src/', pathNot: TEST },
    to: { path: [TEST, '^(packages|apps)/[^/]+/(test|e2e)/', '^scripts/'] },
  },
  {
    name: 'every-workspace-import-resolves',
    from: {},
    to: { couldNotResolve: true, path: '^(@liars-dice/|\\.)' },
  },
  { name: 'no-cycle-between-files', from: {}, to: { circular: true } },
];

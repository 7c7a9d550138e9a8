// The layer picture of docs/architecture.md, as dependency-cruiser rules.
const TEST = '\\.(test|spec)\\.tsx?$';
const ENTRY = '^packages/[^/]+/src/((lab|review)/)?index\\.ts$';

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const rules = [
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
    name: 'policy-plays-no-matches',
    comment: 'lab/ and review/ hold whole matches, so nothing that policy imports may use them.',
    from: { path: '^packages/ai/src/', pathNot: ['^packages/ai/src/(lab|review)/', TEST] },
    to: { path: '^packages/ai/src/(lab|review)/' },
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
  {
    name: 'no-cycles-in-libraries',
    from: { path: '^packages/' },
    to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  },
];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/(dist|node_modules|test-results|examples)/' },
    tsConfig: { fileName: 'tsconfig.base.json' },
    tsPreCompilationDeps: true,
  },
};

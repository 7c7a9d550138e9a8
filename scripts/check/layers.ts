// `npm run check:layers`: holds the tree in the current folder to package-rules.ts and layout.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { cruise, type ICruiseResult } from 'dependency-cruiser';
import extractTSConfig from 'dependency-cruiser/config-utl/extract-ts-config';
import ts from 'typescript';
import { stop } from '../workspace/workspace.js';
import { folderCycles, type Import } from './folder-cycles';
import { LAYOUTS, type Layout, MODEL, SCREENS } from './layout';
import { PACKAGE_RULES, TEST } from './package-rules';

const isSource = (path: string): boolean => !new RegExp(TEST).test(path);
const arrow = ({ from, to }: Import): string => `${from} → ${to}`;

/** The first name in `path` after `folder`, if it is in there. */
const childOf = (folder: string, path: string): string | undefined =>
  path.startsWith(folder) ? path.slice(folder.length).split('/')[0] : undefined;

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => join(entry.parentPath, entry.name).replaceAll(sep, '/'));
}

async function importGraph(): Promise<ICruiseResult> {
  const fileName = 'tsconfig.base.json';
  const options = {
    validate: true,
    ruleSet: { forbidden: [...PACKAGE_RULES], options: { tsConfig: { fileName } } },
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|apps)/[^/]+/(dist|node_modules|test-results|examples)/' },
    tsPreCompilationDeps: true,
  };
  const tsConfig = extractTSConfig(fileName);
  const { output } = await cruise(['packages', 'apps', 'scripts'], options, {}, { tsConfig });
  return typeof output === 'string' ? stop(output) : output;
}

function* layerFaults(root: string, layout: Layout, imports: readonly Import[]): Generator<string> {
  const layerOf = (path: string): string => childOf(`${root}/`, path) ?? '';
  const depthOf = (path: string): number =>
    [layout.entries, ...layout.layers].findIndex((peers) => [peers].flat().includes(layerOf(path)));
  for (const file of filesIn(root)) {
    const isTopTest = !isSource(file) && file === `${root}/${layerOf(file)}`;
    const isBesideScreens = file === `${SCREENS}${childOf(SCREENS, file)}`;
    if ((depthOf(file) < 0 && !isTopTest) || isBesideScreens) {
      yield `everything-is-in-a-layer: ${file}`;
    }
  }
  for (const one of imports) {
    const [from, to] = [depthOf(one.from), depthOf(one.to)];
    if (to >= 0 && to <= from && layerOf(one.from) !== layerOf(one.to)) {
      yield `imports-go-downward: ${arrow(one)}`;
    }
  }
}

function crossesScreens(one: Import): boolean {
  const [from, to] = [childOf(SCREENS, one.from), childOf(SCREENS, one.to)];
  return from !== undefined && to !== undefined && from !== to;
}

/** Text that runs on in lower case, as a name does not, outside errors for programmers. */
function* sentencesIn(node: ts.Node): Generator<string> {
  if (ts.isNewExpression(node) && node.expression.getText().endsWith('Error')) return;
  const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
  if (isText && /\p{L}[,.:]? \p{Ll}/u.test(node.text)) yield node.text;
  for (const child of node.getChildren()) yield* sentencesIn(child);
}

function modelFaults(file: string): string[] {
  if (/\.[jt]sx$/.test(file)) return [`model-has-no-jsx: ${file}`];
  if (!file.endsWith('.ts')) return [];
  const source = ts.createSourceFile(
    file,
    readFileSync(file, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  return [...sentencesIn(source)].map((text) => `model-has-no-sentences: ${file} "${text}"`);
}

const { modules, summary } = await importGraph();
const projectOf = (path: string): string | undefined =>
  /^(scripts|(apps|packages)\/[^/]+)\//.exec(path)?.[0];
// A test may reach up for what it checks against. Between projects, PACKAGE_RULES decide.
const imports = modules
  .flatMap(({ source, dependencies }) =>
    dependencies.map((to) => ({ from: source, to: to.resolved })),
  )
  .filter(({ from, to }) => isSource(from) && projectOf(from) && projectOf(from) === projectOf(to));

const faults = [
  ...summary.violations.map((violation) => `${violation.rule.name}: ${arrow(violation)}`),
  ...Object.entries(LAYOUTS).flatMap(([root, layout]) => [...layerFaults(root, layout, imports)]),
  ...imports.filter(crossesScreens).map((one) => `a-screen-imports-no-other: ${arrow(one)}`),
  ...filesIn(MODEL).filter(isSource).flatMap(modelFaults),
  ...folderCycles(imports).map(
    (cycle) => `no-cycle-between-folders: ${cycle.map(arrow).join(', ')}`,
  ),
];
if (faults.length > 0) {
  stop(`${faults.join('\n')}\n\nThe layers are listed in scripts/check/layout.ts.`);
}
console.log(`The layers hold across ${modules.length} modules.`);

// Compares each built entry's types with its committed report. `--write` updates the reports.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { ROOT, stop } from '../workspace/workspace.js';

const ENTRIES = [
  ['rules', 'index'],
  ['projection', 'index'],
  ['ai', 'index'],
  ['ai', 'lab'],
  ['ai', 'review'],
] as const;

function reportIsCurrent(library: string, entry: string): boolean {
  const projectFolder = join(ROOT, 'packages', library);
  const types = join(projectFolder, 'dist', `${entry}.d.ts`);
  const reportFolder = join(projectFolder, 'api');
  mkdirSync(reportFolder, { recursive: true });
  const compilerOptions = { module: 'nodenext', target: 'es2023', types: [], skipLibCheck: true };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, 'package.json'),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        reportFileName: entry,
        reportFolder,
        reportTempFolder: join(ROOT, 'reports', 'api', library),
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: { default: { logLevel: ExtractorLogLevel.None } } },
    },
  });
  const localBuild = process.argv.includes('--write');
  return Extractor.invoke(config, { localBuild, printApiReportDiff: !localBuild }).succeeded;
}

if (ENTRIES.filter(([library, entry]) => !reportIsCurrent(library, entry)).length > 0) {
  stop(
    'The public API changed. If that is meant: npm run check:api -- --write, and add a changeset.',
  );
}
console.log(`${ENTRIES.length} API reports are current.`);

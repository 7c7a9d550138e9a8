import { parseRecord, RECORD_LIMITS, type RecordResult } from '@liars-dice/rules';
import type { Command } from 'commander';
import { parseJsonText } from '../input/json-file';
import { withValidKeys } from '../input/keys';
import { readTextFile } from '../input/text-file';
import { emit, type OutputOptions } from '../output/emit';
import { transcriptOutput } from '../output/results/transcript';
import { UserError } from '../system/user-error';
import { addExamples, addOutputOptions } from './options';

/** UTF-16 takes two bytes a character. */
const MAX_BYTES = 2 * RECORD_LIMITS.characters + 2;
const KEYS = ['format', 'version', 'rules', 'players', 'opener', 'seats', 'scorer', 'actions'];

function readRecord(path: string): RecordResult {
  const content = readTextFile(path, MAX_BYTES);
  const strict = parseRecord(content);
  const code = strict.ok ? undefined : strict.error.code;
  if (code === 'record-too-large' || code === 'record-newer-version') return strict;
  // The strict parser can name the action at which a record was cut off, unless comments mislead it.
  if (code === 'record-truncated' && !/\/[/*]/.test(content)) return strict;
  const fields = parseJsonText(path, content);
  const isRecord = Object.values(fields).includes('liars-dice-match');
  return parseRecord(isRecord ? withValidKeys(path, fields, KEYS) : fields);
}

async function replay(path: string, options: OutputOptions): Promise<void> {
  const result = readRecord(path);
  if (!result.ok) throw new UserError(`${path}: ${result.error.message}`);
  await emit(transcriptOutput(result.record, result.match), options);
}

export function registerReplay(program: Command): void {
  const command = program
    .command('replay')
    .summary('a readable transcript of a match record')
    .description('Prints a record from duel --records, or one downloaded from the game.')
    .argument('<FILE>', 'a match record')
    .action(replay);
  addExamples(addOutputOptions(command), 'replay match.json', 'replay games/000001-*.json --csv');
}

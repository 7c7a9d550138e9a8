import { type Face, type Failure, LiarsDiceError, type Table } from '@liars-dice/rules';
import { LEARNER } from '../../personas/learner';
import { movesOfRound, type PastMove } from '../../position/past';
import { Position } from '../../position/position';
import { strategyAt } from '../strategy';
import { STYLE_COUNT, styleChances, withLapses } from './styles';

const MEMORY_VERSION = 1;
/** What is left of the evidence after each move. */
const DECAY = 0.995;
// Evidence is kept within these bounds, so that a few moves undo it when a player changes.
const MOST_EVIDENCE = 18;
const LEAST_EVIDENCE = -6;

/** What reveals have shown of one player, as plain JSON of under 2 kB. */
export interface Memory {
  readonly version: typeof MEMORY_VERSION;
  /** How many matches and moves it has seen. */
  readonly matches: number;
  readonly moves: number;
  /** By style, the log of how much better it explains their moves than balanced play does. */
  readonly evidence: readonly number[];
}

export const STRANGER: Memory = Object.freeze({
  version: MEMORY_VERSION,
  matches: 0,
  moves: 0,
  evidence: Object.freeze(new Array<number>(STYLE_COUNT).fill(0)),
});

function afterMove(memory: Memory, { table, move }: PastMove, dice: readonly Face[]): Memory {
  const position = new Position(table);
  const made = position.indexOf(move);
  // Neither a style nor balanced play makes so long a jump.
  if (made < 0) return memory;
  const hand = position.space.indexOf(dice);
  const balanced = withLapses(strategyAt(position, LEARNER)(hand)[made] ?? 0, position);
  const sums = styleChances(position, hand, made).map(
    (chance, style) =>
      DECAY * (memory.evidence[style] ?? 0) + Math.log(withLapses(chance, position) / balanced),
  );
  const excess = Math.max(0, Math.max(...sums) - MOST_EVIDENCE);
  // Rounded to keep the JSON short. Adding 0 turns -0, which JSON cannot hold, into 0.
  const evidence = sums.map(
    (sum) => Math.round(100 * Math.max(LEAST_EVIDENCE, sum - excess)) / 100 + 0,
  );
  return { ...memory, moves: memory.moves + 1, evidence };
}

/** A seat's memory once it has taken in `table.history[index]`, whose cups are open. */
export function afterRound(memory: Memory, table: Table, index: number, seat: number): Memory {
  const dice = table.history[index]?.hands[seat] ?? [];
  return movesOfRound(table, index)
    .filter(({ move }) => move.seat === seat)
    .reduce((sofar, past) => afterMove(sofar, past, dice), memory);
}

/** A checked memory, or why it was refused. */
export type MemoryResult =
  | { readonly ok: true; readonly memory: Memory }
  | Failure<'memory-malformed' | 'memory-newer-version'>;

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

/** Checks a parsed JSON value and returns a copy of the memory in it. It never throws. */
export function parseMemory(input: unknown): MemoryResult {
  const { version, matches, moves, evidence }: Record<string, unknown> = Object(input);
  if (typeof version === 'number' && version > MEMORY_VERSION) {
    const message = `The memory has version ${version}, and this release reads up to ${MEMORY_VERSION}.`;
    return { ok: false, error: { code: 'memory-newer-version', message } };
  }
  const numbers = Array.isArray(evidence) ? Array.from<unknown>(evidence) : [];
  const isEvidence = (value: unknown): value is number =>
    typeof value === 'number' && Math.abs(value) <= 100;
  if (
    version === MEMORY_VERSION &&
    isCount(matches) &&
    isCount(moves) &&
    numbers.length === STYLE_COUNT &&
    numbers.every(isEvidence)
  ) {
    return { ok: true, memory: { version, matches, moves, evidence: numbers } };
  }
  const message = `A memory must be as remember made it: version ${MEMORY_VERSION}, counts of matches and moves, and ${STYLE_COUNT} numbers of evidence.`;
  return { ok: false, error: { code: 'memory-malformed', message } };
}

/** A memory that was passed in, or a stranger's for none. Throws a `LiarsDiceError` on anything else. */
export function checkedMemory(memory: Memory | null | undefined): Memory {
  // A list of memories that went through JSON has null for a stranger.
  if (memory === undefined || memory === null) return STRANGER;
  const parsed = parseMemory(memory);
  if (parsed.ok) return parsed.memory;
  throw new LiarsDiceError(parsed.error.code, parsed.error.message);
}

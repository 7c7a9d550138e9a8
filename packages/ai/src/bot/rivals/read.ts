import { LEARNER } from '../../personas/learner';
import { dot, sum } from '../../ranges/numbers';
import { checkedMemory, type Memory } from './memory';
import { type Guess, MANNERS, STYLE_COUNT, THRESHOLDS } from './styles';

/** What a memory says of a rival. */
export interface Read {
  /** From 0 for a stranger or a balanced player, to 1 for one who surely has a style. */
  readonly confidence: number;
  /** If they have one, the likeliest guesses, with weights that sum to 1. */
  readonly guesses: readonly (Guess & { readonly weight: number })[];
}

/** The chance that a stranger has a style at all. */
const PRIOR = 0.45;
// No player is quite any style, so evidence counts for less than Bayes' rule would have it.
const EVIDENCE_FOR_ANY = 0.9;
const EVIDENCE_FOR_WHICH = 0.7;
const GUESSES = 2;
/** A guess or a threshold less likely than this is not worth its time. */
const LEAST_CHANCE = 0.08;

function shares(weights: readonly number[]): number[] {
  const kept = weights.map((weight) => (weight < LEAST_CHANCE * sum(weights) ? 0 : weight));
  return kept.map((weight) => weight / sum(kept));
}

/** `haste` multiplies the evidence: above 1, a few reveals are enough. */
function confidenceOf({ evidence }: Memory, haste: number): number {
  const ratio =
    sum(evidence.map((logRatio) => Math.exp(EVIDENCE_FOR_ANY * haste * logRatio))) / STYLE_COUNT;
  const chanceOfAStyle = (PRIOR * ratio) / (PRIOR * ratio + 1 - PRIOR);
  return ratio > 1 ? (chanceOfAStyle - PRIOR) / (1 - PRIOR) : 0;
}

/** Of a player who has not been read, it is assumed only that they tend to bid what they hold. */
export const UNREAD: Read = {
  confidence: 0,
  guesses: [
    {
      manner: { ...LEARNER, judgement: 0, callThreshold: 0, temperature: 0.15 },
      thresholds: THRESHOLDS.map(() => 1 / THRESHOLDS.length),
      weight: 1,
    },
  ],
};

export function readOf(memory: Memory, haste: number): Read {
  const confidence = confidenceOf(memory, haste);
  if (confidence === 0) return UNREAD;
  const ranked = MANNERS.map((manner, index) => {
    const from = index * THRESHOLDS.length;
    const weights = memory.evidence
      .slice(from, from + THRESHOLDS.length)
      .map((logRatio) => Math.exp(EVIDENCE_FOR_WHICH * logRatio));
    return { manner, weights, total: sum(weights) };
  })
    .sort((a, b) => b.total - a.total)
    .slice(0, GUESSES);
  const weights = shares(ranked.map(({ total }) => total));
  const guesses = ranked
    .map(({ manner, weights: byThreshold }, index) => ({
      manner,
      thresholds: shares(byThreshold),
      weight: weights[index] ?? 0,
    }))
    .filter(({ weight }) => weight > 0);
  return { confidence, guesses };
}

/** What stands out most in a player. An open union. */
export type Habit =
  'calls-early' | 'calls-late' | 'bluffs' | 'never-bluffs' | 'jumps' | 'likes-ones';

/** A habit is named only once a bot would lean on it at least this far. */
const SURE_ENOUGH = 0.6;

/** The habit that a bot with this memory is playing against, or `null` while it is unsure of any. */
export function habitOf(memory: Memory | undefined): Habit | null {
  const { confidence, guesses } = readOf(checkedMemory(memory), 1);
  const [likeliest] = guesses;
  if (confidence < SURE_ENOUGH || !likeliest) return null;
  const { bluff, jump, ones, temperature } = likeliest.manner;
  if (bluff > 0) return 'bluffs';
  if (bluff < 0) return 'never-bluffs';
  if (jump > 0) return 'jumps';
  if (ones > 0) return 'likes-ones';
  const threshold = dot(likeliest.thresholds, THRESHOLDS);
  if (threshold > 0.45) return 'calls-early';
  if (threshold < 0.15) return 'calls-late';
  return temperature < 0.1 ? 'never-bluffs' : null;
}

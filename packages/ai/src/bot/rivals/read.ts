import { dot, sum } from '../../ranges/numbers';
import { checkedMemory, type Memory } from './memory';
import { type Guess, K, MANNERS, STYLE_COUNT, THRESHOLDS } from './styles';

/** What a memory says of a rival. */
export interface Read {
  /** From 0 for a stranger or a balanced player, to 1 for one who surely has a style. */
  readonly confidence: number;
  /** If they have one, the likeliest guesses, with weights that sum to 1. */
  readonly guesses: readonly (Guess & { readonly weight: number })[];
}

/** A threshold less likely than this is not worth its time. */
const LEAST_CHANCE = 0.08;

function shares(weights: readonly number[]): number[] {
  const kept = weights.map((weight) => (weight < LEAST_CHANCE * sum(weights) ? 0 : weight));
  return kept.map((weight) => weight / sum(kept));
}

/** `haste` multiplies the evidence: above 1, a few reveals are enough. */
export function confidenceOf({ evidence }: Memory, haste: number): number {
  let ratio = 0;
  for (const logRatio of evidence) ratio += Math.exp(K.belief * haste * logRatio) / STYLE_COUNT;
  // Bayes' rule gives the chance of a style. This is how far that has risen from its prior towards 1.
  return Math.max(0, (K.prior * (ratio - 1)) / (K.prior * ratio + 1 - K.prior) - 1e-9);
}

export function readOf(memory: Memory, haste: number): Read {
  const ranked = MANNERS.map((manner, index) => {
    const from = index * THRESHOLDS.length;
    const weights = memory.evidence
      .slice(from, from + THRESHOLDS.length)
      .map((logRatio) => Math.exp(K.pick * logRatio));
    return { manner, weights, total: sum(weights) };
  })
    .sort((a, b) => b.total - a.total)
    .slice(0, K.guesses);
  const weights = shares(ranked.map(({ total }) => total));
  const guesses = ranked
    .map(({ manner, weights: byThreshold }, index) => ({
      manner,
      thresholds: shares(byThreshold),
      weight: weights[index] ?? 0,
    }))
    .filter(({ weight }) => weight > 0);
  return { confidence: confidenceOf(memory, haste), guesses };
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
  if (jump > 0) return 'jumps';
  if (ones > 0) return 'likes-ones';
  const threshold = dot(likeliest.thresholds, THRESHOLDS);
  if (threshold > 0.45) return 'calls-early';
  if (threshold < 0.15) return 'calls-late';
  return bluff < 0 || temperature < 0.1 ? 'never-bluffs' : null;
}

import { PERSONA_BOUNDS, type Persona, type PersonaConstant } from '@liars-dice/ai';
import type { BotSpec, OutsideOptions, PersonaBot } from '../../bots/spec';
import type { NamedRules } from '../../input/rules';

export const PROBES_PER_ITERATION = 8;
/** Every table size divides this, so that every table plays the same number of matches. */
export const MATCH_UNIT = 60;
const MOST_ITERATIONS = 200;
const DECIMALS = 4;

/** One opponent at one table. The tuner weighs all of them equally. */
export interface TuningTable extends NamedRules {
  readonly rival: BotSpec;
  readonly players: number;
}

export interface TuningPlan {
  readonly bot: PersonaBot;
  readonly params: readonly PersonaConstant[];
  readonly tables: readonly TuningTable[];
  readonly seed: string;
  readonly iterations: number;
  /** Matches at each of a probe's two points. */
  readonly probeMatches: number;
  /** Matches that the start and the result each play at every table, on fresh dice. */
  readonly confirmMatches: number;
  readonly outside: OutsideOptions;
}

/** Spends a budget on more iterations first, and then on longer probes. */
export function divideBudget(
  matches: number,
  confirm: number,
  tables: number,
): Pick<TuningPlan, 'iterations' | 'probeMatches' | 'confirmMatches'> {
  const units = Math.ceil(matches / (2 * PROBES_PER_ITERATION * MATCH_UNIT));
  const unitsPerProbe = Math.ceil(units / MOST_ITERATIONS);
  return {
    iterations: Math.ceil(units / unitsPerProbe),
    probeMatches: unitsPerProbe * MATCH_UNIT,
    confirmMatches: Math.ceil(confirm / tables / MATCH_UNIT) * MATCH_UNIT,
  };
}

export function startingPosition({ bot, params }: TuningPlan): number[] {
  return params.map((name) => {
    const { min, max } = PERSONA_BOUNDS[name];
    return (bot.persona[name] - min) / (max - min);
  });
}

/** The persona at a position, rounded as its file will be, so that the file is what was confirmed. */
export function personaAt({ bot, params }: TuningPlan, position: readonly number[]): Persona {
  const constants = params.map((name, axis) => {
    const { min, max } = PERSONA_BOUNDS[name];
    return [name, Number((min + (position[axis] ?? 0) * (max - min)).toFixed(DECIMALS))];
  });
  return { ...bot.persona, ...Object.fromEntries(constants) };
}

import type { SeatView } from '@liars-dice/projection';
import type { PersonaConstants } from '../personas/persona';
import { Judgement } from '../scorer/v1/network';
import { scoreByInstinct } from './instinct';
import { MOST_CANDIDATES, Situation } from './situation';

/** A move this many temperatures behind the best has about one chance in a million: none. */
const OUT_OF_THE_RUNNING = -14;

const SLOTS_PER_UNIT = 512;
/** Pairs of a lag and its exponential. */
const remembered = new Float64Array(2 * (1 - OUT_OF_THE_RUNNING * SLOTS_PER_UNIT)).fill(Number.NaN);

/** Exactly `Math.exp`, which is the dearest step of instinct, whose scores keep coming round. */
function rememberedExp(lag: number): number {
  const at = 2 * ((lag * -SLOTS_PER_UNIT) | 0);
  if (remembered[at] !== lag) {
    remembered[at] = lag;
    remembered[at + 1] = Math.exp(lag);
  }
  return remembered[at + 1] ?? 0;
}

/** The one procedure of every bot: list the candidates, score them, and turn scores into chances. */
export class Deliberation {
  readonly situation: Situation = new Situation();
  readonly judgement: Judgement = new Judgement();
  readonly probabilities: Float64Array = new Float64Array(MOST_CANDIDATES);
  /** The temperature at this table's size. */
  temperature = 1;

  /** `weights` are the scorer's, and may be left out when the persona has no judgement. */
  run(view: SeatView, persona: PersonaConstants, weights: Float64Array | undefined): void {
    const { situation, judgement, probabilities: scores } = this;
    situation.read(view, persona);
    scoreByInstinct(situation, persona, scores);
    if (weights) {
      judgement.features.read(situation, persona.grudge);
      judgement.addScores(situation, weights, persona.judgement, scores);
    }
    this.temperature = persona.temperature / (1 + persona.focus * (situation.players - 2));
    this.softmax();
  }

  /** The candidate on which a draw from 0 to 1 falls. */
  pick(draw: number): number {
    let picked = 0;
    let reached = 0;
    for (let index = 0; index < this.situation.count; index++) {
      const probability = this.probabilities[index] ?? 0;
      if (probability === 0) continue;
      picked = index;
      reached += probability;
      if (draw < reached) break;
    }
    return picked;
  }

  private softmax(): void {
    const { probabilities: values } = this;
    const { count } = this.situation;
    const sharpness = 1 / this.temperature;
    let best = Number.NEGATIVE_INFINITY;
    for (let index = 0; index < count; index++) {
      const score = values[index] ?? 0;
      if (score > best) best = score;
    }
    let total = 0;
    for (let index = 0; index < count; index++) {
      const lag = ((values[index] ?? 0) - best) * sharpness;
      const weight = lag < OUT_OF_THE_RUNNING ? 0 : rememberedExp(lag);
      values[index] = weight;
      total += weight;
    }
    const share = 1 / total;
    for (let index = 0; index < count; index++) values[index] = (values[index] ?? 0) * share;
  }
}

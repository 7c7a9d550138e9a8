import { dealtRange, type Range } from '../../ranges/range';
import { mixed, scoped, zeros } from '../../ranges/vectors';
import type { PublicState, Strategy } from '../../tree/public-state';
import { settleDraw } from './lazy-draw';
import { LookAhead } from './look-ahead';
import { type OpponentModel, UNMODELLED } from './opponent-model';
import { posteriorOf } from './posterior';

/** Less than this would hardly move a chance, and is not worth a look ahead. */
const SLIGHTEST = 0.03;
/** At full lean, the share of the balanced logits that is dropped, and the temperature of what replaces it. */
const BALANCE_GIVEN_UP = 0.85;
const TEMPERATURE = 0.02;

/**
 * Blends rows of balanced logits with a smoothed best response to the models of the rivals:
 *
 *   logit = (1 - 0.85 × lean) × logit + lean × value / 0.02
 *
 * `lean` is the grudge, times the confidence in the models of the bidder and the next player, times
 * how well this round's bids fit the bidder's. Given the `draw` that will pick one hand's move, the
 * logits are only right enough for it to pick the same move.
 */
export function leanOn(
  modelOf: (seat: number) => OpponentModel,
  grudge: number,
  draw?: number,
): Strategy {
  return (state, hands, logits) => {
    const { table, seat: own, next, standing } = state;
    const bidder = standing?.seat ?? next;
    const confidence = modelOf(next).confidence + modelOf(bidder).confidence;
    const trusted = (Math.min(1, grudge) * confidence) / 2;
    if (trusted < SLIGHTEST) return;

    // Modelling a player takes time, so at a large table only the nearest are modelled.
    const near = [next, bidder, table.bids.at(-2)?.seat];
    const path = state.path();
    const posteriors = state.dealtRanges().map((dealt, seat) => {
      if (seat === own) return undefined;
      const bids = path.filter(({ bid }) => bid.seat === seat);
      return posteriorOf(near.includes(seat) ? modelOf(seat) : UNMODELLED, dealt, bids);
    });
    const lean = trusted * posteriors[bidder]!.fit;
    if (lean < SLIGHTEST) return;

    const { candidates } = state;
    const ahead = new LookAhead(state, hands, posteriors);
    const leaning = (cell: number, value: number): number =>
      (1 - BALANCE_GIVEN_UP * lean) * logits[cell]! + (lean * value) / TEMPERATURE;
    if (draw === undefined) {
      candidates.forEach((candidate, move) => {
        scoped(() =>
          ahead.valuesOf(candidate).forEach((value, row) => {
            const cell = row * candidates.length + move;
            logits[cell] = leaning(cell, value);
          }),
        );
      });
      return;
    }

    const logitOf = (move: number): number =>
      leaning(
        move,
        scoped(() => ahead.valuesOf(candidates[move]!)[0]!),
      );
    const [least, most] = [zeros(candidates.length), zeros(candidates.length)];
    candidates.forEach((candidate, move) => {
      const isQuick = ahead.isQuick(candidate);
      most[move] = isQuick ? logitOf(move) : leaning(move, ahead.mostValue());
      least[move] = isQuick ? most[move] : leaning(move, ahead.mostValue() - 1);
    });
    settleDraw(draw, least, most, logitOf);
    logits.set(least);
  };
}

/** Blends a rival's range in balanced play with the one that their model gives, as far as the lean goes. */
export function leanOfRanges(
  modelOf: (seat: number) => OpponentModel,
  grudge: number,
): (state: PublicState, seat: number, range: Range) => Range {
  return (state, seat, { space, weights }) => {
    const model = modelOf(seat);
    const bids = state.path().filter(({ bid }) => bid.seat === seat);
    const { range, fit } = posteriorOf(model, dealtRange(space), bids);
    const lean = Math.min(1, grudge) * model.confidence * fit;
    return { space, weights: mixed(weights, range.weights, lean) };
  };
}

import {
  type Action,
  applyAction,
  createMatch,
  LiarsDiceError,
  type Match,
  rollAction,
} from '@liars-dice/rules';
import { Deliberation } from '../../bot/deliberation';
import { MOST_CANDIDATES } from '../../bot/situation';
import { Backprop } from './backprop';
import type { Critic } from './critic';
import { LEARNER, type Lesson } from './curriculum';

/** How often the learner tries a candidate at random, so that it meets odd bids and can answer them. */
const EXPLORATION = 0.05;
// The noise that hides a hand matters less in a crowd or against a fixed rival, so it earns less there.
const CROWD_ENTROPY = 0.5;
const SPARRING_ENTROPY = 0.6;
/** The smallest slope that is worth a pass through the network. */
const LUMP = 0.04;
/** From a sure loss to a sure win. */
const REWARD_RANGE = 2;

class Turn {
  readonly deliberation = new Deliberation();
  readonly cells = new Uint16Array(MOST_CANDIDATES);
  learning = false;
  picked = 0;
  /** The chance with which `picked` was drawn, exploration included. */
  pickChance = 1;
  /** Who would lose if the standing bid were challenged now. */
  callLoser = -1;
}

function applied(match: Match, action: Action): Match {
  const next = applyAction(match, action);
  if (next.ok) return next.match;
  throw new LiarsDiceError(next.error.code, next.error.message);
}

/** Plays lessons and sums their policy gradient. A round's reward is not to be its loser. */
export class Practice {
  readonly backprop: Backprop;
  /** The entropy bonus in heads-up self-play. */
  entropy = 0;
  private readonly weights: Float64Array;
  private readonly critic: Critic;
  private readonly turns: Turn[] = [];
  /** Each seat's estimated chance of losing the round, from the turn in hand onwards. */
  private readonly losses = new Float64Array(6);
  private readonly slopes = new Float64Array(MOST_CANDIDATES);

  constructor(weights: Float64Array, critic: Critic) {
    this.weights = weights;
    this.critic = critic;
    this.backprop = new Backprop(weights);
  }

  /** Returns how many rounds it played. */
  play(lesson: Lesson, seed: string, random: () => number): number {
    const players = lesson.seats.length;
    const sparring = lesson.seats.some((persona) => persona !== LEARNER);
    let match = createMatch({
      rules: lesson.rules,
      players,
      opener: Math.floor(random() * players),
    });
    let rounds = 0;
    while (rounds < lesson.mostRounds && match.table.phase === 'rolling' && match.table.lives[0]) {
      match = this.playRound(applied(match, rollAction(match.table, seed)), lesson, random);
      // Frozen, so that the bots read each round's habits once.
      const result = Object.freeze(match.table.history[rounds]);
      if (++rounds <= lesson.warmUpRounds || !result) continue;
      this.losses.fill(0);
      this.losses[result.lifeChanges.indexOf(-1)] = 1;
      for (let index = result.bids.length; index >= 0; index--) {
        const turn = this.turns[index];
        if (turn) this.reviewTurn(turn, sparring, random);
      }
    }
    return rounds;
  }

  private playRound(dealt: Match, { seats }: Lesson, random: () => number): Match {
    let match = dealt;
    this.critic.openCups(match);
    for (let index = 0; match.table.phase === 'bidding'; index++) {
      const { table, hands } = match;
      const seat = table.turn;
      const persona = seats[seat] ?? LEARNER;
      const turn = this.turns[index] ?? new Turn();
      this.turns[index] = turn;
      const { deliberation } = turn;
      const { situation } = deliberation;
      turn.learning = persona === LEARNER;
      deliberation.run(
        { seat, hand: hands[seat] ?? [], table },
        persona,
        turn.learning ? this.weights : undefined,
      );
      this.critic.locate(situation, seats[situation.next] === LEARNER, turn.cells);

      const exploration = turn.learning ? EXPLORATION : 0;
      turn.picked =
        random() < exploration
          ? Math.floor(random() * situation.count)
          : deliberation.pick(random());
      turn.pickChance =
        (1 - exploration) * (deliberation.probabilities[turn.picked] ?? 0) +
        exploration / situation.count;
      const called =
        situation.count > situation.raiseCount
          ? applied(match, { type: 'challenge', seat })
          : undefined;
      turn.callLoser = called?.table.history.at(-1)?.lifeChanges.indexOf(-1) ?? -1;
      match =
        called && turn.picked === situation.raiseCount
          ? called
          : applied(match, situation.move(turn.picked));
    }
    return match;
  }

  /**
   * Steps `losses` back over one turn. Every candidate is valued, the call exactly and the raises
   * by the critic, and the raise that was made corrects the critic by its importance weight. That
   * is unbiased, with far less noise than crediting the one move with the one outcome.
   */
  private reviewTurn(turn: Turn, sparring: boolean, random: () => number): void {
    const { losses, critic } = this;
    const { situation, probabilities } = turn.deliberation;
    const { view, next, raiseCount, players } = situation;
    const raised = turn.picked < raiseCount;
    const cell = turn.cells[turn.picked] ?? 0;
    const guessedOwn = critic.chances[cell] ?? 0;
    const guessedNext = critic.chances[cell + 1] ?? 0;
    const own = losses[view.seat] ?? 0;
    const nexts = losses[next] ?? 0;
    if (turn.learning) {
      const entropy =
        this.entropy * (players > 2 ? CROWD_ENTROPY : sparring ? SPARRING_ENTROPY : 1);
      this.addGradient(turn, raised ? (own - guessedOwn) / turn.pickChance : 0, entropy, random);
    }

    const weight = raised ? (probabilities[turn.picked] ?? 0) / turn.pickChance : 0;
    let expectedOwn = -weight * guessedOwn;
    let expectedNext = -weight * guessedNext;
    for (let raise = 0; raise < raiseCount; raise++) {
      const at = turn.cells[raise] ?? 0;
      expectedOwn += (probabilities[raise] ?? 0) * (critic.chances[at] ?? 0);
      expectedNext += (probabilities[raise] ?? 0) * (critic.chances[at + 1] ?? 0);
    }
    const calling = turn.callLoser < 0 ? 0 : (probabilities[raiseCount] ?? 0);
    const expectedOther =
      players > 2 ? (1 - calling - weight - expectedOwn - expectedNext) / (players - 2) : 0;
    view.table.lives.forEach((lives, seat) => {
      if (lives === 0) return;
      const expected =
        seat === view.seat ? expectedOwn : seat === next ? expectedNext : expectedOther;
      losses[seat] =
        weight * (losses[seat] ?? 0) + expected + (seat === turn.callLoser ? calling : 0);
    });
    if (raised) critic.learn(cell, own, nexts);
  }

  private addGradient(turn: Turn, correction: number, entropy: number, random: () => number): void {
    const { slopes, critic } = this;
    const { situation, probabilities } = turn.deliberation;
    const callLoss = turn.callLoser === situation.view.seat ? 1 : 0;
    let mean = 0;
    let likeliest = 0;
    for (let index = 0; index < situation.count; index++) {
      const probability = probabilities[index] ?? 0;
      const guess =
        index < situation.raiseCount ? (critic.chances[turn.cells[index] ?? 0] ?? 0) : callLoss;
      const loss = guess + (index === turn.picked ? correction : 0);
      const value = probability > 0 ? -REWARD_RANGE * loss - entropy * Math.log(probability) : 0;
      slopes[index] = value;
      mean += probability * value;
      if (probability > (probabilities[likeliest] ?? 0)) likeliest = index;
    }
    // Most slopes are small, and each costs a pass through the network. So they are pooled, and
    // paid out in lumps at a random offset, which leaves every slope right on average. The
    // remainder goes to the likeliest candidate: unless slopes sum to zero, scores drift without bound.
    let pooled = 0;
    let untilLump = random() * LUMP;
    for (let index = 0; index < situation.count; index++) {
      const slope = (probabilities[index] ?? 0) * ((slopes[index] ?? 0) - mean);
      let paid = slope;
      if (Math.abs(slope) < LUMP) {
        untilLump -= Math.abs(slope);
        paid = untilLump < 0 ? Math.sign(slope) * LUMP : 0;
        untilLump += Math.abs(paid);
      }
      pooled += slope - paid;
      slopes[index] = paid;
    }
    slopes[likeliest] = (slopes[likeliest] ?? 0) + pooled;
    this.backprop.add(turn.deliberation, LEARNER.judgement, slopes);
  }
}

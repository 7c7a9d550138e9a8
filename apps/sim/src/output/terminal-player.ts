import type { Agent, SeatView } from '@liars-dice/projection';
import {
  diceInPlay,
  type Face,
  facesByRank,
  legalCalls,
  type Move,
  minimumQuantity,
  parseMove,
  type SeatBid,
  type Table,
  wildChoices,
} from '@liars-dice/rules';
import { print, printable } from '../system/terminal';
import { bidText, endingLines, handLines, type NameOf, roundTitle } from './narration';

/** The player has left the table, by saying so or by closing the input. */
export class Quit extends Error {}

export const say = (...lines: readonly string[]): Promise<void> =>
  print(lines.map((line) => `${printable(line)}\n`).join(''));

const CALL_WORDS = { challenge: 'liar', exact: 'exact' };

function helpLines(table: Table): string[] {
  const least = facesByRank(table).flatMap((face) =>
    wildChoices(table, face).flatMap((wild, choice) => {
      const quantity = minimumQuantity(table, face, wild);
      return quantity === undefined ? [] : `${quantity}x${face}${choice > 0 ? 'n' : ''}`;
    }),
  );
  const words = [...legalCalls(table).map((call) => CALL_WORDS[call]), 'help', 'quit'];
  return [
    ...(least.length > 0
      ? [
          `  Bid a quantity and a face, as 3x5, 3 5 or three fives. The least bids: ${least.join(' ')}`,
        ]
      : []),
    ...(least.some((bid) => bid.endsWith('n'))
      ? ['  An n makes a bid in which 1s are not wild.']
      : []),
    `  You can also type: ${words.join(', ')}`,
  ];
}

/** A person at the terminal, who is told the match as it goes. `ask` gives `undefined` once the input ends. */
export function terminalPlayer(nameOf: NameOf, ask: () => Promise<string | undefined>): Agent {
  let toldRounds = 0;
  /** How many of this round's bids have been told, once its start has. */
  let toldBids: number | undefined;
  let helped = false;

  async function tellBids(
    round: Pick<Table, 'rules' | 'palifico'>,
    bids: readonly SeatBid[],
    opening: string,
  ): Promise<void> {
    if (toldBids === undefined) await say('', roundTitle(toldRounds + 1, round), `  ${opening}`);
    await say(
      ...bids.slice(toldBids).map((bid) => `  ${nameOf(bid.seat)} bids ${bidText(bid, round)}`),
    );
    toldBids = bids.length;
  }

  const holding = (hand: readonly Face[], dice: number): string =>
    `${hand.length > 0 ? `Your dice: ${hand.toSorted().join(' ')}` : 'You hold no dice'}, of ${dice} on the table`;

  async function tellRounds({ seat, table: { history, rules } }: SeatView): Promise<void> {
    for (const round of history.slice(toldRounds)) {
      await tellBids(
        { ...round, rules },
        round.bids,
        holding(round.hands[seat] ?? [], round.hands.flat().length),
      );
      const [call = '', ...outcome] = endingLines(round, rules, nameOf);
      const standings = round.lives.flatMap((lives, each) =>
        lives > 0 ? `${nameOf(each)} ${lives}` : [],
      );
      const left = `${rules.stakes.kind === 'hearts' ? 'Hearts' : 'Dice'} left: ${standings.join(', ')}`;
      await say(
        ...[call, ...handLines(round.hands, nameOf), ...outcome, left].map((line) => `  ${line}`),
      );
      toldRounds++;
      toldBids = undefined;
    }
  }

  return {
    roundEnded: tellRounds,
    async move(view): Promise<Move> {
      const { table, hand } = view;
      await tellRounds(view);
      await tellBids(table, table.bids, holding(hand, diceInPlay(table)));
      if (!helped) await say(...helpLines(table));
      helped = true;
      for (;;) {
        const typed = (await ask())?.trim();
        if (typed === undefined || /^(q|quit|exit|resign)$/i.test(typed)) throw new Quit();
        const parsed = parseMove(table, typed);
        if (parsed.ok) return parsed.move;
        const problem = /^(|\?|h|help)$/i.test(typed) ? [] : [`  ${parsed.error.message}`];
        await say(...problem, ...helpLines(table));
      }
    },
  };
}

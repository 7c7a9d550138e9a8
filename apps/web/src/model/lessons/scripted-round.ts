import { type Host, resumeHost } from '@liars-dice/projection';
import {
  type Bid,
  type CallType,
  createMatch,
  createRecord,
  type Face,
  type RuleSet,
} from '@liars-dice/rules';

/** A bid, wild or not as the rules give unless it says so, or a call. */
export type ScriptedMove =
  (Pick<Bid, 'quantity' | 'face'> & { readonly wild?: boolean }) | CallType;

/** A real match whose first round has these hands in place of a roll. */
export function dealScripted(
  rules: RuleSet,
  hands: readonly (readonly Face[])[],
  opener = 0,
): Host {
  const record = createRecord(createMatch({ rules, players: hands.length, opener }));
  const roll = { type: 'roll', hands: hands.map((hand) => hand.slice(0, rules.dice)) } as const;
  return resumeHost({ ...record, actions: [roll] }, 'scripted');
}

/** Plays for the seat to move. A script that the rules refuse is a bug, so this throws. */
export function playScripted(host: Host, move: ScriptedMove): void {
  const seat = host.table().turn;
  const step = host.play(
    seat,
    typeof move === 'string' ? { type: move, seat } : { type: 'bid', seat, ...move },
  );
  if (!step.ok) throw new Error(step.error.message);
}

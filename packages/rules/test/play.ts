// Short ways for tests to reach a position.
import { applyAction, createMatch, legalBids, parseBid, rollAction, seededRandom } from '../src';

/** `'12345 55551 -'` is three hands, the last of a seat that is out. */
export const hands = (text) =>
  text.split(' ').map((hand) => (hand === '-' ? [] : [...hand].map(Number)));

/** A parser's or a step's result, which must have been accepted. */
export function accepted(result) {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result;
}

export const bid = (text) => accepted(parseBid(text)).bid;

export const step = (match, action) => accepted(applyAction(match, action)).match;

/** Plays moves such as `'3x4 3x1 call'`, each by the seat whose turn it is. */
export function play(match, moves) {
  return (moves.match(/\S+/g) ?? []).reduce((now, move) => {
    const seat = now.table.turn;
    return step(
      now,
      move === 'call' ? { type: 'challenge', seat } : { type: 'bid', seat, ...bid(move) },
    );
  }, match);
}

export const deal = (match, dealt) => step(match, { type: 'roll', hands: hands(dealt) });

/** A first round with these hands, after these moves. */
export function position(rules, dealt, moves = '', opener = 0) {
  return play(deal(createMatch({ rules, players: hands(dealt).length, opener }), dealt), moves);
}

/** A first round's table, for tests that need no particular hands. */
export function tableAfter(rules, players, moves = '') {
  const match = createMatch({ rules, players });
  return play(step(match, rollAction(match.table, 'any')), moves).table;
}

/** Mostly small raises and now and then any bid, so that rounds come in all lengths. */
export function randomMove(table, random) {
  const bids = legalBids(table);
  const seat = table.turn;
  if (bids.length === 0 || (table.bids.length > 0 && random() < 0.3))
    return { type: 'challenge', seat };
  const reach = random() < 0.9 ? Math.min(bids.length, 10) : bids.length;
  return { type: 'bid', seat, ...bids[Math.floor(random() * reach)] };
}

/** Every state of a random match from first to last, and the actions between them. */
export function playOut({ seed, ...setup }) {
  const random = seededRandom(seed);
  const states = [createMatch(setup)];
  const actions = [];
  while (states.at(-1).table.phase !== 'over') {
    if (actions.length > 1000) throw new Error('The match does not end.');
    const { table } = states.at(-1);
    actions.push(table.phase === 'rolling' ? rollAction(table, seed) : randomMove(table, random));
    states.push(step(states.at(-1), actions.at(-1)));
  }
  return { states, actions };
}

/** Every object and array that can be reached from `value`, itself included. */
export function reachable(value, found = new Set()) {
  if (typeof value === 'object' && value !== null && !found.has(value)) {
    found.add(value);
    for (const key of Reflect.ownKeys(value)) reachable(value[key], found);
  }
  return found;
}

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The code and message of what `work` throws. */
export function thrownBy(work) {
  try {
    work();
  } catch ({ name, code, message }) {
    return name === 'LiarsDiceError' ? `${code}: ${message}` : `uncoded ${name}: ${message}`;
  }
  return 'nothing was thrown';
}

/** The code and message of a refusal. */
export const refusal = (result) =>
  result.ok ? 'accepted' : `${result.error.code}: ${result.error.message}`;

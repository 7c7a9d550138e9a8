// The heart of a game server: secure dice, a time limit, and no late or repeated move.
import { randomInt, randomUUID } from 'node:crypto';
import { createHost, turnId } from '@liars-dice/projection';
import { legalMoves, placings } from '@liars-dice/rules';

/** `send(seat, message)` reaches a player. Give what a player sends to the function returned. */
function openTable({ rules, players, limitMs, send }) {
  const host = createHost({ rules, players, opener: 0, seed: randomUUID() });
  let timer;

  function carryOn() {
    clearTimeout(timer);
    const { phase, diceCounts } = host.table();
    if (phase === 'rolling') {
      host.roll(diceCounts.map((length) => Array.from({ length }, () => randomInt(1, 7))));
    }
    if (phase !== 'over') timer = setTimeout(timeOut, limitMs, host.seatToMove());
    for (let seat = 0; seat < players; seat++) {
      send(seat, { view: host.view(seat), turn: turnId(host.table()) });
    }
  }

  function timeOut(seat) {
    host.resign(seat);
    send(seat, { error: { code: 'timed-out' } });
    carryOn();
  }

  carryOn();
  // The seat comes from the connection, never from the message.
  return (seat, message) => {
    const played = host.play(seat, message?.move, message?.turn ?? 'missing');
    if (played.ok) carryOn();
    else send(seat, { error: played.error });
  };
}

// Three stand-in players. Seat 0 sends its first move twice, and seat 1 answers too late.
function player(seat, { view, turn, error }) {
  if (error) return console.log(`Seat ${seat} is told: ${error.code}`);
  const { table } = view;
  if (table.winner === seat) console.log(`Places: ${placings(table).join(' ')}`);
  if (table.phase !== 'bidding' || table.turn !== seat) return;
  const message = { turn, move: legalMoves(table).at(table.bids.length === 0 ? 0 : -1) };
  if (seat === 1) return setTimeout(receive, 100, seat, message);
  receive(seat, message);
  if (table.round === 1) receive(seat, message);
}

const receive = openTable({
  rules: 'dudo',
  players: 3,
  limitMs: 50,
  send: (seat, message) => queueMicrotask(() => player(seat, message)),
});

import type { RoundResult, Table } from '@liars-dice/rules';
import type { Persona } from '../personas/persona';
import { Habits, noteRound } from '../scorer/v1/habits';
import { leanAt } from './rivals/lean';
import { afterRound, checkedMemory, type Memory } from './rivals/memory';
import { readOf } from './rivals/read';
import type { Impressions } from './strategy';

/** By seat, what is remembered of each player from earlier matches. */
export type Memories = readonly (Memory | undefined)[];

/** What one seat's bot makes of a match's reveals. It reads each round once, however often it is asked. */
export class Observer {
  private readonly persona: Persona;
  private readonly seat: number;
  private readonly habits: Habits[];
  private memories: Memory[];
  private readonly roundsRead: RoundResult[] = [];
  private latest: Impressions | undefined;

  constructor(persona: Persona, table: Table, seat: number, memories: Memories = []) {
    this.persona = persona;
    this.seat = seat;
    this.habits = table.lives.map(() => new Habits());
    this.memories = table.lives.map((_, each) => checkedMemory(memories[each]));
  }

  /** Whether this seat and table carry on from those that it has read. */
  follows({ history, lives }: Table, seat: number): boolean {
    return (
      seat === this.seat &&
      lives.length === this.habits.length &&
      this.roundsRead.every((round, index) => round === history[index])
    );
  }

  impressionsOf(table: Table): Impressions {
    const { version, grudge } = this.persona;
    if (grudge <= 0) return {};
    const isRival = (seat: number): boolean => seat !== this.seat && table.lives[seat] !== 0;
    for (const round of table.history.slice(this.roundsRead.length)) {
      const index = this.roundsRead.push(round) - 1;
      this.latest = undefined;
      if (version !== 2) noteRound(this.habits, table.rules, round);
      else {
        this.memories = this.memories.map((memory, seat) =>
          isRival(seat) ? afterRound(memory, table, index, seat) : memory,
        );
      }
    }
    if (version !== 2) return { habits: this.habits };
    if (!this.latest) {
      const reads = this.memories.map((memory, seat) =>
        isRival(seat) ? readOf(memory, Math.max(1, grudge)) : undefined,
      );
      this.latest = { leanAt: (position) => leanAt(position, reads, grudge) };
    }
    return this.latest;
  }
}

import type { RoundResult, Table } from '@liars-dice/rules';
import type { Persona } from '../personas/persona';
import { Habits, noteRound } from '../scorer/v1/habits';
import { leanAt } from './rivals/lean';
import { afterRound, checkedMemory, type Memory } from './rivals/memory';
import { type Read, readOf } from './rivals/read';
import type { Impressions } from './strategy';

/** By seat, what is remembered of each player from earlier matches. */
export type Memories = readonly (Memory | undefined)[];

/** A player's memory with the first `rounds` of this match added, and what it then says. */
interface Study {
  memory: Memory;
  rounds: number;
  read?: Read;
}

/** What one seat's bot makes of a match's reveals. It reads each round once, however often it is asked. */
export class Observer {
  private readonly persona: Persona;
  private readonly seat: number;
  private readonly habits: readonly Habits[];
  private readonly studies: readonly Study[];
  private readonly history: RoundResult[] = [];

  constructor(persona: Persona, table: Table, seat: number, memories: Memories = []) {
    this.persona = persona;
    this.seat = seat;
    this.habits = table.lives.map(() => new Habits());
    this.studies = table.lives.map((_, each) => ({
      memory: checkedMemory(memories[each]),
      rounds: 0,
    }));
  }

  /** Whether this seat and table carry on from those that it has seen. */
  follows({ history, lives }: Table, seat: number): boolean {
    return (
      seat === this.seat &&
      lives.length === this.studies.length &&
      this.history.every((round, index) => round === history[index])
    );
  }

  impressionsOf(table: Table): Impressions {
    const { version, grudge } = this.persona;
    if (grudge <= 0) return {};
    const unseen = table.history.slice(this.history.length);
    this.history.push(...unseen);
    if (version === 2) {
      return { leanAt: (position) => leanAt(position, (seat) => this.readOf(table, seat), grudge) };
    }
    for (const round of unseen) noteRound(this.habits, table.rules, round);
    return { habits: this.habits };
  }

  private readOf(table: Table, seat: number): Read {
    const study = this.studies[seat] ?? { memory: checkedMemory(undefined), rounds: 0 };
    for (; study.rounds < table.history.length; study.rounds++) {
      study.memory = afterRound(study.memory, table, study.rounds, seat);
      study.read = undefined;
    }
    study.read ??= readOf(study.memory, Math.max(1, this.persona.grudge));
    return study.read;
  }
}

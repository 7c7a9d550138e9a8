import type { RoundResult, Table } from '@liars-dice/rules';
import type { Persona } from '../personas/persona';
import { noteRound, RevealCounts } from '../scorer/v1/reveal-counts';
import { seatsOf } from '../tree/public-state';
import { leanOfRanges, leanOn } from './opponents/lean';
import { addRound, checkedMemory, evidenceOf, type Memory } from './opponents/memory';
import { type OpponentModel, opponentModel } from './opponents/opponent-model';
import { balanced, type Knowledge } from './strategy';

/** By seat, what is remembered of each player from earlier matches. */
export type Memories = readonly (Memory | undefined)[];

/** A player's evidence with the first `rounds` of this match added, and the model that it gives. */
interface Tracked {
  readonly evidence: Float64Array;
  rounds: number;
  model?: OpponentModel;
}

/** What one seat's bot makes of a match's reveals. It reads each round once, however often it is asked. */
export class Observer {
  private readonly memories: readonly Memory[];
  private readonly counts: readonly RevealCounts[];
  private readonly tracked: (Tracked | undefined)[] = [];
  private readonly history: RoundResult[] = [];

  constructor(
    private readonly persona: Persona,
    table: Table,
    private readonly seat: number,
    memories: Memories = [],
  ) {
    this.memories = table.lives.map((_, each) => checkedMemory(memories[each]));
    this.counts = table.lives.map(() => new RevealCounts());
  }

  /** Whether this seat and table carry on from those that it has seen. */
  follows({ history, lives }: Table, seat: number): boolean {
    return (
      seat === this.seat &&
      lives.length === this.memories.length &&
      this.history.every((round, index) => round === history[index])
    );
  }

  /** What it knows during the round in play at a table. See `leanOn` for `draw`. */
  knowledgeAt(table: Table, draw?: number): Knowledge {
    const { version, grudge } = this.persona;
    if (grudge <= 0) return {};
    const unseen = table.history.slice(this.history.length);
    this.history.push(...unseen);
    const seats = seatsOf(table);
    const modelOf = (seat: number): OpponentModel => this.modelOf(table, seats[seat]!);
    if (version === 2)
      return { lean: leanOn(modelOf, grudge, draw), rangeOf: leanOfRanges(modelOf, grudge) };
    for (const round of unseen) noteRound(this.counts, table.rules, round);
    return { counts: seats.map((seat) => this.counts[seat]!) };
  }

  private modelOf({ rules, history }: Table, seat: number): OpponentModel {
    this.tracked[seat] ??= { evidence: evidenceOf(this.memories[seat]!), rounds: 0 };
    const rival = this.tracked[seat];
    for (; rival.rounds < history.length; rival.rounds++) {
      if (addRound(rival.evidence, rules, history[rival.rounds]!, seat, balanced(this.persona)) > 0)
        rival.model = undefined;
    }
    rival.model ??= opponentModel(rival.evidence, Math.max(1, this.persona.grudge));
    return rival.model;
  }
}

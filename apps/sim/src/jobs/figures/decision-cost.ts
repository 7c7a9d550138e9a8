import { decide, type Memory, type Persona, personaAgent, remember, TIERS } from '@liars-dice/ai';
import { type Agent, createHost, playMatch, type SeatView } from '@liars-dice/projection';
import { type MatchRecord, type RuleSetName, seededRandom } from '@liars-dice/rules';
import * as v from 'valibot';
import { parseBot } from '../../bots/resolve';
import { listOf } from '../../run/schemas';
import { personaOf } from './duels';

/** Hard leans on this rival, which is when it works hardest. */
const RIVAL = 'shrewd';
/** A decision takes the least of its times, which leaves out warming up and garbage collection. */
const REPEATS = 3;

export interface TimingRequest {
  readonly rules: RuleSetName;
  readonly players: number;
  /** They are one series, through which hard remembers. */
  readonly matches: number;
  readonly seed: string;
}

/** In milliseconds: each match's decisions in all, for hard and for easy, and hard's slowest. */
const Times = v.object({ hard: listOf(v.number()), easy: listOf(v.number()), slowest: v.number() });
export const Timings = v.object({ agent: Times, decide: Times });
export type Timings = v.InferOutput<typeof Timings>;

/** A match as seat 0 saw it. */
interface Sample {
  readonly views: readonly SeatView[];
  readonly memories: readonly (Memory | undefined)[];
  readonly record: MatchRecord;
}

async function playSeries({ rules, players, matches, seed }: TimingRequest): Promise<Sample[]> {
  const samples: Sample[] = [];
  const rival = personaOf(parseBot(RIVAL));
  let memories = new Array<Memory | undefined>(players).fill(undefined);
  for (let match = 0; match < matches; match++) {
    const host = createHost({ rules, players, seed: `${seed}/${match}` });
    const hard = personaAgent(TIERS.hard, memories);
    const views: SeatView[] = [];
    const watched: Agent = {
      move(view, random) {
        views.push(view);
        return hard.move(view, random);
      },
    };
    const rivals = Array.from({ length: players - 1 }, () => personaAgent(rival));
    const end = await playMatch(host, [watched, ...rivals]);
    if (!end.ok) throw end.error.cause ?? new Error(end.error.message);
    const record = host.record();
    samples.push({ views, memories, record });
    memories = memories.map((memory, seat) =>
      seat > 0 ? remember(memory, record, seat) : undefined,
    );
  }
  return samples;
}

/**
 * In milliseconds. The clock also runs while other programs have the core, and CPU time also counts
 * the compiler's threads, so the smaller is the truer. Some systems see no CPU time in short work.
 */
function timeOf(work: () => unknown): number {
  const cpuBefore = process.cpuUsage();
  const start = performance.now();
  work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(cpuBefore);
  return Math.min(elapsed, (user + system) / 1000 || elapsed);
}

/** By match and decision, the time that a persona takes over the samples' views. */
function timesOf(samples: readonly Sample[], persona: Persona, way: keyof Timings): number[][] {
  const random = seededRandom('timing');
  const once = (): number[][] => {
    const agent = personaAgent(persona);
    return samples.map(({ views, memories, record }) => {
      const times = views.map((view) =>
        timeOf(() =>
          way === 'agent' ? agent.move(view, random) : decide(view, persona, random, memories),
        ),
      );
      agent.matchEnded?.(record, 0);
      return times;
    });
  };
  return Array.from({ length: REPEATS }, once).reduce((least, next) =>
    least.map((times, match) => times.map((time, at) => Math.min(time, next[match]?.[at] ?? time))),
  );
}

/** Times hard and easy on the same views, through an agent and through `decide`. */
export async function timeDecisions(request: TimingRequest): Promise<Timings> {
  const samples = await playSeries(request);
  const totals = (times: number[][]): number[] =>
    times.map((match) => match.reduce((total, time) => total + time, 0));
  const time = (way: keyof Timings): Timings['agent'] => {
    const hard = timesOf(samples, TIERS.hard, way);
    const slowest = Math.max(...hard.map((times) => Math.max(0, ...times)));
    return { hard: totals(hard), easy: totals(timesOf(samples, TIERS.easy, way)), slowest };
  };
  return { agent: time('agent'), decide: time('decide') };
}

import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import { TIER_NAMES, TIERS, type TierName } from '@liars-dice/ai';
import { decideOn, playOnHost, typicalViews } from './hosted-matches';
import { playerOn } from './peer-game';
import { playOnRules, randomMatches, replayOn } from './random-matches';
import { duelLasting, type SimulatorRun, timeDuel } from './simulator';
import { median, ratesSideBySide, type Workload } from './timing';

type Row = readonly [measure: string, result: string, ratio?: string, target?: string];

/** Long enough that starting the workers hardly counts. */
const DUEL_SECONDS = 10;
const WORKER_TURNS = 5;

const whole = (value: number): string => Math.round(value).toLocaleString('en');
const perSecond = (rate: number): string => `${whole(rate)} moves/s`;
const each = (rate: number): string => `${(1e6 / rate).toFixed(2)} µs`;
const times = (ratio: number, what: string): string =>
  `${ratio < 20 ? ratio.toFixed(2) : whole(ratio)} × ${what}`;

async function engine(): Promise<Row[]> {
  const peer = playerOn(createRequire(import.meta.url)('boardgame.io/internal'));
  const headsUp = randomMatches(2, 100);
  const sixHanded = randomMatches(6, 30);
  const rate = await ratesSideBySide({
    peer: replayOn(peer, headsUp),
    rules: replayOn(playOnRules, headsUp),
    rulesAtSix: replayOn(playOnRules, sixHanded),
    host: replayOn(playOnHost, headsUp),
    hostAtSix: replayOn(playOnHost, sixHanded),
  });
  return [
    ['boardgame.io 0.50.2 reducer', perSecond(rate('peer'))],
    [
      'applyAction',
      perSecond(rate('rules')),
      times(rate('rules') / rate('peer'), 'boardgame.io'),
      'at least 400',
    ],
    [
      'playMatch, a view each move',
      perSecond(rate('host')),
      times(rate('host') / rate('peer'), 'boardgame.io'),
    ],
    [
      'applyAction, six players',
      each(rate('rulesAtSix')),
      times(rate('rules') / rate('rulesAtSix'), 'the cost at two'),
    ],
    [
      'playMatch, six players',
      each(rate('hostAtSix')),
      times(rate('host') / rate('hostAtSix'), 'the cost at two'),
    ],
  ];
}

async function bots(): Promise<Row[]> {
  const workloads: Record<string, Workload> = {};
  for (const players of [2, 6]) {
    const views = await typicalViews(players, 150);
    for (const tier of TIER_NAMES) workloads[`${tier} ${players}`] = decideOn(views, TIERS[tier]);
  }
  const rate = await ratesSideBySide(workloads);
  const rowsOf = (tier: TierName): Row[] => {
    const [two, six] = [rate(`${tier} 2`), rate(`${tier} 6`)];
    return [
      [
        `Decision, ${tier}`,
        each(two),
        times(rate('easy 2') / two, 'easy'),
        tier === 'hard' ? 'at most 500' : '',
      ],
      [`Decision, ${tier}, six players`, each(six), times(two / six, 'the cost at two')],
    ];
  };
  return TIER_NAMES.flatMap(rowsOf);
}

const speedOf = ({ matches, seconds }: SimulatorRun): number => matches / seconds;
const matchesPerSecond = (rate: number): string => `${whole(rate)} matches/s`;

async function duels(): Promise<Row[]> {
  const lineUps: [title: string, bots: string[]][] = [
    ...TIER_NAMES.map((tier): [string, string[]] => [`Duel, ${tier} with itself`, [tier, tier]]),
    ['Duel, a module bot with easy', [process.env.MODULE_BOT ?? '', 'easy']],
  ];
  const rows: Row[] = [];
  for (const [title, bots] of lineUps) {
    rows.push([title, matchesPerSecond(speedOf(await duelLasting(bots, DUEL_SECONDS)))]);
  }
  return rows;
}

async function workers(): Promise<Row[]> {
  const bots = ['easy', 'easy'];
  const { matches } = await duelLasting(bots, DUEL_SECONDS);
  const turns: { one: SimulatorRun; two: SimulatorRun; halves: SimulatorRun[] }[] = [];
  for (let turn = 0; turn < WORKER_TURNS; turn++) {
    turns.push({
      one: await timeDuel(bots, matches, 1),
      two: await timeDuel(bots, matches, 2),
      // Two programs share nothing, so they show the most that the machine's second core gives.
      halves: await Promise.all([1, 2].map(() => timeDuel(bots, matches / 2, 1))),
    });
  }
  const one = median(turns.map((turn) => speedOf(turn.one)));
  const two = median(turns.map((turn) => speedOf(turn.two)));
  const apart = median(turns.map(({ halves }) => 2 * Math.min(...halves.map(speedOf))));
  const short = median(turns.map((turn) => turn.two.megabytes));
  const long = (await timeDuel(bots, 10 * matches, 2)).megabytes;
  return [
    ['Easy duel, one worker', matchesPerSecond(one)],
    [
      'Easy duel, two workers',
      matchesPerSecond(two),
      times(two / one, 'one worker'),
      'at least 1.7',
    ],
    ['Easy duel, two programs', matchesPerSecond(apart), times(apart / one, 'one worker')],
    [`Peak memory, ${whole(matches)} matches`, `${whole(short)} MB`],
    [
      `Peak memory, ${whole(10 * matches)} matches`,
      `${whole(long)} MB`,
      times(long / short, 'the shorter run'),
      'flat',
    ],
  ];
}

const simulator = async (): Promise<Row[]> => [...(await duels()), ...(await workers())];

const PARTS = new Map(Object.entries({ engine, bots, simulator }));
const WIDTHS = [32, 20, 24, 12];

function print(row: readonly (string | undefined)[]): void {
  console.log(`| ${WIDTHS.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`);
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". Name any of: ${[...PARTS.keys()].join(', ')}.`);
  process.exit(1);
}
console.log(
  `Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}\n`,
);
print(['Measure', 'Result', 'Ratio', 'Target']);
print(WIDTHS.map((width) => '-'.repeat(width)));
for (const [name, measure] of PARTS) {
  if (asked.length === 0 || asked.includes(name)) (await measure()).forEach(print);
}

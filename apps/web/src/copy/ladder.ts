import type { Rung } from '../model/ladder/climb';
import { type Opponent, winsNeeded } from '../model/ladder/rungs';
import { type Series, stateOf } from '../model/ladder/series';
import { BOT_NAMES } from '../model/match/default-names';
import type { Character, Tier } from '../model/match/match-options';
import { listOf } from './grammar';
import { rulesLabel, TIER_LABELS } from './names';

export const LADDER = {
  title: 'The Ladder',
  rungs: 'Rungs, from the bottom to the top',
  start: 'Start series',
  again: 'Rematch',
  nextMatch: 'Next match',
  resume: 'Resume match',
  toLadder: 'See the ladder',
  back: 'To the ladder',
  you: 'You',
  series: 'Ladder series',
};

export const FLOOR_NAMES: Record<Tier, string> = {
  easy: 'The Taproom',
  medium: 'The Parlour',
  hard: 'The High Table',
};

/** What each says to a challenger, by floor. */
const GREETINGS: Record<Exclude<Character, 'house'>, Record<Tier, string>> = {
  flint: {
    easy: 'Pull up a stool. No hurry.',
    medium: 'I have had time to think since we met.',
    hard: 'Many a ship has broken on this rock.',
  },
  rosa: {
    easy: 'I have never told a lie, darling.',
    medium: 'Downstairs was only the rehearsal.',
    hard: 'Tonight, even I cannot tell when I am lying.',
  },
  jinx: {
    easy: 'Who sent you? Sit where I can see you.',
    medium: 'You followed me up here. I knew it.',
    hard: 'Nobody gets this far honestly.',
  },
  bolt: {
    easy: 'Small bids are for passengers!',
    medium: 'Higher already? Now we are flying.',
    hard: 'The air is thin up here. I love it.',
  },
  una: {
    easy: 'Every climb begins with one.',
    medium: 'The stars said that you would come.',
    hard: 'From here I can see how it ends.',
  },
  morgan: {
    easy: 'Cross me once, mate. Just once.',
    medium: 'I have not forgotten the Taproom.',
    hard: 'Two debts, and I mean to collect both.',
  },
};
const HOUSE_GREETING = 'Do come up. We have been expecting you.';

export function greeting({ character, tier }: Opponent): string {
  return `“${character === 'house' ? HOUSE_GREETING : GREETINGS[character][tier]}”`;
}

/** "Rosa on Medium", or "the House", inside a sentence. */
function opponentWords({ character, tier }: Opponent): string {
  return character === 'house' ? 'the House' : `${BOT_NAMES[character]} on ${TIER_LABELS[tier]}`;
}

export function crownCount(crowns: number, rungs: number): string {
  return `${crowns} of ${rungs}`;
}

export function crownsSentence(crowns: number, rungs: number): string {
  return `${crownCount(crowns, rungs)} crowns`;
}

export function rungLabel({ number, opponent, state }: Rung): string {
  const standing = { crowned: 'crown won', open: 'open', locked: 'locked' }[state];
  return `Rung ${number}: ${opponentWords(opponent)}, ${standing}`;
}

export function rungCaption({ number, opponent }: Rung): string {
  return opponent.character === 'house'
    ? 'The top'
    : `Rung ${number} · ${TIER_LABELS[opponent.tier]}`;
}

/** What there is to do at a rung with no series under way. `below` is the rung under it. */
export function rungSentence(rung: Rung, below: Rung | undefined): string {
  const { opponent, state, won, latest } = rung;
  if (state === 'locked' && below) return `Beat ${opponentWords(below.opponent)} to get here.`;
  if (state === 'crowned') {
    const modes = listOf([...new Set(won.map(({ rules }) => rulesLabel(rules)))]);
    return `${opponent.character === 'house' ? 'You beat the House' : 'Crown won'} in ${modes}.`;
  }
  const terms = `First to ${winsNeeded(opponent)} wins takes the crown.`;
  return latest ? `You lost ${latest.lost} to ${latest.won}. ${terms}` : terms;
}

export function finishFirst(opponent: Opponent): string {
  return `First finish your match against ${opponentWords(opponent)}.`;
}

export function scoreSentence(series: Series): string {
  const { won, lost, opponent } = series;
  const state = stateOf(series);
  if (state === 'won') return `You won the series ${won} to ${lost}.`;
  if (state === 'lost') return `You lost the series ${lost} to ${won}.`;
  const goal = `First to ${winsNeeded(opponent)} wins.`;
  if (won === lost) return won === 0 ? goal : `Level at ${won} each. ${goal}`;
  return `You ${won > lost ? 'lead' : 'trail'} ${won} to ${lost}. ${goal}`;
}

export function seriesTerms(series: Series): string {
  return `${rulesLabel(series.rules)}. ${scoreSentence(series)}`;
}

/** What a series that has just ended changes. `above` is the rung over it. */
export function seriesOutcome(series: Series, rung: Rung, above: Rung | undefined): string {
  if (stateOf(series) === 'lost') return 'You keep your place, and can try again at once.';
  if (rung.won.length > 1) return 'The crown stays yours.';
  return above
    ? `The crown is yours. Next up: ${opponentWords(above.opponent)}.`
    : 'You have beaten the House. The top of the ladder is yours.';
}

import type { LinkProblem } from '../model/links/envelope';
import type { MatchOptions } from '../model/match/match-options';
import { listOf, plural } from './grammar';
import { rulesLabel, TIER_LABELS } from './names';

export const LINK_COPY = {
  badTitle: 'This link does not open',
  unharmed: 'Nothing on this device was changed.',
  challengeTitle: 'A challenge',
  challengeText:
    'A friend sent you their table. You get the same seat, rivals and dice. What you do with them is up to you.',
  accept: 'Take the seat',
  resume: 'Resume this match',
  replaceTitle: 'Replace your match?',
  replaceText: 'You have a match in progress. Starting this one ends it, and it cannot be resumed.',
  keep: 'Keep my match',
  replace: 'Replace it',
  share: 'Share this match',
  challenge: 'Challenge a friend',
  challengeHint: 'A link that deals them the same dice.',
  replay: 'Share the replay',
  replayHint: "A link to every move, with the players' names.",
  download: 'Download the record',
  downloadHint: 'A file that liars-sim replay reads.',
};

export const LINK_PROBLEMS: Record<LinkProblem, string> = {
  damaged: 'It was cut off or changed on its way here. Ask for it again, and copy all of it.',
  'too-long': 'It is longer than any link that this game makes. Ask for it again.',
  'newer-version': 'It was made by a newer version of the game. Go online, update, and try again.',
};

/** "Classic Bluff, 3 players, Hard". */
export function tableSummary({ rules, seats }: MatchOptions): string {
  const tiers = new Set(
    seats.flatMap((seat) => (seat.kind === 'bot' ? TIER_LABELS[seat.tier] : [])),
  );
  return [rulesLabel(rules), plural(seats.length, 'player'), listOf([...tiers])]
    .filter(Boolean)
    .join(', ');
}

export function challengeMessage(options: MatchOptions, address: string): string {
  return `Can you do better with my dice? Take my seat at Liar's Dice (${tableSummary(options)}).\n${address}`;
}

export function replayMessage(options: MatchOptions, address: string): string {
  return `Watch this match of Liar's Dice with every cup open (${tableSummary(options)}).\n${address}`;
}

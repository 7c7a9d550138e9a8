import type { RuleSet } from '@liars-dice/rules';
import { type Explanation, LINES_KEPT } from '../../bots/reading';
import { type Section, text } from '../document';
import { percent } from '../figures';
import { bidText } from '../narration';

type Line = Explanation['lines'][number];
type WordedLine = Line & { readonly text: string };

const NUMBERS = ['none', 'one', 'two', 'three', 'four', 'five', 'six'];
/** A line that costs less would be shown as 0.0 points. */
const LEAST_COST = 0.0005;
/** A move that shifts no chance by this much says little about the hand. */
const LEAST_TELL = 0.1;

const atLeast = (chances: readonly number[], count: number): number =>
  chances.slice(count).reduce((sum, chance) => sum + chance, 0);

/** The claim about the hand on which the line differs most from a hand of which nothing is known. */
function tellOf({ held, usuallyHeld }: Line): string {
  const gapAt = (count: number): number => atLeast(held, count) - atLeast(usuallyHeld, count);
  const count = [...held.keys()].reduce((best, each) =>
    Math.abs(gapAt(each)) > Math.abs(gapAt(best)) ? each : best,
  );
  if (Math.abs(gapAt(count)) < LEAST_TELL) return 'could hold anything';
  const isMore = gapAt(count) > 0;
  const fewer = count === 1 ? 'none' : `at most ${NUMBERS[count - 1]}`;
  const [here, usually] = [held, usuallyHeld].map((chances) => {
    const chance = atLeast(chances, count);
    return percent(Math.max(0, isMore ? chance : 1 - chance), 0);
  });
  return `holds ${isMore ? `${NUMBERS[count]} or more` : fewer} ${here} of the time (any hand: ${usually})`;
}

function occasionOf({ opening, move }: Line, rules: RuleSet): string {
  const answered = opening && bidText(opening, { rules });
  switch (move.type) {
    case 'bid':
      return `${answered ? `raising an opening of ${answered} to` : 'opening'} ${bidText(move, { rules })}`;
    case 'challenge':
      return `calling an opening of ${answered}`;
    case 'exact':
      return `calling an opening of ${answered} exact`;
  }
}

/** The lines that cost the bot most, over both openers, each of whom has half of the rounds. */
export function costliestLines(readings: readonly Explanation[], rules: RuleSet): WordedLine[] {
  return readings
    .flatMap(({ lines }) => lines)
    .map((line) => ({
      text: `After ${occasionOf(line, rules)} it ${tellOf(line)}.`,
      ...line,
      chance: line.chance / 2,
      cost: line.cost / 2,
    }))
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, LINES_KEPT);
}

export function lineSections(lines: readonly WordedLine[], isSampled: boolean): Section[] {
  if (lines.length === 0) return [];
  const listed = lines.flatMap(({ text, chance, readerWins, cost }, index) => [
    `${index + 1}. ${text}`,
    `   That is ${percent(chance)} of rounds. The reader wins ${percent(readerWins, 0)} of them, worth ${(100 * cost).toFixed(1)} points.`,
  ]);
  return [
    text(
      `Where the bot loses most${isSampled ? ', after the first history' : ''}:`,
      ...listed,
      'What it holds is what counts towards the last bid, wild 1s included.',
    ),
  ];
}

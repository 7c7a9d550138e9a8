import { RULE_SETS } from '@liars-dice/rules';
import { type Figure, lessonsFor } from '../guide/lessons';
import { exampleVerdict } from './rule-lessons';

function wordsIn(figure: Figure): string[] {
  if (figure.kind === 'count') return [exampleVerdict(figure.round)];
  return figure.kind === 'least' ? [figure.caption] : [];
}

export const samples: Record<string, string[]> = Object.fromEntries(
  Object.entries(RULE_SETS).map(([name, rules]) => [
    name,
    [2, 6]
      .flatMap((players) => lessonsFor(rules, players))
      .flatMap(({ text, figures }) => [text, ...figures.flatMap(wordsIn)]),
  ]),
);

import { RULE_SETS } from '@liars-dice/rules';
import { lessonsFor } from './lessons';
import {
  callText,
  exampleVerdict,
  fiveOfAKindText,
  goalText,
  leastCaption,
  limitsText,
  raiseText,
} from './rule-lessons';

const presets = Object.values(RULE_SETS);
const figures = presets
  .flatMap((rules) => lessonsFor(rules, 2))
  .flatMap((lesson) => lesson.figures);

export const samples: Record<string, string[]> = {
  rules: [
    ...presets.map(goalText),
    ...presets.map(raiseText),
    ...presets.map(callText),
    fiveOfAKindText(6),
  ],
  limits: [
    limitsText(RULE_SETS.classic, { players: 6, least: 7, leastOnes: 6, most: 36 }),
    limitsText(RULE_SETS['last-die'], { players: 2, least: 1, leastOnes: 1, most: 10 }),
  ],
  captions: [
    leastCaption(undefined, 6),
    ...figures.flatMap((figure) => (figure.kind === 'least' ? figure.caption : [])),
    ...figures.flatMap((figure) => (figure.kind === 'count' ? exampleVerdict(figure.round) : [])),
  ],
};

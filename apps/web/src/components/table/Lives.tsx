import type { RuleSet } from '@liars-dice/rules';
import { Dice1, Heart, HeartCrack, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { livesText } from '../../copy/table';
import './Lives.css';

interface Props {
  rules: RuleSet;
  lives: number;
  justLost: boolean;
}

const ICONS = {
  hearts: { held: Heart, breaking: HeartCrack, gone: Heart },
  dice: { held: Dice1, breaking: Square, gone: Square },
};

/** A seat's hearts or dice: filled while held, and an outline once lost. */
export function Lives({ rules, lives, justLost }: Props): JSX.Element {
  const { stakes } = rules;
  const total = stakes.kind === 'hearts' ? stakes.hearts : rules.dice;
  return (
    <span class={`lives lives--${stakes.kind}`} role="img" aria-label={livesText(rules, lives)}>
      {Array.from({ length: total }, (_, index) => {
        const lost = justLost && index === lives ? 'breaking' : 'gone';
        const state = index < lives ? 'held' : lost;
        const Icon = ICONS[stakes.kind][state];
        return <Icon key={index} class={`lives__${state}`} aria-hidden="true" />;
      })}
    </span>
  );
}

import type { JSX } from 'preact';
import { HABIT_LABELS, habitDetail, percent } from '../../copy/stats';
import type { Habits } from '../../model/stats/statistics';
import './HabitList.css';

export function HabitList({ habits }: { habits: Habits }): JSX.Element {
  const rows = [
    ['bluffs', habits.bids],
    ['caught', habits.challenged],
    ['calls', habits.bids + habits.calls],
    ['rightCalls', habits.calls],
  ] as const;
  return (
    <ul class="habits">
      {rows.map(([habit, whole]) => (
        <li key={habit}>
          <span>{HABIT_LABELS[habit]}</span> <b>{whole > 0 && percent(habits[habit], whole)}</b>
          <span class="habits__bar">
            <span style={{ width: percent(habits[habit], whole || 1) }} />
          </span>
          <small>{habitDetail(habit, habits[habit], whole)}</small>
        </li>
      ))}
    </ul>
  );
}

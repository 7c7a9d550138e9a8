import type { Grade } from '@liars-dice/ai/review';
import type { JSX } from 'preact';
import { BidChip } from '../../components/ui/BidChip';
import { chanceText } from '../../copy/odds';
import { errorText, REVIEW, VERDICT_LABELS } from '../../copy/review';
import './FigureTable.css';
import './OptionTable.css';

/** The moves that were compared, safest first. */
export function OptionTable({ grade }: { grade: Grade }): JSX.Element {
  const playedAt = grade.options.findIndex(
    ({ move }) => JSON.stringify(move) === JSON.stringify(grade.played.move),
  );
  return (
    <table class="figure-table options">
      <thead>
        <tr>
          <th scope="col">{REVIEW.option}</th>
          <th scope="col">{REVIEW.risk}</th>
        </tr>
      </thead>
      <tbody>
        {grade.options.map(({ move, risk, error }, index) => (
          <tr key={index} class={index === playedAt ? 'options__played' : undefined}>
            <th scope="row">
              {move.type === 'bid' ? <BidChip bid={{ wild: false, ...move }} /> : REVIEW.call}
              {index === playedAt ? (
                <em> {REVIEW.played}</em>
              ) : (
                index === 0 && <em class="graded"> {VERDICT_LABELS.best}</em>
              )}
            </th>
            <td>
              <span class="options__bar" style={{ '--risk': risk }} />
              <b>{chanceText(risk)}</b>{' '}
              <small>{move.type === 'bid' ? errorText(error) : REVIEW.exact}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

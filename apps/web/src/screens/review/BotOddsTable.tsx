import type { BotOdds } from '@liars-dice/ai/review';
import type { JSX } from 'preact';
import { BidChip } from '../../components/ui/BidChip';
import type { Cast } from '../../copy/grammar';
import { chanceText } from '../../copy/odds';
import { BOT_ODDS, frequencySentence, oddsTitle } from '../../copy/review';
import './FigureTable.css';

interface Props {
  cast: Cast;
  seat: number;
  odds: BotOdds;
}

/** How likely a bot thought the bid that it faced, and the one that it made. */
export function BotOddsTable({ cast, seat, odds }: Props): JSX.Element {
  return (
    <>
      <table class="figure-table">
        <thead>
          <tr>
            <th scope="col">{oddsTitle(cast, seat)}</th>
            <th scope="col">{BOT_ODDS.byHand}</th>
            <th scope="col">{BOT_ODDS.believed}</th>
          </tr>
        </thead>
        <tbody>
          {(['standing', 'raise'] as const).map((which) => {
            const seen = odds[which];
            return (
              seen && (
                <tr key={which}>
                  <th scope="row">
                    <small>{BOT_ODDS[which]}</small> <BidChip bid={seen.bid} />
                  </th>
                  <td>{chanceText(seen.byHand)}</td>
                  <td>{chanceText(seen.believed ?? seen.byHand)}</td>
                </tr>
              )
            );
          })}
        </tbody>
      </table>
      {odds.frequency !== null && (
        <p class="step-note__aside">{frequencySentence(cast, seat, odds.frequency)}</p>
      )}
    </>
  );
}

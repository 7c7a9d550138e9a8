import type { RoundExplanation } from '@liars-dice/rules';
import { ArrowRight, Heart } from 'lucide-preact';
import type { JSX } from 'preact';
import { plural } from '../../copy/grammar';
import type { Figure } from '../../copy/lessons';
import { exampleVerdict, FIGURE_COPY } from '../../copy/rule-lessons';
import { leastQuantityText } from '../../copy/table';
import type { LeastBid } from '../../model/lessons/examples';
import { OpenHand } from '../table/reveal/OpenHand';
import { BidChip } from '../ui/BidChip';
import { Die } from '../ui/Die';
import { Hand } from '../ui/Hand';
import './LessonFigure.css';

function Count({ round }: { round: RoundExplanation }): JSX.Element {
  const names = round.hands.map(({ seat }) =>
    seat === round.bid.seat ? FIGURE_COPY.bidder : FIGURE_COPY.caller,
  );
  return (
    <figure class="figure">
      <p class="figure__bid">
        <span class="figure__label">{FIGURE_COPY.bid}</span>
        <BidChip bid={round.bid} />
      </p>
      {round.hands.map((hand) => (
        <div key={hand.seat} class="figure__hand">
          <span class="figure__label">{names[hand.seat]}</span>
          <OpenHand cast={{ names, you: null }} hand={hand} />
          <span class="figure__count">
            {hand.count}
            {hand.special === 'straight' && <small>{FIGURE_COPY.straight}</small>}
          </span>
        </div>
      ))}
      <figcaption>{exampleVerdict(round)}</figcaption>
    </figure>
  );
}

export function FaceCards({ bids }: { bids: readonly LeastBid[] }): JSX.Element {
  return (
    <ul class="figure__cards">
      {bids.map(({ face, quantity }) => (
        <li key={face}>
          {quantity === undefined ? FIGURE_COPY.noBid : leastQuantityText(quantity)}
          <Die face={face} />
        </li>
      ))}
    </ul>
  );
}

export function LessonFigure({ figure }: { figure: Figure }): JSX.Element {
  switch (figure.kind) {
    case 'count':
      return <Count round={figure.round} />;
    case 'least':
      return (
        <figure class="figure">
          <FaceCards bids={figure.bids} />
          <figcaption>{figure.caption}</figcaption>
        </figure>
      );
    case 'ranks':
      return (
        <figure class="figure">
          <div class="figure__ranks">
            {figure.faces.map((face, rank) => [
              rank > 0 && <ArrowRight key="step" size={14} aria-hidden="true" />,
              <Die key="die" face={face} />,
            ])}
          </div>
          <figcaption>{FIGURE_COPY.ranks}</figcaption>
        </figure>
      );
    case 'stakes':
      return (
        <figure class="figure figure--stakes">
          <Hand label={FIGURE_COPY.ownDice} faces={figure.hand} />
          {figure.hearts > 0 && (
            <span class="figure__hearts" role="img" aria-label={plural(figure.hearts, 'heart')}>
              {Array.from({ length: figure.hearts }, (_, heart) => (
                <Heart key={heart} size={24} aria-hidden="true" />
              ))}
            </span>
          )}
        </figure>
      );
  }
}

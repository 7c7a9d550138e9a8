import type { RuleSet } from '@liars-dice/rules';
import {
  CircleQuestionMark,
  DoorOpen,
  Lock,
  Minus,
  Pencil,
  Plus,
  ScrollText,
  Volume2,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { FaceCards } from '../../components/rules/LessonFigure';
import { LessonCard } from '../../components/rules/ModeRules';
import { OpenHand } from '../../components/table/reveal/OpenHand';
import { BidChip } from '../../components/ui/BidChip';
import { Button, IconButton } from '../../components/ui/Button';
import { Switch } from '../../components/ui/Switch';
import { CONTROL_LESSONS } from '../../copy/guide';
import { PLAY } from '../../copy/play';
import { DOCK, TABLE } from '../../copy/table';
import { firstDraft } from '../../model/bidding/draft';
import { leastBids, showdown, tableAfter } from '../../model/lessons/examples';
import '../../components/table/dock/Dock.css';
import './Controls.css';

const CORNER = [
  { label: TABLE.log, Icon: ScrollText },
  { label: PLAY.rules, Icon: CircleQuestionMark },
  { label: PLAY.rename, Icon: Pencil },
  { label: PLAY.sound, Icon: Volume2 },
  { label: PLAY.exit, Icon: DoorOpen },
];

interface ControlProps {
  topic: keyof typeof CONTROL_LESSONS;
  children: ComponentChildren;
}

/** The picture is made of the table's own parts, switched off. */
function Control({ topic, children }: ControlProps): JSX.Element {
  return (
    <LessonCard {...CONTROL_LESSONS[topic]}>
      <div class="control-picture" inert>
        {children}
      </div>
    </LessonCard>
  );
}

export function Controls({ rules }: { rules: RuleSet }): JSX.Element {
  const fours = { quantity: 3, face: 4 } as const;
  const table = tableAfter(rules, 2, fours);
  const { bid } = firstDraft(table);
  const [hand] = showdown(
    rules,
    [
      [4, 4, 1, 6, 3],
      [2, 2, 3, 5, 6],
    ],
    fours,
  ).hands;
  return (
    <div class="lessons">
      <Control topic="faces">
        <FaceCards bids={leastBids(table)} />
      </Control>
      <Control topic="quantity">
        <div class="dock__stepper">
          <IconButton label={DOCK.fewer} icon={Minus} />
          <span class="dock__draft">{bid && <BidChip bid={bid} />}</span>
          <IconButton label={DOCK.more} icon={Plus} />
        </div>
      </Control>
      <Control topic="noWilds">
        <Switch label={DOCK.noWilds} checked onChange={() => undefined} />
        <p class="dock__locked">
          <Lock size={16} />
          {DOCK.locked}
        </p>
      </Control>
      <Control topic="actions">
        <Button variant="danger">{DOCK.call}</Button>
        <Button variant="primary">{DOCK.raise}</Button>
      </Control>
      <Control topic="reveal">
        {hand && <OpenHand cast={{ names: [], you: 0 }} hand={hand} />}
      </Control>
      <Control topic="corner">
        {CORNER.map(({ label, Icon }) => (
          <span key={label} class="control-picture__icon">
            <Icon size={22} />
            {label}
          </span>
        ))}
      </Control>
    </div>
  );
}

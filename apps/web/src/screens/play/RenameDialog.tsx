import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { Dialog } from '../../components/ui/Dialog';
import { NameField } from '../../components/ui/NameField';
import { t } from '../../copy/messages';
import { castOf, storedName, typedNameProblem } from '../../copy/names';
import { DEFAULT_NICKNAME, defaultFriendName } from '../../model/match/default-names';
import { type Player, peopleAt } from '../../model/match/match-options';
import { tidyName } from '../../model/match/player-names';
import { changeSettings } from '../../model/settings/settings';
import { renameFriends } from '../../model/settings/setup-choices';

interface Props {
  seats: readonly Player[];
  onRename: (names: readonly string[]) => void;
  onClose: () => void;
}

export function RenameDialog({ seats, onRename, onClose }: Props): JSX.Element {
  const people = peopleAt(seats);
  const [owner = 0] = people;
  const shown = castOf(seats).names;
  const [typed, setTyped] = useState(shown);
  // A name that is left alone stays as it is stored, in no language.
  const names = seats.map(({ name }, seat) => {
    if (typed[seat] === shown[seat]) return name;
    const text = tidyName(typed[seat] ?? '');
    return text && storedName(text, seat === owner ? DEFAULT_NICKNAME : defaultFriendName(seat));
  });
  const problems = names.map((name, seat) => typedNameProblem(name, names.toSpliced(seat, 1)));

  function save(event: Event): void {
    event.preventDefault();
    if (people.some((seat) => problems[seat])) return;
    onRename(names);
    const nickname = names[owner];
    if (nickname && nickname !== seats[owner]?.name) changeSettings({ nickname });
    renameFriends(seats, names);
    onClose();
  }

  return (
    <Dialog title={t('play.rename')} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        {people.map((seat) => (
          <NameField
            key={seat}
            label={people.length === 1 ? t('setup.nickname') : t('setup.seat', { seat: seat + 1 })}
            value={typed[seat] ?? ''}
            autofocus={seat === owner}
            problem={problems[seat]}
            onInput={(text) => setTyped(typed.with(seat, text))}
          />
        ))}
        <div class="dialog__actions">
          <Button onClick={onClose}>{t('rename.cancel')}</Button>
          <Button variant="primary" type="submit">
            {t('rename.save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MEMORY } from '../../copy/memory';
import { forgetPlayer } from '../../model/memory/stored-memory';
import { changeSettings, settings } from '../../model/settings/settings';
import { Button } from '../ui/Button';
import { Switch } from '../ui/Switch';

export function MemoryFields(): JSX.Element {
  const aboutId = useId();
  const [isForgotten, setForgotten] = useState(false);
  function forget(): void {
    forgetPlayer();
    setForgotten(true);
  }
  return (
    <>
      <Switch
        label={MEMORY.setting}
        checked={settings.value.botsRemember}
        describedBy={aboutId}
        onChange={(on) => changeSettings({ botsRemember: on })}
      />
      <p id={aboutId} role="status">
        {isForgotten ? MEMORY.forgotten : MEMORY.about}
      </p>
      <Button onClick={forget}>{MEMORY.forget}</Button>
    </>
  );
}

import type { JSX } from 'preact';
import { SHORTCUTS } from '../../copy/help';
import './ShortcutList.css';

export function ShortcutList(): JSX.Element {
  return (
    <dl class="shortcut-list">
      {SHORTCUTS.map(({ key, does }) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

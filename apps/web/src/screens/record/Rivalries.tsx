import type { JSX } from 'preact';
import { CharacterAvatar } from '../../components/characters/Avatar';
import { FULL_NAMES } from '../../copy/characters';
import { PROGRESS, rivalryWords } from '../../copy/progress';
import { rivalries } from '../../model/progress/progress';
import type { MatchResult } from '../../model/stats/statistics';
import './Rivalries.css';

export function Rivalries({ results }: { results: readonly MatchResult[] }): JSX.Element {
  return (
    <div class="rivalries">
      <ul>
        {rivalries(results).map((rivalry) => (
          <li key={rivalry.character}>
            <CharacterAvatar character={rivalry.character} />
            <b>{FULL_NAMES[rivalry.character]}</b> <small>{rivalryWords(rivalry)}</small>
            <span class="rivalries__bar">
              {(['won', 'tied', 'lost'] as const).map((result) => (
                <span
                  key={result}
                  class={`rivalries__${result}`}
                  style={{ flex: rivalry[result] }}
                />
              ))}
            </span>
          </li>
        ))}
      </ul>
      <small>{PROGRESS.rivalsNote}</small>
    </div>
  );
}

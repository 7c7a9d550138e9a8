import { ChevronRight, Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { PROGRESS } from '../../copy/progress';
import { hrefTo } from '../../platform/router';
import './TellsLink.css';

export function TellsLink(): JSX.Element {
  return (
    <a class="panel tells-link" href={hrefTo('tells')}>
      <Eye size={28} aria-hidden="true" />
      <span>
        <b>{PROGRESS.tells}</b> {PROGRESS.tellsHint}
      </span>
      <ChevronRight aria-hidden="true" />
    </a>
  );
}

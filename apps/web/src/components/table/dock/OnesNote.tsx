import { Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { ONES_NOTES } from '../../../copy/table';
import type { OnesNote as Note } from '../../../model/bidding/ones-note';

export function OnesNote({ note }: { note: Note }): JSX.Element {
  return (
    <p class="dock__note">
      {(note === 'locked' || note === 'barred') && <Lock size={16} aria-hidden="true" />}
      {ONES_NOTES[note]}
    </p>
  );
}

import type { JSX } from 'preact';
import './Switch.css';

interface Props {
  label: string;
  checked: boolean;
  disabled?: boolean;
  /** The id of a sentence that explains it. */
  describedBy?: string;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, disabled, describedBy, onChange }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={checked}
      aria-describedby={describedBy}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      {label}
      <span class="switch__track" />
    </button>
  );
}

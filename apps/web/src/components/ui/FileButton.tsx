import { Upload } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button';

interface Props {
  onPick: (file: File) => Promise<void>;
  children: ComponentChildren;
}

/** A button that opens the device's file picker. */
export function FileButton({ onPick, children }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  async function pick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onPick(file);
    // Otherwise picking the same file again, once it is mended, would do nothing.
    input.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>
        <Upload size={18} aria-hidden="true" />
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}

import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { SHELL } from '../../copy/shell';
import { importedText, importProblem, STATS_COPY } from '../../copy/stats';
import { formatBackup, importBackup } from '../../model/backup/backup';
import { localDate } from '../../model/daily/calendar';
import { FILE_LIMIT_MB } from '../../model/stats/statistics-parser';
import { downloadText } from '../../platform/download';
import './Backup.css';

/** Imports a file, and says what came of it. */
async function importFile(file: File): Promise<string> {
  const result = await importBackup(file);
  if (!result.ok) return importProblem(result.problem, FILE_LIMIT_MB);
  return importedText(result.imported) + (result.isGuess ? ` ${SHELL.guessedEncoding}` : '');
}

function exportFile(): void {
  downloadText(`liars-dice-statistics-${localDate()}.json`, formatBackup());
}

export function Backup(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const status = useRef<HTMLParagraphElement>(null);
  const [message, setMessage] = useState('');

  // An import lengthens the page above, which would push its own message out of sight.
  useEffect(() => {
    if (message) status.current?.scrollIntoView({ block: 'center' });
  }, [message]);

  async function onPick(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setMessage('');
    setMessage(await importFile(file));
    // Otherwise picking the same file again, once it is mended, would do nothing.
    input.value = '';
  }

  return (
    <div class="backup">
      <p>{STATS_COPY.keepSafe}</p>
      <p>{STATS_COPY.backupText}</p>
      <Button onClick={exportFile}>
        <Download size={18} aria-hidden="true" />
        {STATS_COPY.export}
      </Button>
      <Button onClick={() => picker.current?.click()}>
        <Upload size={18} aria-hidden="true" />
        {STATS_COPY.import}
      </Button>
      <input ref={picker} type="file" hidden onChange={(event) => onPick(event.currentTarget)} />
      <p ref={status} role="status">
        {message}
      </p>
    </div>
  );
}

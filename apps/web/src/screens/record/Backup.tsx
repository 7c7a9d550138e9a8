import { Download, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../components/ui/Button';
import { SHELL } from '../../copy/shell';
import { importedText, importProblem, STATS_COPY } from '../../copy/stats';
import { localDate } from '../../model/daily/calendar';
import { importStatistics, statistics } from '../../model/stats/record-store';
import { formatStatistics } from '../../model/stats/statistics';
import { FILE_LIMIT_MB, parseStatisticsFile } from '../../model/stats/statistics-parser';
import { downloadText } from '../../platform/download';
import './Backup.css';

/** Imports a file, and says what came of it. */
async function importFile(file: File): Promise<string> {
  const parsed = await parseStatisticsFile(file);
  if (!parsed.ok) return importProblem(parsed.problem, FILE_LIMIT_MB);
  const before = statistics.value;
  if (!importStatistics(parsed.statistics)) return STATS_COPY.cannotStore;
  const after = statistics.value;
  const summary = importedText(
    after.results.length - before.results.length,
    after.dailies.length - before.dailies.length,
    after.recent.filter(({ id }) => !before.recent.some((match) => match.id === id)).length,
  );
  return parsed.isGuess ? `${summary} ${SHELL.guessedEncoding}` : summary;
}

function exportFile(): void {
  downloadText(`liars-dice-statistics-${localDate()}.json`, formatStatistics(statistics.value));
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

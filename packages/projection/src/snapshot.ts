import { type Failure, parseRecord, type RecordErrorCode } from '@liars-dice/rules';
import { type Host, hostOf, SNAPSHOT_FORMAT, SNAPSHOT_VERSION } from './host';

/** Why a snapshot was refused. Later releases may add codes. */
export type SnapshotErrorCode = 'snapshot-malformed' | 'snapshot-newer-version' | RecordErrorCode;

/** The restored host, or why the snapshot was refused. */
export type RestoreResult = { readonly ok: true; readonly host: Host } | Failure<SnapshotErrorCode>;

function malformed(message: string): RestoreResult {
  return { ok: false, error: { code: 'snapshot-malformed', message } };
}

function restore(snapshot: unknown): RestoreResult {
  const fields: Record<string, unknown> = Object(snapshot);
  const { format, version, seed, record } = fields;
  if (format !== SNAPSHOT_FORMAT) {
    return malformed(`This is no host snapshot: its format is not "${SNAPSHOT_FORMAT}".`);
  }
  if (typeof version === 'number' && version > SNAPSHOT_VERSION) {
    const message = `The snapshot has version ${version}, and this release reads up to ${SNAPSHOT_VERSION}.`;
    return { ok: false, error: { code: 'snapshot-newer-version', message } };
  }
  if (version !== SNAPSHOT_VERSION) return malformed(`version must be ${SNAPSHOT_VERSION}.`);
  if (typeof seed !== 'string') return malformed('seed must be a string.');
  const parsed = parseRecord(record);
  return parsed.ok ? { ok: true, host: hostOf(parsed.match, seed) } : parsed;
}

/** Carries on from `host.snapshot()`, after checking every action in it. It never throws. */
export function restoreHost(snapshot: unknown): RestoreResult {
  try {
    return restore(snapshot);
  } catch {
    return malformed('The snapshot is not plain JSON.');
  }
}

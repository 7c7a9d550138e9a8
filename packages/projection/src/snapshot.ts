import { parseRecord, RECORD_LIMITS, type RecordErrorCode } from '@liars-dice/rules';
import { type Host, hostOf, SNAPSHOT_FORMAT, SNAPSHOT_VERSION } from './host';

/** Why a snapshot was refused. Later releases may add codes. */
export type SnapshotErrorCode = 'snapshot-malformed' | 'snapshot-newer-version' | RecordErrorCode;

/** The restored host, or why the snapshot was refused. */
export type RestoreResult =
  | { readonly ok: true; readonly host: Host }
  | {
      readonly ok: false;
      readonly error: {
        readonly code: SnapshotErrorCode;
        readonly message: string;
        /** As from `parseRuleSet`: set when the rules may be a newer release's, and not damaged. */
        readonly unknownRule?: string;
      };
    };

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
  if (version !== 1 && version !== SNAPSHOT_VERSION)
    return malformed(`version must be 1 or ${SNAPSHOT_VERSION}.`);
  if (typeof seed !== 'string') return malformed('seed must be a string.');
  const parsed = parseRecord(record);
  return parsed.ok ? { ok: true, host: hostOf(parsed.match, seed) } : parsed;
}

/**
 * Carries on from `host.snapshot()` or its JSON text, after checking every action in it. It never
 * throws.
 */
export function restoreHost(snapshot: unknown): RestoreResult {
  try {
    if (typeof snapshot !== 'string') return restore(snapshot);
    const most = RECORD_LIMITS.characters;
    if (snapshot.length > most) {
      const message = `The snapshot has ${snapshot.length} characters, and the limit is ${most}.`;
      return { ok: false, error: { code: 'record-too-large', message } };
    }
    // trim() also drops a byte order mark.
    return restore(JSON.parse(snapshot.trim()));
  } catch {
    return malformed('The snapshot is not plain JSON.');
  }
}

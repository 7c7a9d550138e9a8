export { eventLog, type TableEvent } from './event-log';
export {
  createHost,
  type Host,
  type HostErrorCode,
  type HostResult,
  type HostSetup,
  type HostSnapshot,
  resumeHost,
  turnId,
} from './host';
export { type Agent, type PlayResult, playMatch } from './play-match';
export { type RestoreResult, restoreHost, type SnapshotErrorCode } from './snapshot';
export { project, type SeatView, type SpectatorView, spectate } from './view';

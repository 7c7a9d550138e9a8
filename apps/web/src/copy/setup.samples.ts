import { seatButtonLabel } from './setup';

export const samples: Record<string, string[]> = {
  seats: [seatButtonLabel(2, 'Rosa')],
};

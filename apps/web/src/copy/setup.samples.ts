import { defaultFriendName, seatButtonLabel } from './setup';

export const samples: Record<string, string[]> = {
  seats: [defaultFriendName(1), seatButtonLabel(2, 'Rosa')],
};

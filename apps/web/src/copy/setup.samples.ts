import { replaceText, resumeLabel, seatButtonLabel } from './setup';

export const samples: Record<string, string[]> = {
  saves: [replaceText('casual'), replaceText('challenge'), resumeLabel('daily')],
  seats: [seatButtonLabel(2, 'Rosa')],
};

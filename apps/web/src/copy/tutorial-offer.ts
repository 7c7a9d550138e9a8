export const TUTORIAL_OFFER = {
  offer: 'New here? Learn in 90 seconds',
  decline: 'Dismiss the tutorial offer',
};

export const MEMORY = {
  setting: 'Bots remember me',
  about:
    'They learn your habits from the dice that you reveal. Never at the daily table, in a challenge or in pass-and-play.',
  forget: 'Forget me',
  forgotten: 'Forgotten. From your next match on, you are a stranger.',
};

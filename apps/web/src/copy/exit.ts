export const EXIT = {
  title: 'Leave the table?',
  waits: 'The match will wait for you, with a link back to it on the main menu.',
  waitsUnsaved:
    'The match will wait on the main menu, but only until the game is closed: this device is not saving.',
  endDrops: 'Or end it for good. It will not count in your record.',
  endCounts: 'Or end it for good. That is giving up, and counts as your result.',
  decided: 'The result is saved, and the match can be reviewed under Record.',
  decidedUnsaved:
    'This device is not saving, so the result stays under Record only until the game is closed.',
  stay: 'Keep playing',
  stayDecided: 'Stay',
  leave: 'Leave for now',
  leaveDecided: 'Leave',
  end: 'End match',
};

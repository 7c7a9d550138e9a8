import { expect, it } from 'vitest';
import { tableMarkdown, withPart } from './page';

it('rewrites one part, keeps the others, and puts them in order', () => {
  const first = withPart(withPart('', 'review', '### Old\n\nreview'), 'targets', 'old targets');
  const page = withPart(withPart(first, 'safety', 'safe'), 'targets', 'new targets');
  expect(page.slice(page.indexOf('## '))).toBe(
    '## Bots against their targets\n\nnew targets\n\n## The safety of memory\n\nsafe\n\n## Match review\n\n### Old\n\nreview\n',
  );
  expect(withPart(page.replaceAll('\n', '\r\n'), 'safety', 'safe')).toBe(page);
});

it('writes a table under its explanation', () => {
  const table = {
    title: 'T',
    about: ['See "liars-sim bots".'],
    head: ['a', 'b'],
    rows: [['1', '2']],
  };
  expect(tableMarkdown(table)).toBe(
    '### T\n\nSee `liars-sim bots`.\n\n| a | b |\n| --- | --- |\n| 1 | 2 |',
  );
});

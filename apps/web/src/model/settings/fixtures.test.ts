import { afterEach, expect, test, vi } from 'vitest';
import { fakeStorage } from '../../platform/storage/fake-storage.test-support';
import firstSettings from './fixtures/settings-v1.json?raw';
import firstSetup from './fixtures/setup-v1.json?raw';
import secondSetup from './fixtures/setup-v2.json?raw';

afterEach(() => vi.unstubAllGlobals());

test('version 1 settings open', async () => {
  fakeStorage({ 'liars-dice:settings': firstSettings });
  const { settings } = await import('./settings');
  expect(settings.value).toMatchObject({
    nickname: 'Zoë',
    muted: true,
    botSpeed: 'fast',
    coach: true,
    shortcuts: false,
  });
});

test('a version 1 set-up opens', async () => {
  fakeStorage({ 'liars-dice:setup': firstSetup });
  const { setupChoices, seatedRivals } = await import('./setup-choices');
  expect(setupChoices.value.rules).toBe('last-die');
  expect(seatedRivals(setupChoices.value)).toEqual([
    { kind: 'bot', name: 'Morgan', character: 'morgan', tier: 'hard' },
    { kind: 'person', name: '小明' },
    { kind: 'bot', name: 'Jinx', character: 'jinx', tier: 'hard' },
  ]);
});

test('a version 2 set-up opens with its house rules and persona file', async () => {
  fakeStorage({ 'liars-dice:setup': secondSetup });
  const { setupChoices, seatedRivals } = await import('./setup-choices');
  expect(setupChoices.value).toMatchObject({ rules: { dice: 2 }, house: { nextOpener: 'winner' } });
  expect(seatedRivals(setupChoices.value)[1]).toMatchObject({
    name: 'Mine',
    persona: { version: 1 },
  });
});

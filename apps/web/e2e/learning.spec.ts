import { expect, type Page, test } from '@playwright/test';
import { button, expectAccessible, expectFits, hurry } from './driver';
import { MY_TURN } from './scenes';
import { openScript, savedActions } from './scripted-save';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

/** Waits for each hint, and presses the key that it asks for. */
async function follow(page: Page, ...steps: [hint: string, key: string][]) {
  for (const [hint, key] of steps) {
    await expect(page.getByRole('status').filter({ hasText: hint })).toBeVisible();
    await page.keyboard.press(key);
  }
}

test('a first visit offers the tutorial, which is played to the end and leads to set-up', async ({
  page,
}) => {
  await hurry(page);
  await page.goto('./');
  await link(page, /New here/).click();
  await expect(page.getByText('Step 1 of 4')).toBeVisible();
  await expect(button(page, 'Raise')).toBeDisabled();
  await expectAccessible(page);
  await expectFits(page);
  await button(page, '3× 4s').click();
  await button(page, 'Raise').click();
  for (const step of [2, 3]) {
    await expect(page.getByText(`Step ${step} of 4`)).toBeVisible();
    await expect(button(page, 'Call Liar')).toBeDisabled();
    await follow(page, ['Pick the 4s', '4'], ['Now press Raise', 'r']);
  }
  await follow(page, ['Press Call Liar', 'c']);
  await expect(page.getByRole('main')).toContainText('Rosa loses a heart');
  await button(page, 'Continue').press('Enter');
  await expect(page.getByRole('heading', { name: 'You caught her!' })).toBeFocused();
  await expectAccessible(page);

  await link(page, 'Wilds & No-Wilds').press('Enter');
  await follow(page, ['Pick the 5s', '5'], ['Switch on No wilds', 'w']);
  await expectFits(page);
  await follow(page, ['Now press Raise', 'r']);
  await button(page, 'Continue').press('Enter');
  await button(page, 'Play a match').press('Enter');
  await expect(page.getByRole('radio', { name: 'Wilds & No-Wilds' })).toBeChecked();
  await expect(link(page, /New here/)).toHaveCount(0);
});

test('the help shows the rules in play, and its tutorial leaves the match alone', async ({
  page,
}) => {
  await openScript(page, { ...MY_TURN, rules: 'last-die' });
  const before = await savedActions(page);
  await button(page, 'Rules').click();
  await expect(page.getByRole('dialog')).toContainText('must give up a die');
  await expect(page.getByRole('dialog')).not.toContainText('straight');
  await link(page, 'Tutorial').press('Enter');
  await follow(page, ['Pick the 4s', '4'], ['Now press Raise', 'r']);
  await button(page, 'Leave the tutorial').press('Enter');
  await expect(button(page, 'Exit')).toBeVisible();
  expect(await savedActions(page)).toEqual(before);
});

test('the guide follows the chosen rule set, and links to its set-up', async ({ page }) => {
  await page.goto('./#/guide');
  await expect(page.getByRole('heading', { name: 'Five of a kind' })).toBeVisible();
  await expectAccessible(page);
  await expectFits(page);
  await page.getByRole('radio', { name: 'Last Die' }).check();
  await expect(page.getByRole('heading', { name: 'Five of a kind' })).toHaveCount(0);
  await button(page, 'Set up Last Die').first().press('Enter');
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Last Die' })).toBeChecked();
});

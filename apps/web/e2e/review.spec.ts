import { expect, type Page, test } from '@playwright/test';
import { button, expectAccessible, expectFits } from './driver';
import { DUEL, MY_TURN } from './scenes';
import { bid, call, openScript, person, roll, type Script } from './scripted-save';

/** Sam raises an impossible bid in every round, when a call could not lose. */
const BLUNDERS: Script = {
  seats: DUEL,
  actions: [0, 1, 2].flatMap(() => [
    roll('13446', '22456'),
    bid(0, 3, 4),
    bid(1, 11, 2),
    bid(0, 12, 2),
    call(1),
  ]),
};

/** Each of six people in turn overbids until they are out, and the last is left. */
const CROWD: Script = {
  seats: ['W', 'M', 'Ж', '龍', 'B', 'D'].map((letter) => person(letter.repeat(12))),
  rules: 'wilds',
  actions: [0, 1, 2, 3, 4].flatMap((seat) => {
    const hands = ['13445', '23456', '44444', '11226', '12356', '34466'].fill('', 0, seat);
    const round = [roll(...hands), bid(seat, 6 * (6 - seat), 3, false), call(seat + 1)];
    return [...round, ...round, ...round];
  }),
};

async function openReview(page: Page, script: Script): Promise<void> {
  await openScript(page, script);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('heading', { name: 'Match review' })).toBeFocused();
}

const finished = (page: Page) =>
  expect(page.getByText('Round by round')).toBeVisible({ timeout: 90_000 });
const note = (page: Page) => page.locator('.step-note');

test('a review shows skill, luck and the chart, steps by keyboard, and offers retries', async ({
  page,
}) => {
  await openReview(page, BLUNDERS);
  await finished(page);
  await expect(page.locator('.scorecard')).toContainText(
    /lost per decision.*of 6 decisions.*from the dice/,
  );
  await expect(page.getByText(/^You went out after a high of/)).toBeVisible();
  await page.getByText('Round by round').click();
  await expect(page.getByRole('row', { name: /^3 .* 0%$/ })).toBeVisible();
  await expectFits(page);
  await expectAccessible(page);

  await test.step('the chart is a slider through the match', async () => {
    const slider = page.getByRole('slider');
    await slider.press('End');
    await expect(slider).toHaveAttribute(
      'aria-valuetext',
      'Round 3. Rosa calls you a liar. Chance of winning: 0%.',
    );
    await slider.press('Home');
    await slider.blur();
  });

  await test.step('every cup is open, with a grade or the odds that the bot saw', async () => {
    await page.keyboard.press('n');
    await expect(note(page)).toContainText('You bid three 4s.');
    await expect(page.getByRole('list', { name: "Rosa's dice" }).getByRole('img')).toHaveCount(5);
    await page.keyboard.press('ArrowRight');
    await expect(note(page).getByRole('row', { name: 'Made eleven 2s 0% 0%' })).toBeVisible();
    await button(page, 'Next step').click();
    await expect(note(page)).toContainText('Blunder');
    await expect(note(page).getByRole('row', { name: 'Call Liar Best 0% exact' })).toBeVisible();
    await expect(page.getByRole('log')).toContainText('You bid twelve 2s.');
    await expectFits(page);
    await expectAccessible(page);
  });

  await test.step('a retry closes the cups and grades the new move', async () => {
    await page.getByRole('radio', { name: 'Overview' }).check();
    await expect(button(page, /^Retry\. Round \d: you bid twelve 2s$/)).toHaveCount(3);
    await button(page, /^Retry/)
      .first()
      .press('Enter');
    await expect(page.getByText('You bid twelve 2s. Find a safer move.')).toBeVisible();
    await expect(page.getByRole('list', { name: "Rosa's dice" })).toHaveCount(0);
    await expectFits(page);

    const dialog = page.getByRole('dialog');
    await page.keyboard.press('5');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('r');
    await expect(dialog).toContainText('There is a safer move.');
    await expect(dialog.getByRole('table')).toHaveCount(0);
    await button(page, 'Show the best').press('Enter');
    await expect(dialog).toContainText('Calling was safer');
    await expectAccessible(page);
    await button(page, 'Try again').press('Enter');
    await page.keyboard.press('c');
    await expect(dialog).toContainText('It loses the round 0% of the time');
    await button(page, 'Next decision').press('Enter');
    await button(page, 'Back to the review').press('Enter');
    await expect(page.getByText('Costliest decisions')).toBeVisible();
  });
});

test('with six people it reviews whoever is chosen, by name, at every size', async ({ page }) => {
  await openReview(page, CROWD);
  await page.getByRole('combobox', { name: 'Whose decisions' }).selectOption({ index: 1 });
  await expect(
    page.getByRole('heading', { name: `${'M'.repeat(12)}'s chance of winning` }),
  ).toBeVisible();
  await finished(page);
  await expect(page.locator('.scorecard')).toContainText('of 6 decisions');
  await expectFits(page);
  await page.getByRole('radio', { name: 'Step through' }).check();
  await button(page, 'Next decision').click();
  await expect(note(page)).toContainText(`${'M'.repeat(12)} calls`);
  await expect(page.locator('.review')).not.toContainText(/\byour?\b/i);
  for (const viewport of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
    { width: 1280, height: 800 },
  ]) {
    await page.setViewportSize(viewport);
    await expectFits(page);
    await expect(button(page, 'Next step')).toBeInViewport();
  }
  await expectAccessible(page);
});

test('if the worker cannot load, the match can still be stepped through and analysed again', async ({
  page,
  context,
}) => {
  await context.route('**/analysis.worker*', (route) => route.abort());
  await openReview(page, BLUNDERS);
  await expect(page.getByRole('alert')).toContainText('The analysis could not run.');
  await page.keyboard.press('n');
  await expect(note(page)).toContainText('Not available');
  await context.unrouteAll();
  await button(page, 'Run it again').click();
  await expect(note(page)).toContainText('Chance of losing the round');
});

test('a match that is not on the device gets a plain message', async ({ page }) => {
  await page.goto('./#/review/gone');
  await expect(page.getByText('That match is no longer on this device.')).toBeVisible();
});

test('the coach is off until asked for, and then follows the bid being built', async ({ page }) => {
  await openScript(page, { ...MY_TURN, rules: 'last-die' });
  await expect(button(page, 'Raise')).toBeEnabled();
  await expect(page.locator('.coach')).toHaveCount(0);
  await page.evaluate(() =>
    localStorage.setItem('liars-dice:settings', '{"version":1,"coach":true}'),
  );
  await page.reload();
  await expect(page.locator('.coach')).toContainText('three 4s, is true 100% of the time');
  // Sam holds three of them, and five unseen dice hold a 4 or a 1 with chance 1 - (2/3)^5.
  await page.keyboard.press('4');
  await expect(page.locator('.coach')).toContainText('four 4s, is true 87% of the time');
  await expectFits(page);
  await expectAccessible(page);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a first review works offline', async ({ page, context }) => {
    await openScript(page, BLUNDERS);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.getByText(/decisions? best or sound/)).toBeVisible();
  });
});

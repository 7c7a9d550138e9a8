import { expect, test } from '@playwright/test';
import { button } from './driver';
import { MY_TURN } from './scenes';
import { openScript } from './scripted-save';

test('set-up has defaults, checks the nickname, and remembers it as text', async ({ page }) => {
  await page.goto('./');
  const nickname = page.getByRole('textbox', { name: 'Nickname' });
  await expect(page.getByRole('radio', { name: 'Classic Bluff' })).toBeChecked();
  await expect(nickname).toHaveValue('Lucky');
  await nickname.fill('x'.repeat(13));
  await expect(nickname).toHaveAccessibleDescription(/12 characters or fewer/);
  await nickname.fill(' you ');
  await button(page, 'Start').click();
  await expect(nickname).toBeFocused();
  await expect(nickname).toHaveAccessibleDescription(/would be confusing/);

  await nickname.fill('<i>小明</i>');
  await button(page, 'Seat 2: Rosa').click();
  await button(page, /^Morgan/).click();
  await page.reload();
  await expect(nickname).toHaveValue('<i>小明</i>');
  await nickname.press('Enter');
  await expect(page.locator('.seat__name')).toHaveText(['<i>小明</i>', 'Morgan', 'Flint']);
});

test('a rename refuses a blank or taken name, and outlasts a reload', async ({ page }) => {
  await openScript(page, MY_TURN);
  await button(page, 'Rename').click();
  const nickname = page.getByRole('textbox', { name: 'Nickname' });
  for (const [name, problem] of [
    ['  ', /Type a name/],
    ['rosa', /has that name/],
  ] as const) {
    await nickname.fill(name);
    await nickname.press('Enter');
    await expect(nickname).toHaveAccessibleDescription(problem);
  }
  await nickname.clear();
  await nickname.pressSequentially('Carl');
  await button(page, 'Save').click();
  await page.reload();
  await expect(page.locator('.seat__name')).toHaveText(['Carl', 'Rosa']);
  await expect(button(page, 'Call Liar')).toBeEnabled();
});

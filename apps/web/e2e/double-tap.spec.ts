import { expect, type Locator, test } from '@playwright/test';
import { button } from './driver';
import { FINISHED, MY_TURN } from './scenes';
import { openScript, savedActions } from './scripted-save';

test.use({ hasTouch: true });

/** Two touches a tenth of a second apart by their timestamps, however busy the machine is. */
async function doubleTap(control: Locator) {
  const box = (await control.boundingBox())!;
  const input = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  for (const tap of [0, 1]) {
    const point = { x: box.x + box.width * 0.7 + tap * 5, y: box.y + box.height / 2 };
    const timestamp = start + tap * 0.1;
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await input.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.03,
    });
  }
}

test('a double tap is one action, and does not reach what appears beneath it', async ({ page }) => {
  await openScript(page, MY_TURN);
  await doubleTap(button(page, 'Sound'));
  await expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', 'false');
  await doubleTap(button(page, 'Exit'));
  await button(page, 'Keep playing').click();

  await doubleTap(button(page, 'Call Liar'));
  await expect(button(page, 'Next round')).toBeVisible();
  await doubleTap(button(page, 'Next round'));
  await expect(button(page, 'Raise')).toBeEnabled();
  expect((await savedActions(page)).map(({ type }) => type)).toEqual([
    'roll',
    'bid',
    'challenge',
    'roll',
  ]);

  await openScript(page, FINISHED);
  await doubleTap(button(page, 'Play Again'));
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

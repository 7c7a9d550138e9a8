import type { Route } from '@playwright/test';
import { LANGUAGE_IDS } from '../src/model/settings/languages';
import { link, stored } from './device';
import { button, expectAccessible, hurry, playToResult } from './driver';
import { expect, type Page, test } from './fixtures';
import { MY_TURN } from './scenes';
import { openScript, person, SAVE_KEY, savedActions } from './scripted-save';
import { misfits, TOURS } from './tour';
import { english, wordsOf } from './words';

const picker = (page: Page) => page.locator('.language-picker select');

for (const [locale, language, rules] of [
  ['zh-CN', 'zh-Hans', 'dahua'],
  ['es-CL', 'es', 'dudo'],
] as const) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`plays ${rules} and reviews it, with one language fetched`, async ({ page }) => {
      const say = wordsOf(language);
      const catalogues: string[] = [];
      page.on('request', (request) =>
        catalogues.push(...(/[\w-]+\.(?:first|rest)(?=-)/.exec(request.url()) ?? [])),
      );
      await hurry(page);
      await page.goto('./');
      await expect(page.getByRole('radio', { name: say(`rules.${rules}`) })).toBeChecked();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(page).toHaveTitle(say('shell.title'));
      expect(catalogues).toEqual([`${language}.first`]);

      await page.getByRole('radio', { name: '2', exact: true }).check();
      await button(page, say('setup.start')).click();
      await playToResult(page, say);
      const { options, host } = JSON.parse((await stored(page))[SAVE_KEY]!);
      expect(options).toMatchObject({ rules, seats: [{ name: 'Lucky' }, { name: 'Rosa' }] });
      expect(host.record.actions.length).toBeGreaterThan(5);
      const winners = [{ who: 'you' }, { who: 'female', name: say('name.rosa') }];
      expect(winners.map((winner) => say('result.winner', winner))).toContain(
        await page.getByRole('heading', { level: 1 }).textContent(),
      );

      await link(page, say('result.review')).click();
      await expect(page.locator('.chances__words')).toContainText(say('review.chartMeans'), {
        timeout: 90_000,
      });
      await page.getByRole('radio', { name: say('review.tab.moves') }).check();
      await button(page, say('review.nextDecision')).click();
      await expect(page.locator('.options')).toContainText(say('option.played'));
      await expectAccessible(page);
      expect(catalogues).toEqual([`${language}.first`, `${language}.rest`]);
    });
  });
}

test.describe('a browser in fr', () => {
  test.use({ locale: 'fr' });

  test('still offers Dudo after the basics', async ({ page }) => {
    await page.goto('./#/tutorial?step=done');
    await button(page, wordsOf('fr')('tutorial.play')).click();
    await expect(page.getByRole('radio', { name: 'Dudo' })).toBeChecked();
  });

  test('a rename to the translated default stores the English one', async ({ page }) => {
    const say = wordsOf('fr');
    await openScript(page, { ...MY_TURN, seats: MY_TURN.seats.with(0, person('Ana')) });
    await button(page, say('play.rename')).click();
    await page.getByRole('textbox').fill(say('name.nickname'));
    await page.keyboard.press('Enter');
    await expect(page.locator('.seat__name').first()).toHaveText(say('name.nickname'));
    expect(JSON.parse((await stored(page))[SAVE_KEY]!).options.seats[0].name).toBe('Lucky');
  });
});

test('nothing is drawn until its words have come', async ({ page }) => {
  const held = new Promise<Route>((resolve) => page.route('**/*.first-*.js', resolve));
  await page.goto('./');
  await expect(page).toHaveTitle('🎲');
  expect(await page.locator('body').innerText()).toBe('');
  await (await held).continue();
  await expect(button(page, 'Start')).toBeVisible();
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a change of language works offline, keeps the match, and is remembered', async ({
    page,
    context,
  }) => {
    const say = wordsOf('fr');
    await openScript(page, MY_TURN);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const actions = await savedActions(page);
    await context.setOffline(true);
    await page.goto('./#/setup');
    await picker(page).selectOption('Français');
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect(page.getByRole('radio', { name: say('rules.classic') })).toBeChecked();
    await link(page, say('setup.casual.resume')).click();
    await expect(button(page, say('dock.call'))).toBeEnabled();
    await page.reload();
    await expect(button(page, say('dock.call'))).toBeEnabled();
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    expect(await savedActions(page)).toEqual(actions);
  });
});

test('a language that does not arrive leaves the last one in place', async ({ page }) => {
  await page.route('**/fr.first-*.js', (route) => route.abort());
  await page.goto('./');
  await picker(page).selectOption('Français');
  await expect(page.getByText(english('notice.load-failed.text'))).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(picker(page)).toHaveValue('en');
});

test('the tests have a Chinese font, without which they would measure empty boxes', async ({
  page,
}) => {
  const [one, other] = await page.evaluate(() =>
    [...'骰盅'].map((character) => {
      const canvas = document.createElement('canvas');
      canvas.getContext('2d')?.fillText(character, 0, 20);
      return canvas.toDataURL();
    }),
  );
  expect(one, 'Install one, such as fonts-noto-cjk.').not.toBe(other);
});

for (const locale of LANGUAGE_IDS.filter((language) => language !== 'en')) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    for (const [name, tour] of Object.entries(TOURS)) {
      test(`nothing is cut off or overlaps: ${name}`, async ({ page }) => {
        const faults: string[] = [];
        await tour(page, wordsOf(locale), async (screen) => {
          faults.push(...(await misfits(page)).map((fault) => `${screen}, ${fault}`));
        });
        expect(faults).toEqual([]);
      });
    }
  });
}

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button } from './driver';

export const fixture = (path: string) =>
  readFileSync(new URL(`../src/model/${path}`, import.meta.url), 'utf8');
export const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));
export const press = (page: Page, name: string | RegExp) => button(page, name).press('Enter');

export async function copiedBy(page: Page, name: string | RegExp) {
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => {
    Object.assign(navigator, { share: undefined });
    return navigator.clipboard.writeText('');
  });
  await press(page, name);
  await expect.poll(clipboard).not.toBe('');
  return (await clipboard()).split(/\r?\n/);
}

export async function downloadedBy(page: Page, name: string | RegExp) {
  const download = page.waitForEvent('download');
  await press(page, name);
  return readFileSync(await (await download).path(), 'utf8');
}

export async function chooseFile(page: Page, name: string | RegExp, text: string | Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, name);
  await (await chooser).setFiles({
    name: 'file.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

export const importText = (page: Page, text: string) => chooseFile(page, 'Import', text);

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('link', { name, exact: true });

import type { Page } from '@playwright/test';
import { button, enter, expect, expectStep, overflow, press, region, square } from './page.ts';

export const MARKUP = '<img src=x onerror=alert(1)> & "ties" at 100% #1';

async function addBookmark(page: Page, caption: string, stride: string, asks = false) {
  await button(page, 'Bookmarks').click();
  await page.getByRole('button', { name: /^Bookmark step/ }).click();
  // The new caption has the focus.
  await page.keyboard.insertText(caption);
  const row = page
    .getByRole('group')
    .filter({ has: page.locator(':focus') })
    .last();
  await row.getByLabel('Ask the class').setChecked(asks);
  await row.getByLabel('How far one click goes').selectOption(stride);
}

/**
 * Prepares a demonstration on two problems, opens its link afresh and gives it with a clicker's
 * keys alone. `base` is the address of the site or of the offline file.
 */
export async function giveDemonstration(page: Page, base: string) {
  await page.goto(`${base}#/debug?board=8x8&start=c5&step=161`);
  await addBookmark(page, MARKUP, 'dead-end', true);
  await press(page, 'Escape');
  await enter(page, 'Step', '42');
  await addBookmark(page, 'The rule', 'move');
  await press(page, 'Escape');
  await enter(page, 'Step', '47');
  await addBookmark(page, 'Now skip ahead', 'bookmark');
  await press(page, 'Escape');
  await enter(page, 'Step', '180');
  await addBookmark(page, 'Undoing', 'bookmark');
  await press(page, 'Escape');
  await button(page, 'Examples').click();
  await page.getByRole('button', { name: 'Collini’s frame' }).click();
  await addBookmark(page, 'Without searching', 'state');
  const link = await page.getByLabel('Link to the demonstration', { exact: true }).inputValue();
  expect(link.startsWith(`${base}#/debug?`)).toBe(true);
  if (base.startsWith('file:'))
    await expect(page.getByRole('dialog')).toContainText('a file on your computer');

  await page.goto('about:blank');
  await page.goto(link);
  const caption = page.getByRole('heading', { level: 1 });
  const narration = page.getByRole('status');
  const click = async (key: string, step: number, text: string) => {
    await press(page, key);
    await expectStep(page, step);
    await expect(caption).toHaveText(text);
  };
  await expectStep(page, 42, 'advance', 'b4');
  await expect(caption).toHaveText('The rule');
  await expect(page.getByText('1 of 5')).toBeVisible();
  expect(await overflow(page)).toEqual([0, 0]);

  await click('F5', 42, 'The rule');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await click('PageDown', 45, 'The rule');
  // The next move is step 48, but a click never passes a bookmark.
  await click('PageDown', 47, 'Now skip ahead');
  await click('.', 47, 'Now skip ahead');
  await click('Escape', 47, 'Now skip ahead');

  await click('PageDown', 160, MARKUP);
  await expect(page.locator('main img')).toHaveCount(0);
  await expect(narration).toContainText('Where does the knight go from d3');
  await click('PageDown', 161, MARKUP);
  await expect(square(page, 'Board', 'b2')).toHaveAttribute('data-mark', 'current');
  await click('PageDown', 161, MARKUP);
  await expect(narration).toContainText('come to a dead end');
  await expect(page).toHaveURL(/step=179/);
  await page.reload();
  await expect(narration).toContainText('come to a dead end');
  await click('PageDown', 179, MARKUP);
  await expect(narration).toContainText('no move from d1');
  await click('PageDown', 180, 'Undoing');

  await click('PageDown', 0, 'Without searching');
  await expect(region(page, 'Circuits')).toBeVisible();
  await click('PageDown', 1, 'Without searching');
  await click('PageUp', 0, 'Without searching');
  await click('PageUp', 180, 'Undoing');
  await click('PageUp', 179, MARKUP);
  await click('Home', 42, 'The rule');
}

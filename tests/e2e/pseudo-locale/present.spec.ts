import type { Page } from '@playwright/test';
import { button, debug, expect, expectStep, press } from '../page.ts';
import { expectTranslatable, pseudo, test } from './pseudo.ts';

const MARKS = [
  'mark1.step=161&mark1.caption=A+tie&mark1.ask=1&mark1.stride=dead-end',
  'mark2.step=180&mark2.show=stack,code&mark2.ask=0',
  'mark3.method=roget&mark3.start=e5&mark3.step=2&mark3.ask=1',
].join('&');

async function expectDialog(page: Page, name: string) {
  await button(page, pseudo(name)).click();
  await page.getByRole('dialog').waitFor();
  await expectTranslatable(page);
}

test('Present, as it asks, answers and tells, and its dialogs', async ({ page }) => {
  await debug(page, `start=c5&present=1&${MARKS}&mark4.board=0`);
  await expectStep(page, 160);
  await expectTranslatable(page);
  for (const [key, step] of [
    ['PageDown', 161],
    ['PageDown', 161],
    ['Shift+PageDown', 180],
    ['Shift+PageDown', 1],
  ] as const) {
    await press(page, key);
    await expectStep(page, step);
    await expectTranslatable(page);
  }
  await button(page, pseudo('Panels')).click();
  await expectTranslatable(page);
  await press(page, 'Escape');
  await expectDialog(page, 'Help');
  await press(page, 'Escape');
  await expectDialog(page, 'Bookmarks');
  await button(page, pseudo('Remove')).first().click();
  await expectTranslatable(page);
});

test('a frame in a course page', async ({ page }) => {
  await debug(page, `start=c5&embed=1&${MARKS}`);
  await expectStep(page, 160);
  await expectTranslatable(page);
});

test('Side by side, on the page and on a projector', async ({ page }) => {
  for (const query of [
    'board=5x5&start=a1&left.method=plain&right.force=b3.1&step=5',
    'board=8x8&start=a8&left.method=collini&left.rule=course&right.tie=pohl&right.prune=1&right.closed=1&present=1',
  ]) {
    await page.goto(`#/versus?${query}`);
    await expect(button(page, pseudo('Go there'))).toBeVisible();
    await expectTranslatable(page);
  }
  await expectDialog(page, 'Help');
});

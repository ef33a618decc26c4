import type { Page } from '@playwright/test';
import { answer, button, expect } from '../page.ts';
import { expectTranslatable, pseudo, test } from './pseudo.ts';

async function open(page: Page, query: string, state: string) {
  await page.goto(`#/practice?${query}`);
  await expect(page.locator('main')).toHaveAttribute('data-state', state);
}

const pick = (page: Page, name: string) => page.locator(`[data-square="${name}"]`).click();

test('the scored exercises, their hints, wrong answers and summaries', async ({ page }) => {
  await open(page, 'moves=1&tie=pohl', 'reach');
  await pick(page, 'c3');
  await expectTranslatable(page);
  await answer(page, ...Array.from('hhh8'));
  await expectTranslatable(page);
  await answer(page, ...Array.from('55h'));
  await expectTranslatable(page);
  await answer(page, ...Array.from('hh'));
  await page.locator('main li a').first().click();
  await expect(page.getByRole('link', { name: pseudo('Back to the end') })).toBeVisible();
  await expectTranslatable(page);

  await open(page, 'board=3&moves=all&skip=reach,rate', 'pick');
  await answer(page, ...Array.from('mmmmmmmuuu'));
  await expectTranslatable(page);

  await open(page, 'mode=warmup', 'count');
  await answer(page, ...Array.from('3h'));
  await expectTranslatable(page);

  await open(page, 'mode=backtracking&moves=1', 'deadEnd');
  await answer(page, 'h');
  await expectTranslatable(page);
  while ((await page.locator('main').getAttribute('data-state')) !== 'stack')
    await answer(page, 'h');
  await expectTranslatable(page);
  await answer(page, ...Array.from('hhhn'));
  await expect(button(page, pseudo('New positions'))).toBeVisible();
  await expectTranslatable(page);

  await button(page, pseudo('My attempts')).click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(4);
  await expectTranslatable(page);
});

test('free play, the options on a phone, and the help', async ({ page }) => {
  await open(page, 'mode=free&path=c3,b1,d2,b3,d4,c2,a1', 'stuck');
  await expectTranslatable(page);
  await button(page, pseudo('Which move was the mistake?')).click();
  await expect(button(page, pseudo('Show my path'))).toBeVisible();
  await expectTranslatable(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectTranslatable(page);
  await page.keyboard.press('Escape');

  await open(page, 'start=b1', 'reach');
  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, pseudo('Options')).click();
  await button(page, pseudo('Start over')).click();
  await expectTranslatable(page);
});

import type { Page } from '@playwright/test';
import { button, debug, expect, expectStep, press, region, square } from '../page.ts';
import { expectTranslatable, pseudo, test } from './pseudo.ts';

const choose = (page: Page, name: string) => button(page, pseudo(name)).click();

async function expectDialog(page: Page) {
  await page.getByRole('dialog').waitFor();
  await expectTranslatable(page);
  await press(page, 'Escape');
}

test('the front page, its menus and its dialogs', async ({ page }) => {
  await page.goto('#/');
  await square(page, pseudo('Board'), 'e5').click();
  await expectTranslatable(page);
  for (const menu of ['Examples', 'More']) {
    await choose(page, menu);
    await expectTranslatable(page);
    await press(page, 'Escape');
  }
  await page.getByTitle(pseudo('Edit the move order')).click();
  await page.getByRole('dialog').locator('textarea').fill('dx = [1]');
  await expectDialog(page);
  await choose(page, 'Board set-up');
  await page.getByLabel(pseudo('Square size')).selectOption('pixels');
  await page.getByRole('dialog').getByLabel(pseudo('Columns')).fill('2');
  await expectDialog(page);
  await choose(page, 'Share');
  await choose(page, 'Export');
  await expectDialog(page);
  await press(page, 'Escape');
  await press(page, '?');
  await expectDialog(page);
});

test('every method and every panel', async ({ page }) => {
  for (const [query, step, panel] of [
    ['start=c5&frame=55', 179, 'Call stack'],
    ['start=c5&prune=1&panels=code,tree&code=cpp', 208, 'Search tree'],
    [
      'start=c5&force=e1.0&panels=code,breakpoints&break=tie,depth:3,entered:d1,state:deadEnd',
      161,
      'Breakpoints',
    ],
    ['method=plain&max-steps=50&code=python&panels=code', 50, 'Code'],
    ['method=random&seed=7&start=d4', 138, 'Candidates'],
    ['board=30&tie=squirrel-cull', 44, 'Accessibility'],
    ['method=d-algorithm&closed=1', 2, 'Candidates'],
    ['method=euler&panels=code,visits', 6, 'Visit numbers'],
    ['method=vandermonde', 6, 'Choices'],
    ['method=collini&panels=code', 6, 'Choices'],
    ['method=roget&panels=code', 6, 'Choices'],
    ['method=divide&board=18', 6, 'State machine'],
  ] as const) {
    await test.step(query, async () => {
      await debug(page, `${query}&step=${step}`);
      await expectStep(page, step);
      await region(page, pseudo(panel)).locator('li, button, pre, p, svg').first().waitFor();
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expectTranslatable(page);
    });
  }
});

test('an impossible problem, a bad link and a long jump', async ({ page }) => {
  await debug(page, 'board=4x6&closed=1&break=entered:z9');
  await page.getByRole('alert').waitFor();
  await choose(page, 'Show why');
  await page.getByRole('dialog').getByRole('table').waitFor();
  await expectDialog(page);
  await debug(page, 'board=9x9&start=b1&prune=1&tie=pohl&step=1900000000');
  await page.locator('progress').waitFor();
  await expectTranslatable(page);
});

test('a finished tour, and the reason why there is none', async ({ page }) => {
  await page.goto('#/solve?board=30x14&closed=1');
  await page.getByRole('application').waitFor();
  await expectTranslatable(page);
  await press(page, '?');
  await expectDialog(page);
  await page.goto('#/solve?board=5x5&closed=1');
  await page.getByRole('table').waitFor();
  await expectTranslatable(page);
});

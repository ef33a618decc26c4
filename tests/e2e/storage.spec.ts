import type { Page } from '@playwright/test';
import {
  button,
  click,
  debug,
  enter,
  expect,
  expectAccessible,
  expectKnight,
  practise,
  press,
  region,
  square,
  test,
} from './page.ts';

const FREE = 'mode=free&board=5x5&start=a1';
const FREE_KEY = `knightstep.attempt:${FREE}`;
const picture = (colour: string) => ({
  name: 'tile.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="6"><rect width="9" height="6" fill="${colour}"/></svg>`,
  ),
});

/** The colour on the screen near a square's corner, clear of what is drawn on it. */
async function colourOf(page: Page, name: string) {
  const { x, y } = (await square(page, 'Board', name).boundingBox())!;
  const png = await page.screenshot({ clip: { x: x + 3, y: y + 3, width: 1, height: 1 } });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')!;
      context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
      return Array.from(context.getImageData(0, 0, 1, 1).data.slice(0, 3));
    },
    [...png],
  );
}

test('an attempt survives a reload, another task and a second tab', async ({ page, context }) => {
  await practise(page, '');
  await click(page, 'b3', 'c2');
  for (const key of 'a65h') await press(page, key);
  const before = await page.locator('main').innerText();
  await page.reload();
  await expect(page.locator('main')).toHaveText(before, { useInnerText: true });
  await page.getByRole('link', { name: 'Free play' }).click();
  await page.getByRole('link', { name: 'Warnsdorff' }).click();
  await expect(page.locator('main')).toHaveText(before, { useInnerText: true });

  const other = await context.newPage();
  await practise(other, 'mode=warnsdorff&board=5&start=A1');
  await press(other, '5');
  await expect(page.locator('main')).toHaveAttribute('data-state', 'pick');
  await click(page, 'b3');
  await expectKnight(other, 'b3');

  await button(page, 'Start over').dblclick();
  await expectKnight(page, 'b3');
  await button(page, 'Start over').click();
  await button(page, 'Clear this attempt').click();
  await expectKnight(other, 'a1');
});

test('the set-up dialog previews, refuses bad files, and its look reaches every page and tab', async ({
  page,
  context,
}) => {
  await practise(page, 'mode=free');
  await button(page, 'Board set-up').click();
  const dialog = page.getByRole('dialog');
  const preview = dialog.getByRole('group', { name: 'Preview' });
  await dialog.getByLabel('Columns').fill('21');
  await expect(dialog.getByRole('alert')).toContainText('to 20');
  await expect(button(dialog, 'Apply')).toBeDisabled();
  await dialog.getByLabel('Columns').fill('6');
  await expect(preview.locator('[data-square]')).toHaveCount(30);
  await preview.locator('[data-square="c3"]').click();
  await dialog.getByLabel('Square size').selectOption('pixels');
  await dialog.getByLabel('Side in pixels').fill('40');
  await dialog.getByLabel('Colour of a1').selectOption('light');
  await dialog.getByLabel('Light squares').setInputFiles(picture('red'));
  await dialog.getByLabel('Dark squares').setInputFiles(picture('blue'));
  await dialog.getByLabel('Knight', { exact: true }).setInputFiles(picture('green'));
  await expect(preview.locator('image')).toHaveCount(5);

  const light = dialog.getByLabel('Light squares', { exact: true });
  await light.setInputFiles({
    name: '<b>.png',
    mimeType: 'image/png',
    buffer: Buffer.from('text'),
  });
  await expect(dialog.getByRole('alert')).toContainText('“<b>.png” could not be read as a picture');
  await light.setInputFiles({ name: 'big.png', mimeType: 'image/png', buffer: Buffer.alloc(6e6) });
  await expect(dialog.getByRole('alert')).toContainText('the limit is 5 MB');
  await expectAccessible(page);

  const other = await context.newPage();
  await debug(other, 'board=8&start=c5');
  await button(dialog, 'Apply').click();
  await page.reload();
  await expectKnight(page, 'c3');
  for (const each of [page, other]) {
    await expect(each.locator('[data-piece="knight"] image')).toHaveCount(1);
    expect((await square(each, 'Board', 'a1').boundingBox())!.width).toBeCloseTo(40);
    const [[red, , noBlue], [noRed, , blue]] = [
      await colourOf(each, 'a1'),
      await colourOf(each, 'a2'),
    ];
    expect(Math.min(red - noBlue, blue - noRed)).toBeGreaterThan(150);
  }

  await button(other, 'Board set-up').click();
  await button(other, 'Default look').click();
  await other.getByRole('combobox', { name: 'Theme' }).selectOption('sea');
  await button(other, 'Apply').click();
  await expect(page.locator('image')).toHaveCount(0);
  expect(await colourOf(page, 'a1')).toEqual([0xb5, 0xd0, 0xdd]);
});

test('stored data that cannot be read is reported, and work goes on beside it', async ({
  page,
}) => {
  await page.addInitScript((key) => {
    localStorage.setItem('knightstep.settings', '{"version":2}');
    localStorage.setItem(key, '{"version":1,"events":[{"ty');
  }, FREE_KEY);
  await practise(page, FREE);
  await expect(page.getByRole('note')).toHaveText([
    /settings.*is from a newer Knightstep/,
    /attempt.*is damaged/,
  ]);
  await click(page, 'b3');
  await page.reload();
  await expectKnight(page, 'b3');
});

test('Safari’s users are told once that their work may be cleared', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }),
  );
  await practise(page, FREE);
  await expect(page.getByRole('note')).toContainText(/seven days.*Export progress/);
  await button(page, 'Dismiss').click();
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('with storage blocked, all works and the page says that it is not saving', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await practise(page, FREE);
  await expect(page.getByRole('note')).toContainText(
    'not being saved, because this browser blocks storage',
  );
  await click(page, 'b3');
  await page.getByRole('link', { name: 'Debugger' }).click();
  await page.getByRole('link', { name: 'Practice' }).click();
  await expectKnight(page, 'b3');
  await button(page, 'Export progress').click();
  await expect(page.getByText('Exported 1 attempt.')).toBeVisible();
});

test('progress and homework go out to a file and back, and both sides of a task are kept', async ({
  page,
}) => {
  await page.goto('#/assignment?title=Week+3&mode=warmup&board=3x3&seed=1&hints=0');
  await enter(page, 'Your name', 'Ada');
  await press(page, '2');
  await practise(page, FREE);
  await click(page, 'b3', 'c5');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export progress').click();
  const file = await (await downloading).path();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await click(page, 'c2');

  const input = page.getByLabel('Import progress');
  await input.setInputFiles(picture('red'));
  await expect(page.getByRole('alert')).toContainText('is not a progress file');
  await input.setInputFiles(file);
  const task = page.getByRole('group', { name: 'Free play on 5×5 from a1' });
  await expect(task.getByRole('radio', { name: /using now.*2 of 25/ })).toBeChecked();
  await task.getByRole('radio', { name: /from the file.*3 of 25/ }).check();
  await expectAccessible(page);
  await button(page, 'Use my choices').click();
  await expectKnight(page, 'c5');
  await expect(page.getByRole('note')).toContainText('Free play on 5×5 from a1');

  await page.reload();
  await button(page, 'Choose between attempts').click();
  await task.getByRole('radio', { name: /used before.*2 of 25/ }).check();
  await button(page, 'Use my choices').click();
  await expectKnight(page, 'c2');
  await page.goBack();
  await button(page, 'Continue as Ada').click();
  await expect(region(page, 'Question')).toContainText('1 of 9');
});

test('a version 1 progress file opens whole', async ({ page }) => {
  await practise(page, FREE);
  await page.getByLabel('Import progress').setInputFiles('tests/fixtures/progress-v1.json');
  await expect(page.getByText('Imported 4 attempts.')).toBeVisible();
  await page.reload();
  await expectKnight(page, 'd4');
  for (const [mode, progress] of [
    ['Warnsdorff', /Move 2 of 5.*Right on the first try: 2 of 3.*from e1/],
    ['Warm-up', /4 of 25 filledRight on the first try: 1 of 1/],
    ['Backtracking', /Position 1 of 5Right on the first try: 1 of 1/],
  ] as const) {
    await page.getByRole('link', { name: mode }).click();
    await expect(region(page, 'Question')).toHaveText(progress);
  }
});

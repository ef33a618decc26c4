import type { Page } from '@playwright/test';
import {
  button,
  click,
  expect,
  expectAccessible,
  expectKnight,
  expectStep,
  practise,
  press,
  region,
  square,
  test,
} from './page.ts';

async function drag(page: Page, to: string) {
  await page.locator('[data-piece="knight"]').hover();
  await page.mouse.down();
  const { x, y, width } = (await square(page, 'Board', to).boundingBox())!;
  await page.mouse.move(x + width / 2, y + width / 2, { steps: 3 });
  await page.mouse.up();
}

async function expectKnightDrawnOn(page: Page, name: string) {
  const across = async () =>
    (await page.locator('[data-piece="knight"]').boundingBox())!.x -
    (await square(page, 'Board', name).boundingBox())!.x;
  await expect.poll(async () => Math.abs(await across())).toBeLessThan(2);
}

test('moves by click, drag, move code and two arrow keys', async ({ page }) => {
  await practise(page, 'mode=free&board=5x5&start=a1');
  const status = page.getByRole('status');
  await click(page, 'b3');
  await drag(page, 'c5');
  await expectKnight(page, 'c5');
  await drag(page, 'e5');
  await expect(status).toContainText('e5 is not a knight’s move away');
  await expectKnightDrawnOn(page, 'c5');
  await press(page, '7');
  await expectKnight(page, 'e4');

  const previews = region(page, 'Board').locator('[data-ring]');
  for (const cancel of ['Escape', 'ArrowRight', 'ArrowLeft']) {
    await press(page, 'ArrowLeft');
    await expect(previews).toHaveCount(2);
    await press(page, cancel);
    await expect(previews).toHaveCount(0);
  }
  await press(page, 'ArrowLeft');
  await press(page, 'ArrowDown');
  await expectKnight(page, 'c3');
  await expectAccessible(page);
});

test('undo, redo, erase and start again, and the aids', async ({ page }) => {
  await practise(page, 'mode=free');
  await click(page, 'b3', 'c5');
  for (const [name, knight] of [
    ['Undo', 'b3'],
    ['Redo', 'c5'],
    ['Start again', 'a1'],
    ['Undo', 'c5'],
  ]) {
    await button(page, name).click();
    await expectKnight(page, knight);
  }
  await button(page, 'Erase').click();
  await expect(page.locator('[data-piece="knight"]')).toHaveCount(0);
  await click(page, 'c3');
  const candidates = region(page, 'Board').locator('[data-mark="waiting"]');
  await expect(candidates).toHaveText(Array.from({ length: 8 }, () => ''));
  await page.getByLabel('Show legal moves').uncheck();
  await expect(candidates).toHaveCount(0);
  await page.getByLabel('Show ratings').check();
  await expect(candidates).toHaveText(Array.from({ length: 8 }, () => '2'));
});

test('says whether a tour is still there, and which move lost it', async ({ page }) => {
  await practise(page, 'mode=free&board=8&path=a1,b3,c5,d7,e5,f3,d4,e2');
  const status = page.getByRole('status');
  await button(page, 'Can I still finish?').click();
  await expect(status).toContainText('Yes.');
  await click(page, 'c3', 'b5', 'a3', 'c2', 'e1', 'd3', 'f2', 'e4', 'd2', 'b1');
  await button(page, 'Which move was the mistake?').click();
  await expect(status).toContainText('Proved: the move to c3');
  await expect(page.getByRole('link', { name: 'Repair it like Euler' })).toHaveAttribute(
    'href',
    /d2,b1&method=euler/,
  );
  await expect(square(page, 'Board', 'g1')).toHaveAttribute('data-mark', 'current');
  await button(page, 'Go back to e2').press('Space');

  await page.getByRole('link', { name: 'Finish from here' }).click();
  await expectStep(page, 21, 'advance', 'e2');
  await press(page, 'End');
  await expect(page.locator('main')).toHaveAttribute('data-state', 'solved');
  await expect(square(page, 'Board', 'e2')).toHaveText('8');
  await page.getByRole('link', { name: 'Practice' }).click();
  await expectKnight(page, 'e2');
});

test('answers with what is proved so far when the search runs out of time', async ({ page }) => {
  // A worker that stalls after one round, as it does on a hard enough board.
  await page.route('**/prospects.worker*', (route) => {
    const prospects = {
      alive: { length: 2, tour: [] },
      dead: { length: 6, flaw: null, positions: 9 },
    };
    // This is how Comlink calls the request's second argument, which takes the progress.
    const call = { type: 'APPLY', argumentList: [{ type: 'RAW', value: [prospects] }] };
    return route.fulfill({
      contentType: 'text/javascript',
      body: `onmessage = ({ data }) => data.argumentList[1].value.postMessage(${JSON.stringify(call)})`,
    });
  });
  await page.clock.install();
  await practise(page, 'mode=free&path=c3,b1,d2,b3,d4,c2,a1');
  await button(page, 'Which move was the mistake?').click();
  await expect(async () => {
    await page.clock.fastForward(5000);
    expect(await page.getByRole('status').textContent()).toMatch(
      /gave up.*from b1, but not from c2/,
    );
  }).toPass({ intervals: [100] });
});

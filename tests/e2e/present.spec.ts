import type { Page } from '@playwright/test';
import { giveDemonstration } from './demonstration.ts';
import {
  button,
  debug,
  doubleTap,
  expect,
  expectAccessible,
  expectStep,
  overflow,
  press,
  region,
  square,
  test,
} from './page.ts';

test('a bookmarked demonstration travels in a link, and is given with a clicker', ({
  page,
  baseURL,
}) => giveDemonstration(page, baseURL!));

/** All that is on the page, seen or spoken, but for the ids that React makes up. */
async function contents(page: Page, query: string, ready: string) {
  await debug(page, `present=1&ask=1&${query}`);
  await expect(page.getByRole('status')).toContainText('Your turn');
  await page.locator(ready).first().waitFor();
  await page.getByLabel('Variables').waitFor();
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const lines = await page.locator('main, main *').evaluateAll((elements) =>
    elements.map(({ tagName, attributes, childNodes }) => {
      const fields = Array.from(attributes, ({ name, value }) => `${name}=${value}`).toSorted();
      return [tagName, ...fields, ...Array.from(childNodes, (node) => node.nodeValue)].join(' ');
    }),
  );
  return lines.join('\n').replaceAll(/_r_\w+?_/g, '');
}

test('“Ask the class” shows the same page whatever the answer, and the next click tells', async ({
  page,
}) => {
  // The pseudo-code differs once anything is forced, so both runs have an override that is skipped.
  const search = 'force=a1.0&show=candidates,heatmap,stack,machine,code,tree';
  const classical = 'show=choices,working,machine,code,visits';
  for (const [query, ready] of [
    [`${search}&start=c5&step=44`, '[data-panel="tree"] div[data-kind]'],
    [`${search}&start=c5&step=161&shown=160`, '[data-panel="tree"] div[data-kind]'],
    [`${classical}&method=euler&board=6&step=2`, '[data-panel="working"] dl'],
    [`${classical}&method=vandermonde&start=e5&step=2`, '[data-panel="working"] dl'],
    [`${classical}&method=collini&start=a8&step=2`, '[data-panel="working"] dl'],
    [`${classical}&method=roget&start=e5&step=2`, '[data-panel="working"] dl'],
  ]) {
    const question = await contents(page, query, ready);
    await press(page, 'PageDown');
    await expectStep(page, Number(/step=(\d+)/.exec(query)![1]));
    const answer = await page.getByRole('status').innerText();
    await page.getByRole('button', { name: /^Try / }).first().dispatchEvent('click');
    await expect(page.getByRole('status')).not.toHaveText(answer);
    const force = /force=[^&]+/.exec(page.url())![0];
    expect(await contents(page, `${query}&${force}`, ready)).toBe(question);
  }
});

test('a teacher presents the step in view, chooses panels and asks, in both themes', async ({
  page,
}) => {
  await debug(page, 'board=8x8&start=c5&step=44');
  const small = (await square(page, 'Board', 'a1').boundingBox())!.width;
  await button(page, 'Present').click();
  await expect(page).toHaveURL(/present=1/);
  await button(page, 'Panels').click();
  await page.getByRole('checkbox', { name: 'Call stack' }).check();
  await press(page, 'Escape');
  await expect(region(page, 'Call stack')).toBeInViewport({ ratio: 0.99 });
  expect((await square(page, 'Board', 'a1').boundingBox())!.width).toBeGreaterThan(1.3 * small);
  await expectAccessible(page);

  await button(page, 'Ask the class').click();
  await expect(region(page, 'Board').locator('[data-mark="waiting"]')).toHaveText([
    '',
    '',
    '',
    '',
    '',
  ]);
  await expect(region(page, 'Candidates').locator('b')).toHaveText(['a6', 'c6', 'd5', 'd3', 'c2']);
  await expect(region(page, 'Accessibility').locator('[data-square]')).toHaveCount(0);
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuemax', '43');
  await expect(page.locator('[data-dead-ends]')).toHaveAttribute('d', '');
  await button(page, 'Switch to the dark theme').click();
  await expectAccessible(page);

  await press(page, 'PageDown', 2);
  await expectStep(page, 45, 'advance', 'a6');
  await press(page, 'PageDown');
  await expect(page.getByRole('status')).toContainText(
    'Which squares can the knight reach from a6',
  );
  await press(page, 'PageDown', 2);
  await expect(page.getByRole('status')).toContainText('Where does the knight go from a6');
  await expect(square(page, 'Board', 'c7')).toHaveText(/^\d$/);

  // 200% zoom.
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.getByRole('status')).toBeInViewport({ ratio: 1 });
  expect((await overflow(page))[0]).toBe(0);
  await button(page, 'Stop presenting').click();
  await expectStep(page, 47, 'chooseMin');
  await expect(page).not.toHaveURL(/shown=/);
  await expect(page.locator('html')).toHaveCSS('font-size', '14px');
});

test('bookmarks can be reordered, removed and put back from the keyboard', async ({ page }) => {
  await debug(
    page,
    'start=c5&step=9&mark1.step=3&mark1.caption=One&mark2.step=20&mark2.caption=Three',
  );
  await press(page, 'm');
  await expect(button(page, 'Bookmark step 9')).toBeFocused();
  await press(page, 'Enter');
  await page.keyboard.type('Two');
  const captions = () =>
    page
      .getByLabel('Caption')
      .evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => value).join());
  expect(await captions()).toBe('One,Two,Three');
  for (const key of ['Tab', 'Enter']) await press(page, key);
  expect(await captions()).toBe('Two,One,Three');
  for (const key of ['Tab', 'Tab', 'Enter']) await press(page, key);
  expect(await captions()).toBe('One,Three');
  await expectAccessible(page);
  await button(page, 'Put bookmark 1 back').press('Enter');
  await button(page, 'Present from the first bookmark').press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Two');
  await press(page, 'Shift+PageDown');
  await expectStep(page, 3);
});

test('bookmarks outlast Back from Present, and a visit to Side by side', async ({ page }) => {
  await debug(page, 'board=5x5&start=a1&step=9');
  await button(page, 'Present').click();
  await button(page, 'Bookmarks').click();
  await button(page, 'Bookmark step 9').click();
  await page.keyboard.insertText('Kept');
  await expect(page.getByRole('link', { name: 'Download the offline copy' })).toHaveAttribute(
    'href',
    'knightstep.html',
  );
  await page.goBack();
  await page.getByRole('link', { name: 'Side by side' }).click();
  await region(page, 'Right').waitFor();
  await page.reload();
  await region(page, 'Right').getByRole('link', { name: 'Debug this run' }).click();
  await expect(page).toHaveURL(/#\/debug\?.*method=plain.*mark1.caption=Kept/);

  // Another link is another demonstration.
  await debug(page, 'board=6x6&step=2');
  await expectStep(page, 2);
  await press(page, 'm');
  await expect(button(page, 'Bookmark step 2')).toBeVisible();
  await expect(page.getByLabel('Caption')).toHaveCount(0);
});

test('a double tap removes one bookmark', async ({ page }) => {
  await debug(page, [1, 2, 3, 4, 5, 6, 7, 8].map((step) => `mark${step}.step=${step}`).join('&'));
  await press(page, 'm');
  await button(page, 'Remove').nth(3).scrollIntoViewIfNeeded();
  await doubleTap(page, button(page, 'Remove').nth(3));
  await expect(page.getByLabel('Caption')).toHaveCount(7);
});

test('Play stops at a bookmark that asks', async ({ page }) => {
  await debug(page, 'start=c5&present=1&step=100&speed=1000&mark1.step=162&mark1.ask=1');
  await button(page, 'Play').click();
  await expect(page.getByRole('status')).toContainText('Your turn');
  await expectStep(page, 160);
  await press(page, 'PageUp');
  await expectStep(page, 159);
  await expect(button(page, 'Ask the class')).toHaveAttribute('aria-pressed', 'true');
});

test('removing the last bookmark leaves the focus in the dialog', async ({ page }) => {
  await debug(page, 'start=c5&step=9&mark1.step=3');
  await press(page, 'm');
  await button(page, 'Remove').press('Enter');
  await expect(button(page, 'Bookmark step 9')).toBeFocused();
});

test('three panels and eight candidates fit a projector with no scrolling', async ({ page }) => {
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    for (const others of ['heatmap,stack', 'stack,code', 'machine,tree']) {
      await debug(page, `start=d4&step=2&present=1&show=candidates,${others}`);
      await expect(page.locator(`[data-panel="${others.split(',')[1]}"]`)).toBeInViewport({
        ratio: 0.99,
      });
      await expect(region(page, 'Candidates').getByRole('listitem').nth(7)).toBeInViewport({
        ratio: 0.99,
      });
    }
  }
});

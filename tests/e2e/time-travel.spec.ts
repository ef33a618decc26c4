import {
  button,
  debug,
  enter,
  expect,
  expectStep,
  press,
  region,
  square,
  stepOf,
  tab,
  test,
} from './page.ts';

test('runs back from six million steps, forces another move and reloads to the same view', async ({
  page,
}) => {
  await debug(page, 'board=7x7&start=c5');
  await press(page, 'End');
  await expectStep(page, 6_188_122, 'solved');
  await press(page, 'Shift+D');
  await expectStep(page, 6_188_075, 'deadEnd');
  await press(page, 'ArrowRight', 9);
  await expectStep(page, 6_188_084, 'chooseMin', 'd5');
  await button(page, 'Try e3 instead').click();

  const whatIf = region(page, 'What if');
  const view = async () => {
    await expectStep(page, 6_188_084, 'chooseMin', 'd5');
    await expect(whatIf).toContainText('d5 to e3, at step 6,188,084');
    await expect(whatIf).toContainText('This run: solved at step 6,188,403');
    await expect(whatIf).toContainText('Original: solved at step 6,188,122');
    await expect(square(page, 'Board', 'e3')).toHaveAttribute('data-mark', 'current');
    return page.locator('main').innerText();
  };
  const before = await view();
  await page.reload();
  expect(await view()).toBe(before);
  await press(page, 'ArrowRight');
  await expectStep(page, 6_188_085, 'advance', 'e3');
});

test('forced moves are undone one by one, and a useless one is reported', async ({ page }) => {
  await debug(page, 'board=8x8&start=c5&step=161');
  await square(page, 'Board', 'e1').click();
  await button(page, 'Go here instead').click();
  const whatIf = region(page, 'What if');
  await expect(whatIf).toContainText('This run: solved at step 190');
  await enter(page, 'Start', 'C5');
  await enter(page, 'Step', '2');
  await button(page, 'Try d3 instead').click();
  await expect(whatIf.getByRole('listitem')).toHaveText([
    'd3 to e1: skipped, because the run never gets there',
    'c5 to d3, at step 2',
  ]);
  await button(page, 'Last step').click();
  await button(whatIf, 'Undo').click();
  await expectStep(page, 2);
  await expect(whatIf.getByRole('listitem')).toHaveText(['d3 to e1, at step 161']);
  await button(whatIf, 'Undo').click();
  await expect(whatIf).toHaveCount(0);
  await expect(page).toHaveURL(/start=c5&step=2$/);
});

test('a link to step 100,000,000 shows progress, opens there and can be scrubbed', async ({
  page,
}) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('progress')) sessionStorage.setItem('progress', 'seen');
    }).observe(document, { childList: true, subtree: true });
  });
  await debug(page, 'board=8x8&start=a8&method=plain&step=100000000');
  await press(page, 'Escape');
  await expectStep(page, 100_000_000);
  expect(await page.evaluate(() => sessionStorage.getItem('progress'))).toBe('seen');
  const slider = region(page, 'Timeline').getByRole('slider');
  await expect(slider).toHaveAttribute('aria-valuemax', '119215233');

  const box = (await slider.boundingBox())!;
  await page.mouse.move(box.x + box.width * 0.9, box.y + 10);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + 10, { steps: 5 });
  await page.mouse.up();
  await expect.poll(async () => Math.round((await stepOf(page)) / 2e6)).toBe(30);

  const middle = await stepOf(page);
  await page.mouse.wheel(0, -300);
  await expect(slider).not.toHaveAttribute('data-from', '0');
  const zoomIn = button(page, 'Zoom in on the timeline');
  while (await zoomIn.isEnabled()) await zoomIn.dispatchEvent('click');
  await slider.click({ position: { x: box.width - 2, y: 10 } });
  await expect.poll(() => stepOf(page)).toBeGreaterThan(middle);
  expect(await stepOf(page)).toBeLessThanOrEqual(middle + 16);

  // At top speed each frame passes a checkpoint, so a longer way would only do the same again.
  await enter(page, 'Step', '3,000,000');
  await expectStep(page, 3_000_000);
  await page.getByLabel('Speed').selectOption('10000000');
  await button(page, 'Run backwards').click();
  await expectStep(page, 0);
});

test('exploring and a long journey can be cancelled', async ({ page }) => {
  await debug(page, 'board=9x9&start=b1&prune=1&tie=pohl&step=3');
  await button(page, 'Stop exploring').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await button(page, 'Keep exploring').click();
  await press(page, 'End');
  await expect(page.getByText('This may take a very long time.')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Stop/ })).toHaveCount(1);
  await button(page, 'Stop').click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expectStep(page, 3);
  const known = async () => Number(await page.getByRole('slider').getAttribute('aria-valuemax'));
  const stoppedAt = await known();
  await button(page, 'Keep exploring').click();
  await expect.poll(known).toBeGreaterThan(stoppedAt + 5e6);
});

test('a link’s jump survives a click on a square or on Share', async ({ page }) => {
  // This step is many seconds away, so the jump is still on its way at the end of the test.
  await debug(page, 'board=9x9&start=b1&prune=1&tie=pohl&step=1900000000');
  await square(page, 'Board', 'e5').click();
  await expect(button(page, 'Start here')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Link to this view' })).toHaveValue(
    /step=1900000000/,
  );
  await expect(page.locator('progress')).toHaveCount(1);
  await expect(page).toHaveURL(/step=1900000000/);
});

test('explores without a worker if none can start', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'Worker'));
  await debug(page, 'board=7x7&start=c5');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuemax', '6188122');
});

test('a run that reaches its limit gave up, and proves nothing', async ({ page }) => {
  await debug(page, 'board=7x7&start=c5&max-steps=1000000');
  await press(page, 'End');
  await press(page, 'ArrowRight');
  await expectStep(page, 1_000_000);
  await expect(page.getByRole('status')).toHaveText(/^Gave up\..*A tour does exist/);
  // Only the state machine names that ending, as a state that the run is not in.
  await expect(page.getByText(/no tour/i).filter({ visible: true })).toHaveAttribute(
    'data-state-id',
    'exhausted',
  );
  await expect(page.getByText(/no tour/i).filter({ visible: true })).not.toHaveAttribute(
    'aria-current',
  );
});

test('breakpoints of every kind are set, hit both ways, toggled and removed', async ({ page }) => {
  await debug(page, 'board=8x8&start=c5');
  const hits = async (key: string, ...steps: number[]) => {
    for (const step of steps) {
      await press(page, key);
      await expectStep(page, step);
    }
  };
  await square(page, 'Board', 'd1').click();
  await button(page, 'Stop if visited').click();
  await button(page, 'Stop if undone').click();
  await hits('c', 177, 180);
  await expect(page.getByRole('status')).toContainText('Breakpoint.');
  await hits('Shift+C', 177, 0);
  await expect(page.getByRole('status')).toContainText('no breakpoint on the way');

  await tab(page, 'Breakpoints');
  const list = region(page, 'Breakpoints');
  await list.getByRole('checkbox', { name: 'The knight moves to d1' }).uncheck();
  await button(list, 'Remove: The move to d1 is undone').click();
  await list.getByLabel('Stop at').selectOption('tie');
  await button(list, 'Add').click();
  await list.getByLabel('Stop at').selectOption('depth');
  await list.getByLabel('Which length').fill('3');
  await button(list, 'Add').click();
  await hits('Space', 2);
  await hits('c', 5, 6);
  await button(list, 'Remove: Candidates tie for the lowest rating').click();

  await button(region(page, 'State machine'), 'Dead end').click();
  await tab(page, 'Code');
  await button(page, 'Breakpoint on line 12').click();
  await page.reload();
  await expect(list.getByRole('listitem')).toHaveText([
    'The knight moves to d1',
    'The path has 3 squares',
    'State “Dead end”',
    'Line 12: board[choice] ← 0 (undo the move)',
  ]);
  await hits('c', 179, 180);

  await square(page, 'Board', 'h4').hover();
  await press(page, 'b');
  await hits('c', 185);
});

test('a stack frame shows the board as that call saw it', async ({ page }) => {
  await debug(page, 'board=8x8&start=c5&step=179');
  await region(page, 'Call stack').getByRole('button', { name: 'visit(d3)' }).click();
  await page.reload();
  await expectStep(page, 179);
  await expect(square(page, 'Board', 'd3')).toHaveAttribute('data-mark', 'knight');
  await expect(square(page, 'Board', 'd1')).toHaveAttribute('data-mark', 'empty');
  await expect(region(page, 'Candidates').locator('[data-square]')).toHaveText([/^b2/, /^e1/]);
  await button(page, 'Go to step 159, where it began').click();
  await expectStep(page, 159, 'advance', 'd3');
  await expect(page).not.toHaveURL(/frame/);

  await debug(page, 'board=8x8&start=c5&step=179&frame=10');
  await expect(region(page, 'Call stack').locator('[data-selected]')).toBeInViewport();
  await debug(page, 'board=8x8&start=c5&step=179&frame=55');
  await expect(page.getByRole('status')).toContainText('Call 55');
  await press(page, 'o');
  await expectStep(page, 356, 'backtrack', 'd3');
});

test('the code follows the step and the settings, and copies out whole', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await debug(page, 'board=8x8&start=c5&prune=1&step=208&panels=code');
  const code = region(page, 'Code');
  await expect(code.locator('[aria-current]')).toContainText('if two squares must be last');
  await expect(code.getByLabel('Variables')).toHaveText(
    'square g2depth 58candidates [h4, e1]choice —',
  );
  await code.getByLabel('Language').selectOption('cpp');
  await expect(code.getByRole('note')).toContainText('pruning');
  await press(page, 'ArrowRight');
  await expect(code.locator('[aria-current]')).toContainText('board[choice.y][choice.x] = 0;');
  await expect(code.locator('[aria-current]')).toBeInViewport();
  await button(code, 'Copy the program').click();
  await expect(code.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^\/\/ Knight's tour of 8x8[^]*START = \{2, 3\};[^]*int main[^]*\}\n$/,
  );
});

test('the search tree folds failures, unfolds them and leads to their steps', async ({ page }) => {
  await debug(page, 'board=7x7&start=c5&step=6188084&panels=tree');
  const tree = region(page, 'Search tree');
  await expect(tree.locator('[data-kind="knight"] > button')).toHaveText('d5');
  await expect(tree.locator('[data-kind="knight"] > button')).toBeInViewport();
  const failed = tree.locator('div[data-kind="failed"]');
  const folded = await failed.count();
  const subtree = button(tree, '51 failed moves from c3');
  await subtree.hover();
  await expect(square(page, 'Accessibility', 'c3')).toHaveAttribute('data-light', 'lit');
  await expect(region(page, 'Timeline').locator('[data-pointed]')).toHaveCount(1);
  await subtree.click();
  await expect(subtree).toHaveAttribute('aria-expanded', 'true');
  expect(await failed.count()).toBeGreaterThan(folded);

  await square(page, 'Board', 'd5').hover();
  await expect(tree.locator('[data-kind="knight"] > button')).toHaveAttribute('data-lit');
  await tree.getByRole('button', { name: 'c3, visit 37' }).click();
  await expect(page.locator('main')).toHaveAttribute('data-knight', 'c3');
  await expect(tree.locator('[data-kind="knight"] > button')).toHaveText('c3');
});

test('a 200×200 board zooms, pans and follows the knight, with a windowed stack', async ({
  page,
}) => {
  await debug(page, 'board=200&tie=squirrel-cull&step=60002');
  const board = region(page, 'Board');
  const knightInView = async () => {
    const [outer, inner] = await Promise.all([
      board.locator('canvas').boundingBox(),
      board.locator('[data-piece="knight"] circle[r="42"]').boundingBox(),
    ]);
    const [x, y] = [inner!.x - outer!.x, inner!.y - outer!.y];
    return inner!.width > 20 && x > 0 && x < outer!.width && y > 0 && y < outer!.height;
  };
  const colours = () =>
    board.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  expect(await colours()).toBeGreaterThan(30);
  for (let times = 0; times < 4; times++) await button(page, 'Zoom in on the board').click();
  await expect.poll(knightInView).toBe(true);
  await enter(page, 'Step', '90,002');
  await button(page, 'Step forward').click();
  await button(page, 'Step back').click();
  await expectStep(page, 90_002);
  await expect.poll(knightInView).toBe(true);

  await page.mouse.move(80, 300);
  await page.mouse.down();
  await page.mouse.move(1200, 300, { steps: 3 });
  await page.mouse.up();
  await expect(button(page, 'Follow the knight')).toHaveAttribute('aria-pressed', 'false');
  await expect.poll(knightInView).toBe(false);
  await button(page, 'Follow the knight').click();
  await expect.poll(knightInView).toBe(true);

  const frames = region(page, 'Call stack').getByRole('listitem');
  await expect(frames.first()).toContainText('30001 visit');
  await region(page, 'Call stack')
    .getByRole('list')
    .locator('..')
    .evaluate((list) => list.scrollTo(0, 1e7));
  await expect(frames.last()).toHaveText(/^1 visit\(a200\)/);
  expect(await frames.count()).toBeLessThan(40);
});

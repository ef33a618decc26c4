import type { Page } from '@playwright/test';
import { student } from '../support/student.ts';
import {
  button,
  click,
  expect,
  expectAccessible,
  expectKnight,
  overflow,
  practise,
  press,
  region,
  square,
  test,
} from './page.ts';

const asked = async (page: Page) =>
  (await page.locator('[data-mark="asked"]').getAttribute('data-square'))!;
const pad = (page: Page, value: number) =>
  button(page.getByRole('group', { name: 'Number pad' }), String(value));

test('tours 5×5 by keyboard alone', async ({ page }) => {
  await practise(page, 'mode=warnsdorff&board=5x5&start=a1&moves=all');
  const { path, offset, rating, candidates, best } = student(5, 'a1');
  let cursor = 'a1';
  const choose = async (name: string) => {
    const [right, up] = offset(cursor, name);
    await press(page, right > 0 ? 'ArrowRight' : 'ArrowLeft', Math.abs(right));
    await press(page, up > 0 ? 'ArrowUp' : 'ArrowDown', Math.abs(up));
    await press(page, 'Enter');
    cursor = name;
  };
  while (path.length < 25) {
    for (const name of candidates()) await choose(name);
    await press(page, 'a');
    for (let left = candidates().length; left > 0; left--)
      await press(page, String(rating(await asked(page))));
    await choose(best());
    path.push(best());
    await expectKnight(page, cursor);
  }
  await expect(region(page, 'Question')).toContainText('You toured the whole board');
  await expect(region(page, 'Summary').getByRole('row')).toHaveText([
    /24 of 24100%/,
    /48 of 48100%/,
    /24 of 24100%/,
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('does the default task by touch alone, without scrolling', async ({ page }) => {
    await page.goto('#/practice');
    const { path, rating, candidates, best } = student(5, 'a1');
    const expectAllInView = async () => {
      for (const part of [
        region(page, 'Board'),
        region(page, 'Question'),
        page.getByRole('status'),
      ]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      expect(await overflow(page)).toEqual([0, 0]);
    };
    for (let move = 0; move < 5; move++) {
      for (const name of candidates()) await square(page, 'Board', name).tap();
      await button(page, 'That’s all').tap();
      await expectAllInView();
      for (let left = candidates().length; left > 0; left--)
        await pad(page, rating(await asked(page))).tap();
      await square(page, 'Board', best()).tap();
      path.push(best());
    }
    await expect(region(page, 'Summary')).toContainText('No hints used. No slips.');
    await page.getByRole('link', { name: 'Carry on from here' }).tap();
    await expect(region(page, 'Question')).toContainText('Move 1 of 5');
    await expectKnight(page, path[5]);
    for (const query of [
      'board=20&start=b1',
      'board=5&start=b1',
      'mode=free',
      'mode=backtracking',
      'mode=warmup',
    ]) {
      await practise(page, query);
      await expectAllInView();
    }
    await practise(page, 'board=20&start=t20');
    await expect(square(page, 'Board', 'r19')).toBeInViewport({ ratio: 1 });
    expect((await square(page, 'Board', 'r19').boundingBox())!.width).toBeCloseTo(30);
    await expect(
      region(page, 'Board').locator('[data-coordinates]').getByText('t', { exact: true }),
    ).toBeInViewport();
  });
});

test('diagnoses each slip on the board, and the summary links to it', async ({ page }) => {
  await practise(page, 'board=8&path=b3,a5,b7,d6,c4,b6,a4,c3,e4&moves=1');
  const expectSlip = async (words: string, ring: string, count: number) => {
    await expect(page.getByRole('status')).toContainText(words);
    await expect(region(page, 'Board').locator(`[data-ring="${ring}"]`)).toHaveCount(count);
  };
  await click(page, 'e5');
  await expectSlip('Not a knight’s move', 'wrong', 1);
  await click(page, 'd6');
  await expectSlip('d6 is a knight’s move away, but it is already on the path', 'wrong', 1);
  await click(page, 'c5', 'f6', 'g5', 'g3', 'f2');
  await button(page, 'That’s all').click();
  await expectSlip('Missed a move. The knight can also reach d2', 'wrong', 1);
  await click(page, 'd2');
  await button(page, 'That’s all').click();

  await click(page, 'c5');
  const slips = [
    [5, 'Counted the knight’s own square', 'wrong', 1],
    [7, 'Counted a visited square. b7, a4 and b3', 'wrong', 3],
    [8, 'Used the empty board’s number', 'wrong', 4],
    [3, 'Missed a move', 'counted', 4],
  ] as const;
  for (const [value, words, ring, count] of slips) {
    await pad(page, value).click();
    await expectSlip(words, ring, count);
  }
  await pad(page, 4).click();
  await expect(square(page, 'Board', 'c5')).toHaveText('4');

  await button(page, 'Hint').click();
  await expectSlip('Imagine the knight', 'counted', 0);
  await button(page, 'Another hint').click();
  await expectSlip('Count the ringed squares', 'counted', 5);
  await button(page, 'Show the answer').click();
  await expect(page.getByRole('status')).toContainText('g5 has 5 onward moves');

  await page.getByLabel('I rate them').uncheck();
  await click(page, 'f6');
  await expectSlip('Took the maximum', 'wrong', 1);
  await expectAccessible(page);
  await click(page, 'd2');

  const summary = region(page, 'Summary');
  await expect(summary.getByRole('row')).toHaveText([
    /squares0 of 1/,
    /Ratings0 of 2/,
    /move0 of 1/,
  ]);
  await expect(summary).toContainText('3 hints used; 1 answer revealed');
  await expect(summary).toContainText('Missed a move (2)');
  await expectAccessible(page);

  await practise(page, 'moves=2&skip=reach,rate');
  await click(page, 'c2', 'd4', 'e1');
  await summary.getByRole('link', { name: 'd4 at visit 2' }).click();
  await expectKnight(page, 'c2');
  await expect(page.getByRole('status')).toContainText('d4 has the most onward moves');
  await expect(square(page, 'Board', 'e1')).toHaveText('1');
  await page.getByRole('link', { name: 'Practise this position' }).click();
  await expect(region(page, 'Question')).toContainText('Move 1 of 1');
  await expectKnight(page, 'c2');
});

test('an attempt that no tie can save still ends in a summary, and blames the right thing', async ({
  page,
}) => {
  await practise(page, 'board=3&moves=all');
  await press(page, 'h');
  await practise(page, 'board=3&moves=all&skip=reach,rate');
  await expect(page.locator('main')).toHaveAttribute('data-state', 'pick');
  await press(page, 'm', 7);
  await press(page, 'u', 3);
  await expect(region(page, 'Summary')).toContainText('1 hint used');

  await practise(page, 'path=a1,b3,c1,a2,c3,d1,e3,c2,d4,b5,a3,c4,a5');
  await press(page, 'a');
  await expect(page.getByRole('status')).toContainText('began with did not follow the rule');
});

test('a dead end is the rule’s failure, and three undos lead back to the tie', async ({ page }) => {
  await practise(page, 'board=5&start=a3&moves=all&skip=reach,rate');
  for (let times = 0; times < 4; times++) await button(page, 'Play five for me').click();
  await expectKnight(page, 'e1');
  await expect(page.getByRole('status')).toContainText('The rule failed, not you');
  await button(page, 'Undo').click();
  await expectKnight(page, 'd3');

  const back = button(page, 'Back to the tie that lost it');
  let undos = 1;
  while (!(await back.isVisible())) {
    const stuck = (await page.locator('main').getAttribute('data-state')) === 'deadEnd';
    await button(page, stuck ? 'Undo' : 'Play one for me').click();
    undos += Number(stuck);
  }
  expect(undos).toBe(3);
  await back.click();
  await expect(page.getByRole('status')).toContainText('The tie that lost it');
  await expect(region(page, 'Board').locator('[data-mark="tried"]')).toHaveCount(1);
  for (let times = 0; times < 5; times++) await press(page, 'm', 5);
  await expect(region(page, 'Question')).toContainText('You toured the whole board');
});

test('the options demand a tie rule and show the heatmap; an impossible start is flagged', async ({
  page,
}) => {
  await practise(page, 'board=8&start=c5&skip=reach,rate');
  await page.getByLabel('Ties').focus();
  await press(page, 'ArrowDown');
  await expect(page).toHaveURL(/tie=order/);
  await press(page, 'ArrowDown');
  await click(page, 'b7');
  await expect(page.getByRole('status')).toContainText(
    'prefers the square farthest from the centre',
  );
  await page.getByLabel('Show heatmap').check();
  await expect(page.locator('[data-heat-corner]')).toHaveCount(63);
  await expect(page).toHaveURL(/tie=centre&skip=reach,rate&heatmap=1$/);

  await practise(page, 'board=5&start=b1');
  await expect(page.getByRole('note')).toContainText('No tour starts on b1');
  await practise(page, 'board=21');
  await expect(page.getByRole('alert')).toContainText('20 a side');
  await expectKnight(page, 'b1');
});

test('the warm-up fills the empty board’s matrix', async ({ page }) => {
  await practise(page, 'mode=warmup');
  await press(page, '3');
  await expect(page.getByRole('status')).toContainText('Counted too many');
  for (const key of '2m3m4m4m6m8') await press(page, key);
  await expect(region(page, 'Board').locator('[data-square]')).toHaveText(
    Array.from('2343234643468643464323432'),
  );
  await expect(region(page, 'Summary')).toContainText('5 of 6');
});

test('backtracking predictions are checked, and then played', async ({ page }) => {
  await practise(page, 'mode=backtracking&board=5&moves=4&seed=2');
  const main = page.locator('main');
  const frames = region(page, 'Call stack').getByRole('listitem');
  const kinds: boolean[] = [];
  for (let round = 0; round < 4; round++) {
    await expect(region(page, 'Question')).toContainText(`Position ${round + 1} of 4`);
    // The student reads the path off the board, and the waiting candidates off the stack.
    const marks = await region(page, 'Board')
      .locator('[data-square]')
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.square!, dataset.mark!]));
    const paper = student(5, 'a1');
    paper.path.push(
      ...marks.filter(([, mark]) => mark === 'visit').map(([name]) => name),
      (await main.getAttribute('data-knight'))!,
    );
    const isDeadEnd = paper.candidates().length === 0;
    const rows = await frames.allTextContents();
    kinds.push(isDeadEnd);

    if (round === 0) {
      await press(page, isDeadEnd ? 'n' : 'y');
      await expect(page.getByRole('status')).toContainText('Misjudged the dead end');
    }
    await press(page, isDeadEnd ? 'y' : 'n');
    const undone = isDeadEnd ? rows.findIndex((row) => row.includes('waiting')) : 0;
    if (isDeadEnd) await pad(page, undone).click();
    const [, mover] = /visit\((\w+)\)/.exec(rows[undone])!;
    await expectKnight(page, mover);
    await expect(frames.first()).toContainText('waiting');
    const [, next] = /([a-e]\d) waiting/.exec((await frames.first().textContent())!)!;
    await click(page, next);
    const [, caller] = /visit\((\w+)\)/.exec(rows[undone + 1])!;
    await button(page, `… ${caller} ${mover} ${next}`).click();
    await expectKnight(page, next);
    if (round === 0) await expectAccessible(page);
    await press(page, 'n');
  }
  expect(kinds.filter(Boolean)).toHaveLength(2);
  await expect(region(page, 'Summary').getByRole('row')).toHaveText([
    /3 of 4/,
    /2 of 2/,
    /4 of 4/,
    /4 of 4/,
  ]);
  await region(page, 'Summary').getByRole('link').click();
  await expect(main).toHaveAttribute('data-state', 'advance');
});

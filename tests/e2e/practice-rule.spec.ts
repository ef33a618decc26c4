import type { Page } from '@playwright/test';
import { student } from '../support/student.ts';
import {
  answer,
  button,
  click,
  doubleTap,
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

/** The time that a person takes. A tap that came sooner, in the same place, would be a double tap. */
const readQuestion = (page: Page) => page.waitForTimeout(360);

test('does a task by keyboard alone', async ({ page }) => {
  await practise(page, 'mode=warnsdorff&board=5x5&start=a1&moves=3');
  const { path, offset, rating, candidates, best } = student(5, 'a1');
  let cursor = 'a1';
  const choose = async (name: string) => {
    const [right, up] = offset(cursor, name);
    await press(page, right > 0 ? 'ArrowRight' : 'ArrowLeft', Math.abs(right));
    await press(page, up > 0 ? 'ArrowUp' : 'ArrowDown', Math.abs(up));
    await press(page, 'Enter');
    cursor = name;
  };
  while (path.length < 4) {
    for (const name of candidates()) await choose(name);
    await press(page, 'a');
    for (let left = candidates().length; left > 0; left--)
      await answer(page, String(rating(await asked(page))));
    cursor = path.at(-1)!;
    await choose(best());
    path.push(best());
    await expectKnight(page, cursor);
  }
  await expect(region(page, 'Summary').getByRole('row')).toHaveText([
    /3 of 3100%/,
    /100%/,
    /3 of 3100%/,
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('does a task by touch alone, without scrolling', async ({ page }) => {
    await practise(page, 'moves=2');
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
    for (let move = 0; move < 2; move++) {
      for (const name of candidates()) await square(page, 'Board', name).tap();
      await button(page, 'That’s all').tap();
      await expectAllInView();
      for (let left = candidates().length; left > 0; left--) {
        await readQuestion(page);
        await pad(page, rating(await asked(page))).tap();
      }
      await square(page, 'Board', best()).tap();
      path.push(best());
    }
    await expect(region(page, 'Summary')).toContainText('You used no hints. You made no mistakes.');
    await page.getByRole('link', { name: 'Carry on from here' }).tap();
    await expect(region(page, 'Question')).toContainText('Move 1 of 2');
    await expectKnight(page, path[2]);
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

test('a double tap answers one question, and quick different answers all count', async ({
  page,
}) => {
  await practise(page, 'moves=1');
  const question = region(page, 'Question');
  await click(page, 'b3', 'c2');
  await doubleTap(page, button(page, 'That’s all'));
  await expect(question).toContainText('first try: 1 of 1');
  await doubleTap(page, pad(page, 5));
  await expect(question).toContainText('first try: 2 of 2');
  await doubleTap(page, button(page, 'Hint'));
  await doubleTap(page, button(page, 'Another hint'));
  await expect(button(page, 'Show the answer')).toBeVisible();
  await expect(question).toContainText('first try: 2 of 2');

  await practise(page, 'mode=backtracking&moves=2');
  const reveal = async () => {
    while ((await page.locator('main').getAttribute('data-state')) !== 'played')
      await answer(page, 'h');
  };
  await reveal();
  const score = (await question.getByText('Right on the first try').textContent())!;
  await doubleTap(page, button(page, 'Next position'));
  await expect(question).toContainText(`Position 2 of 2${score}`);
  await reveal();
  await answer(page, 'n');
  await doubleTap(page, button(page, 'New positions'));
  await expect(question).toContainText('Position 1 of 2The knight');

  await practise(page, 'mode=warmup');
  await page.keyboard.type('23');
  for (const value of [4, 3, 2]) await pad(page, value).click();
  await expect(question).toContainText('first try: 5 of 5');
});

test('a double tap that closes a notice or a dialog does not answer on the board behind it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await practise(page, 'misspelt=1');
  await doubleTap(page, button(page, 'Dismiss'));
  await expect(page.getByRole('alert')).toHaveCount(0);
  // The last square is behind the backdrop.
  for (const closer of [button(page, 'Close'), square(page, 'Board', 'c5')]) {
    await button(page, 'My attempts').click();
    await expect(page.getByRole('dialog')).toContainText('You have not begun');
    await doubleTap(page, closer);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(region(page, 'Question')).not.toContainText('right first time');
});

test('draws mistakes and hints on the board, and the summary leads back to them', async ({
  page,
}) => {
  await practise(page, 'board=8&path=b3,a5,b7,d6,c4,b6,a4,c3,e4&moves=1');
  const rings = (tone: string) => region(page, 'Board').locator(`[data-ring="${tone}"]`);
  await click(page, 'c5', 'f6', 'g5', 'g3', 'f2');
  await answer(page, 'a');
  await expect(rings('wrong')).toHaveCount(1);
  await click(page, 'd2');
  await answer(page, 'a');
  await click(page, 'c5');
  await answer(page, '7');
  await expect(rings('wrong')).toHaveCount(4);
  await answer(page, '3');
  await expect(rings('counted')).toHaveCount(4);
  await answer(page, ...Array.from('4hh'));
  await expect(square(page, 'Board', 'c5')).toHaveText('4');
  await expect(rings('counted')).toHaveCount(5);
  await expectAccessible(page);
  await answer(page, 'h');

  await page.getByLabel('I rate them').uncheck();
  await click(page, 'f6', 'd2');
  const summary = region(page, 'Summary');
  await expect(summary.getByRole('row')).toHaveText([/0 of 1/, /Ratings0 of 2/, /0 of 1/]);
  await expect(summary).toContainText('Missed a move (2)d2 (knight on e4)c5 (knight on e4)');
  await summary.getByRole('link', { name: 'f6' }).click();
  await expectKnight(page, 'e4');
  await expect(page.getByRole('status')).toContainText('f6 has the most onward moves');
  await expect(square(page, 'Board', 'f6')).toHaveText('7');
  await expectAccessible(page);

  await practise(page, 'moves=2&skip=reach,rate');
  await click(page, 'c2', 'd4', 'e1');
  await summary.getByRole('link', { name: 'd4' }).click();
  await page.getByRole('link', { name: 'Practise this position' }).click();
  await expect(region(page, 'Question')).toContainText('Move 1 of 1');
  await expectKnight(page, 'c2');
});

test('returns to the last attempt, and lists them all', async ({ page }) => {
  await practise(page, '');
  const question = region(page, 'Question');
  await answer(page, 'h');
  await page.getByLabel('Length').selectOption('all');
  await answer(page, ...Array.from('mm'));
  await page.getByRole('link', { name: 'Warm-up' }).click();
  await expect(question).toContainText('0 of 25 filled');
  await answer(page, '2');
  await page.getByRole('link', { name: 'Warnsdorff' }).click();
  await expect(question).toContainText('3 of 25 squares');

  await page.goto('about:blank');
  await page.goto('#/practice');
  await expect(page).toHaveURL(/mode=warmup/);
  await button(page, 'My attempts').click();
  const attempts = page.getByRole('dialog').getByRole('link');
  await expect(attempts).toHaveText([/^Warm-up.*1 of 25/, /whole tour 3 of 25/, /5 moves 0 of 5/]);
  await expectAccessible(page);
  await attempts.last().click();
  await expect(button(page, 'Another hint')).toBeVisible();
});

test('a link drops stages of an attempt that has begun, and one that no tie can save still ends', async ({
  page,
}) => {
  await practise(page, 'board=3&moves=all');
  await press(page, 'h');
  await practise(page, 'board=3&moves=all&skip=reach,rate');
  await expect(page.locator('main')).toHaveAttribute('data-state', 'pick');
  await press(page, 'm', 7);
  await answer(page, ...Array.from('uuu'));
  await expect(region(page, 'Summary')).toContainText('You used 1 hint');
});

test('a dead end is the rule’s failure, and three undos lead back to the tie', async ({ page }) => {
  await practise(page, 'board=5&start=a3&moves=all&skip=reach,rate');
  for (let times = 0; times < 4; times++) await button(page, 'Do 5 moves for me').click();
  await expectKnight(page, 'e1');
  await expect(page.getByRole('status')).toContainText('The rule failed, not you');
  await button(page, 'Undo').click();
  await expectKnight(page, 'd3');

  const back = button(page, 'Back to the tie that went wrong');
  let undos = 1;
  while (!(await back.isVisible())) {
    const stuck = (await page.locator('main').getAttribute('data-state')) === 'deadEnd';
    await answer(page, stuck ? 'u' : 'm');
    undos += Number(stuck);
  }
  expect(undos).toBe(3);
  await back.click();
  await expect(page.getByRole('status')).toContainText('The tie that went wrong');
  await expect(region(page, 'Board').locator('[data-mark="tried"]')).toHaveCount(1);
  for (let times = 0; times < 5; times++) await press(page, 'm', 5);
  await expect(region(page, 'Question')).toContainText('You toured the whole board');
});

test('the options demand a tie rule and show the heatmap; an impossible start is flagged', async ({
  page,
}) => {
  await practise(page, 'board=8&start=c5&skip=reach,rate');
  await page.getByLabel('Tie rule').focus();
  await press(page, 'ArrowDown');
  await expect(page).toHaveURL(/tie=order/);
  await press(page, 'ArrowDown');
  await click(page, 'b7');
  await expect(page.getByRole('status')).toContainText('farthest from the centre');
  await page.getByLabel('Show every square’s rating (accessibility)').check();
  await expect(page.locator('[data-heat-corner]')).toHaveCount(63);
  await expect(page).toHaveURL(/tie=centre&skip=reach,rate&heatmap=1$/);

  await practise(page, 'board=5&start=b1');
  await expect(page.getByRole('note')).toContainText('No tour starts on b1');
  await practise(page, 'board=21');
  await expect(page.getByRole('alert')).toContainText('20 squares on each side');
  await expectKnight(page, 'b1');
});

test('a typed number is for the square that the arrow keys have reached', async ({ page }) => {
  await practise(page, 'skip=reach');
  await answer(page, 'ArrowLeft', 'ArrowUp', '5');
  const status = page.getByRole('status');
  await expect(status).toHaveText('Right. b3 has 5 onward moves.');

  await practise(page, 'mode=warmup');
  await answer(page, 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', '8');
  await expect(status).toHaveText('Right. c3 has 8 moves.');
  await answer(page, 'ArrowLeft', '8');
  await expect(status).toContainText('No number is needed here. You are on c3.');
  await answer(page, 'ArrowUp', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
  for (const key of '2m3m4m4m6m') await press(page, key);
  await expect(region(page, 'Board').locator('[data-square]')).toHaveText(
    Array.from('2343234643468643464323432'),
  );
  await expect(region(page, 'Summary')).toContainText('6 of 6');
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
      await answer(page, isDeadEnd ? 'n' : 'y');
      await expect(page.getByRole('status')).toContainText('Wrong about the dead end');
    }
    await answer(page, isDeadEnd ? 'y' : 'n');
    const undone = isDeadEnd ? rows.findIndex((row) => row.includes('waiting')) : 0;
    if (isDeadEnd) await answer(page, String(undone));
    const [, mover] = /visit\((\w+)\)/.exec(rows[undone])!;
    await expectKnight(page, mover);
    await expect(frames.first()).toContainText('waiting');
    const [, next] = /([a-e]\d) waiting/.exec((await frames.first().textContent())!)!;
    await click(page, next);
    const [, caller] = /visit\((\w+)\)/.exec(rows[undone + 1])!;
    await button(page, `… ${caller} ${mover} ${next}`).click();
    await expectKnight(page, next);
    if (round === 0) await expectAccessible(page);
    await answer(page, 'n');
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

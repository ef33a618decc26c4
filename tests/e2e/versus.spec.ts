import {
  button,
  debug,
  enter,
  expect,
  expectAccessible,
  expectStep,
  overflow,
  press,
  region,
  square,
  test,
} from './page.ts';

test('two configurations run in step under a clicker, and say where they part', async ({
  page,
}) => {
  await debug(page, 'board=5x5&start=a1');
  await page.getByRole('link', { name: 'Side by side' }).click();
  const [left, right, parting] = ['Left', 'Right', 'First difference'].map((name) =>
    region(page, name),
  );
  await expect(parting).toContainText('The runs will first differ at step 5');
  await expect(left).toContainText('solved at step 73');
  await expect(right).toContainText('solved at step 38,651');
  expect(await overflow(page)).toEqual([0, 0]);
  const [leftBox, rightBox] = await Promise.all(
    [left, right].map((side) => side.getByLabel('Backtrack').boundingBox()),
  );
  expect(leftBox!.y).toBe(rightBox!.y);

  await page.getByLabel('How far one press goes').selectOption('move');
  for (const step of [3, 5, 6]) {
    await press(page, 'PageDown');
    await expectStep(page, step);
  }
  await expect(left).toHaveAttribute('data-knight', 'e1');
  await expect(right).toHaveAttribute('data-knight', 'e3');
  await press(page, 'PageUp');
  await expect(parting).toContainText(
    'differ here, at step 5. The left run chooses e1. The right run chooses e3.',
  );
  await press(page, 'End');
  await expect(left).toHaveAttribute('data-step', '73');
  await expect(left.getByRole('list')).toContainText('24 moves0 backtracks');
  await page.reload();
  await expectStep(page, 38_651);
  await expectAccessible(page);

  await right.getByLabel('Method').selectOption('warnsdorff');
  await expect(parting).toContainText('the same at every step');
  await right.getByLabel('Method').selectOption('collini');
  await expect(page.getByRole('alert')).toContainText('Munk–Collini method works only on 8×8');
  await enter(page, 'Rows', '8');
  await enter(page, 'Columns', '8');
  await right.getByLabel('Tie rule').selectOption('squirrel-cull');
  await expect(left).toHaveAttribute('data-knight', 'a8');
  await page.goBack();
  await expect(right).toHaveAttribute('data-knight', 'a1');

  await page.emulateMedia({ colorScheme: 'dark' });
  await right.getByLabel('Tie rule').selectOption('pohl');
  await button(page, 'Present').click();
  await expect(right.getByRole('heading')).toHaveText('Warnsdorff · Tie rule: Pohl’s look-ahead');
  await button(page, 'Go there').click();
  await expect(parting).toContainText('differ here');
  expect(await overflow(page)).toEqual([0, 0]);
  await expectAccessible(page);
});

test('both boards fit a phone, whatever square size is saved', async ({ page }) => {
  await debug(page, 'board=8x8&start=c5');
  await button(page, 'Board set-up').click();
  await page.getByLabel('Square size').selectOption('pixels');
  await button(page, 'Apply').click();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('#/versus?board=8x8&start=c5&left.method=plain');
  for (const side of ['Left', 'Right']) {
    const frame = (await region(page, side).boundingBox())!;
    for (const corner of ['a8', 'h1']) {
      const { x, width } = (await square(page, side, corner).boundingBox())!;
      expect(x).toBeGreaterThan(frame.x);
      expect(x + width).toBeLessThan(frame.x + frame.width);
    }
  }
});

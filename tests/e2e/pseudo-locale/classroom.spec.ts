import { homeworkKey } from '../../../src/features/classroom/model/index.ts';
import {
  printResult,
  type Result,
} from '../../../src/features/classroom/model/assignment/result-file.ts';
import { printProgress } from '../../../src/features/progress/model/progress-file.ts';
import type { Attempt } from '../../../src/features/progress/model/work.ts';
import { faultless, set, withSlip } from '../../support/pupil.ts';
import { button, expect } from '../page.ts';
import { expectTranslatable, pseudo, test } from './pseudo.ts';

const FIELDS = { title: 'Week three', board: '5x5', moves: '2' };
const QUERY = new URLSearchParams(FIELDS).toString();
const variants = set(FIELDS);
const [right, slipped] = [faultless(variants, 'Ada'), withSlip(variants, 'Ada')];

const asFile = (text: string) => ({
  name: 'work.json',
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});
const fileOf = (result: Result) => asFile(printResult(result));

test('Teach, and marking', async ({ page }) => {
  await page.goto('#/teach');
  await page.locator('[aria-live] b', { hasText: /\d/ }).waitFor();
  await expectTranslatable(page);
  await page
    .getByLabel(pseudo('Choose result files'))
    .setInputFiles([
      ...[right, right, slipped, { ...right, name: 'Grace', events: [] }].map(fileOf),
      fileOf(faultless(set({ ...FIELDS, moves: '1' }), 'Eve')),
      asFile(''),
    ]);
  await page.getByRole('table').first().waitFor();
  await expectTranslatable(page);
});

test('each kind of worksheet, and its key', async ({ page }) => {
  for (const kind of ['matrix', 'moves', 'stack', 'euler']) {
    await page.goto(`#/worksheet?kind=${kind}&title=Week+three&variants=1`);
    await expect(page.locator(`article[data-kind="${kind}"]`)).toHaveCount(2);
    await expectTranslatable(page);
  }
});

test('an assignment', async ({ page }) => {
  await page.goto('#/assignment?board=4x4');
  await page.getByRole('alert').waitFor();
  await expectTranslatable(page);
  await page.goto(`#/assignment?${QUERY}`);
  const chooser = page.getByLabel(pseudo('Continue from a result file'));
  await chooser.setInputFiles(fileOf(slipped));
  await button(page, pseudo('Save result file')).first().click();
  await expectTranslatable(page);
  await page.reload();
  await chooser.setInputFiles(fileOf(right));
  await page.getByRole('dialog').waitFor();
  await expectTranslatable(page);
});

test('importing progress, and the notices about storage', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    localStorage.setItem('knightstep.look', '{');
  });
  const homework = ({ events, ...whose }: Result): Attempt => ({
    kind: 'homework',
    key: homeworkKey(whose),
    events,
  });
  const file = printProgress(
    { inUse: [homework(right)], spares: [{ ...homework(slipped), from: 'file' }], lessons: {} },
    {},
  );
  await page.goto('#/practice?mode=free');
  const input = page.getByLabel(pseudo('Import progress'));
  await input.setInputFiles(asFile(file));
  await page.locator('fieldset[aria-busy="false"]').waitFor();
  await expectTranslatable(page);
});

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { printResult } from '../../src/features/classroom/model/assignment/result-file.ts';
import { variantFor } from '../../src/features/classroom/model/assignment/variants.ts';
import { faultless, names, set, studentAfter } from '../support/pupil.ts';
import {
  button,
  click,
  enter,
  expect,
  expectAccessible,
  expectKnight,
  overflow,
  press,
  region,
  test,
} from './page.ts';

const FIELDS = { title: '<i>Week</i> 3', board: '5x5', moves: '2', hints: '0', seed: '77' };
const LINK = `#/assignment?${new URLSearchParams(FIELDS).toString()}`;
const variants = set(FIELDS);
const paperFor = (name: string) =>
  studentAfter(5, names(variants.assignment.board, variantFor(variants, name).task.path));

const asFile = (name: string, text: string | Buffer) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(text),
});

async function downloadBy(page: Page, name: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, name).last().click(),
  ]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

async function makeMove(page: Page, paper: ReturnType<typeof paperFor>, slips = false) {
  await click(page, ...paper.candidates());
  await press(page, 'a');
  for (const [index] of paper.candidates().entries()) {
    const rating = paper.rating(
      (await page.locator('[data-mark="asked"]').getAttribute('data-square'))!,
    );
    if (slips && index === 0) await press(page, String(rating + 1));
    await press(page, String(rating));
  }
  await click(page, paper.best());
  paper.path.push(paper.best());
  await expectKnight(page, paper.path.at(-1)!);
}

async function expectAccessibleInBothThemes(page: Page) {
  await expectAccessible(page);
  await button(page, 'Switch to the dark theme').click();
  await expectAccessible(page);
  await button(page, 'Switch to the light theme').click();
}

test('carries an assignment from link to marked table and CSV', async ({ page }) => {
  await page.goto('#/teach');
  for (const [label, text] of Object.entries({ Title: FIELDS.title, Board: '4x4' }))
    await enter(page, label, text);
  await expect(page.getByRole('alert')).toContainText('No tour exists on 4×4');
  for (const [label, text] of Object.entries({ Board: '5', Moves: '2', Seed: '77' }))
    await enter(page, label, text);
  await page.getByLabel('Allow hints').uncheck();
  await expect(page.getByText('others cannot open a link')).toBeVisible();
  await expect(page.getByText('It cannot prove who did it')).toBeVisible();
  const teachersPage = page.url();

  await page.goto(await page.getByRole('textbox', { name: 'The students’ link' }).inputValue());
  await expect(page.getByRole('heading', { name: FIELDS.title })).toBeVisible();
  await enter(page, 'Your name', ' ');
  await expect(page.getByRole('alert')).toContainText('no letter or digit');
  await expectAccessibleInBothThemes(page);
  await enter(page, 'Your name', 'José Núñez');
  const paper = paperFor('josé núñez');
  await expectKnight(page, paper.path.at(-1)!);
  await press(page, 'h');
  await press(page, 'm');
  await expect(page.getByRole('button', { name: /hint|for me|start over|options/i })).toHaveCount(
    0,
  );
  await makeMove(page, paper, true);
  const early = await downloadBy(page, 'Save result file');
  await expect(page.getByRole('note')).toContainText('It is unfinished');

  // A reload goes straight on. Another student at this computer has work of their own.
  await page.reload();
  await expectKnight(page, paper.path.at(-1)!);
  await button(page, 'Not you?').click();
  const hostile = '=1+1<img src=x onerror=alert(1)>';
  await enter(page, 'Your name', hostile);
  await expect(region(page, 'Question')).toContainText('Move 1 of 2');
  await expect(region(page, 'Assignment')).toContainText(hostile);
  const blank = await downloadBy(page, 'Save result file');
  await button(page, 'Not you?').click();
  await enter(page, 'Your name', 'JOSÉNÚÑEZ'.normalize('NFD'));
  await expectKnight(page, paper.path.at(-1)!);

  // On another computer, the file brings the work along.
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  await page.reload();
  await page
    .getByLabel('Continue from a result file')
    .setInputFiles(asFile(early.name, early.text));
  await expectKnight(page, paper.path.at(-1)!);
  await makeMove(page, paper);
  await region(page, 'Summary').getByRole('link').click();
  await expect(region(page, 'Question')).toContainText('Your slip');
  await page.getByRole('link', { name: 'Back to the end' }).click();
  const done = await downloadBy(page, 'Save result file');
  expect(done.name).toBe('José-Núñez-i-Week-i-3.json');
  await expectAccessibleInBothThemes(page);

  await page.getByRole('link', { name: 'Practice' }).click();
  await button(page, 'Export progress').click();
  await expect(page.getByRole('note')).toContainText('Exported 0 attempts');

  await page.goto(teachersPage);
  await page
    .getByLabel('Choose result files')
    .setInputFiles([
      asFile('early.json', early.text),
      asFile('renamed.txt', Buffer.from(`\uFEFF${done.text.replaceAll('\n', '\r\n')}`, 'utf16le')),
      asFile('twice.json', done.text),
      asFile('blank.json', blank.text),
      asFile('<b>cut.json', done.text.slice(0, 300)),
      asFile('tampered.json', done.text.replace(/\{"type":"NUMBER".*/, '')),
      asFile('easier.json', printResult(faultless(set({ ...FIELDS, moves: '1' }), 'Eve'))),
      asFile('essay.txt', 'Knights are horses.'),
    ]);
  const { points } = variants;
  await expect(region(page, 'Scores').getByRole('row')).toHaveText([
    /^NameScore/,
    new RegExp(`^=1\\+1<img src=x onerror=alert\\(1\\)>0% \\(0 of ${points}\\).*Unfinished`),
    new RegExp(`^José Núñez\\d+% \\(${points - 1} of ${points}\\)2 of 2.*own square \\(1\\)`),
  ]);
  await expect(page.getByRole('table', { name: 'Common slips' })).toContainText('own square11');
  await expect(region(page, 'Skipped files').getByRole('listitem')).toHaveText([
    /<b>cut.json .*damaged/,
    /tampered.json .*changed after it was saved/,
    /easier.json .*another assignment, with moves "1"/,
    /essay.txt .*some other file/,
    /twice.json A copy of the work in renamed.txt/,
    /early.json An earlier save/,
  ]);
  const [header, first, second] = (await downloadBy(page, 'Export CSV')).text.split('\n');
  expect(header).toMatch(/^\uFEFFName,Score,Out of,/);
  expect(first).toContain(`'${hostile},0,${points},0,0,no`);
  expect(second).toContain(`José Núñez,${points - 1},${points},`);
  await expectAccessibleInBothThemes(page);
  await page.setViewportSize({ width: 390, height: 844 });
  expect((await overflow(page))[0]).toBe(0);

  await button(page, 'Mark that one instead').click();
  await expect(region(page, 'Scores').getByRole('rowheader')).toHaveText(['Eve']);
});

test('marks a dropped folder when nothing was set', async ({ page }) => {
  const folder = test.info().outputPath('class');
  for (const name of ['Ada', '王小明']) {
    mkdirSync(`${folder}/${name}`, { recursive: true });
    writeFileSync(`${folder}/${name}/work.json`, printResult(faultless(variants, name)));
  }
  for (const clutter of ['.DS_Store', 'Thumbs.db']) writeFileSync(`${folder}/${clutter}`, '');
  await page.goto('#/teach');
  await region(page, 'Mark a class').waitFor();
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 20, y: 300, data });
  await expect(page.getByRole('status')).toHaveText('2 files marked, with a mean of 100%.');
  await expect(region(page, 'Scores')).toBeInViewport();
  await expect(page.getByText('Check that it is the one you set')).toContainText(FIELDS.title);
  await button(page, 'Clear 2 files').click();
  await expect(region(page, 'Scores')).toBeHidden();
});

test('refuses a bad link, and asks before a file replaces other answers', async ({ page }) => {
  await page.goto('#/assignment?board=5x5&moves=many');
  await expect(page.getByRole('alert')).toContainText('“moves”');
  await enter(page, 'The link or code', `<file:///D:/knightstep.html${LINK}>.`);
  await enter(page, 'Your name', 'Ada');
  await press(page, 'a');
  await button(page, 'Not you?').click();
  const chooser = page.getByLabel('Continue from a result file');
  await chooser.setInputFiles('tests/fixtures/result-v1.json');
  await expect(page.getByRole('alert')).toContainText('for another assignment');
  await chooser.setInputFiles(asFile('ada.json', printResult(faultless(variants, 'Ada'))));
  await expect(page.getByRole('alert')).toContainText('This browser has other answers by Ada');
  await button(page, 'Use the file’s instead').click();
  await expect(region(page, 'Question')).toContainText('Task complete');
});

test('the other exercises offer only what the link allows, and can be marked', async ({ page }) => {
  const controls = region(page, 'Question').locator('a, button:not([aria-label="Number pad"] *)');
  const begin = async (query: string, offered: string[]) => {
    await page.goto(`#/assignment?${query}`);
    await enter(page, 'Your name', 'Ada');
    await expect(controls).toHaveText(offered);
  };
  const files: ReturnType<typeof asFile>[] = [];
  const handIn = async () => {
    await expect(region(page, 'Question')).toContainText('Save result file');
    files.push(asFile('work.json', (await downloadBy(page, 'Save result file')).text));
  };

  await begin('mode=warmup&board=3x3&hints=0', []);
  for (const key of '222202222') await press(page, key);
  await handIn();

  await begin('mode=backtracking&moves=1', ['Yes, a dead end', 'No, it can move', 'Hint']);
  await press(page, 'h', 12);
  await press(page, 'n');
  await handIn();

  await begin('mode=free&moves=1&hints=0', ['Undo', 'Redo', 'Start again']);
  await region(page, 'Board').locator('[data-mark="waiting"]').click();
  await handIn();

  await page.goto('#/teach');
  for (const [index, score] of ['100% (9 of 9)', '0% (0 of 4)', '100% (1 of 1)'].entries()) {
    await page.getByLabel('Choose result files').setInputFiles(files[index]);
    await expect(region(page, 'Scores').getByRole('cell').first()).toHaveText(score);
    await button(page, 'Clear 1 file').click();
  }
});

test('a long draw leaves the page working, and a refusal names its remedy', async ({ page }) => {
  await page.goto('#/teach?board=8x8&moves=all');
  await expect(page.getByRole('alert')).toContainText('Under Ties choose a rule');
  // The page is drawn between the change and the end of the draw.
  const meanwhile = page.waitForFunction(() => document.body.innerText.includes('Drawing the'));
  await page.getByLabel('Ties').selectOption('order');
  await enter(page, 'Board', '12x12');
  await meanwhile;
  await expect(page.getByText(/draws one of \d+ variants/)).toBeVisible();
  // One click both commits the title and follows the link.
  await page.getByLabel('Title').fill('Week 9');
  await page.getByRole('link', { name: 'Try it' }).click();
  await expect(page.getByRole('heading', { name: 'Week 9' })).toBeVisible();
});

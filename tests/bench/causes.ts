/**
 * How often the checker's first cause is the planted bug.
 *
 *     npm run bench:causes -- [SEED] [LIBRARY]
 *
 * LIBRARY is the `src/index.ts` of another version, to measure that one.
 */
import { pathToFileURL } from 'node:url';
import type * as Library from '../../src/index.ts';
import { BUGS, causeOf, outputsWith } from '../support/planted-bugs.ts';

const PROGRAMS_PER_BUG = 200;

const [seed = '2', library = 'src/index.ts'] = process.argv.slice(2);
const { check }: typeof Library = await import(pathToFileURL(library).href);

const rows = BUGS.map((bug) => {
  const cause = causeOf(bug);
  const answers = outputsWith(bug, PROGRAMS_PER_BUG, Number(seed)).map(
    (text) => check(text)[0].causes,
  );
  const firm = answers.filter(([first]) => first && !first.text.startsWith('Possible'));
  return {
    bug,
    outputs: answers.length,
    first: answers.filter(([first]) => first?.id === cause).length,
    listed: answers.filter((causes) => causes.some(({ id }) => id === cause)).length,
    firm: firm.length,
    firmAndWrong: firm.filter(([first]) => first.id !== cause).length,
  };
});
console.table(rows);

const total = (column: Exclude<keyof (typeof rows)[number], 'bug'>) =>
  rows.reduce((sum, row) => sum + row[column], 0);
for (const column of ['first', 'listed', 'firm', 'firmAndWrong'] as const) {
  const share = (100 * total(column)) / total('outputs');
  console.log(`${column}: ${total(column)} of ${total('outputs')} (${share.toFixed(1)}%)`);
}

import { createHash } from 'node:crypto';
import { taskKey } from '../../src/features/practice/model/task.ts';
import { finish } from '../../src/core/run.ts';
import { parseWorksheet } from '../../src/features/classroom/model/worksheet/worksheet.ts';
import { variantFor } from '../../src/features/classroom/model/assignment/variants.ts';
import { drawPredictions } from '../../src/features/practice/model/predictions.ts';
import { drawSheets } from '../../src/features/classroom/model/worksheet/sheets.ts';
import { names, set } from './pupil.ts';

const STUDENTS = ['Ada Lovelace', 'José Núñez', '王小明', 'İrem O’Neill-Strauß', 'Γιώργος'];

const digest = (data: unknown) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 16);

/** The first thing that a link gives, in full, and a digest of the rest. */
export function drawnBy(link: string) {
  const [route, query] = link.split('?');
  const fields = Object.fromEntries(new URLSearchParams(query));
  if (route === 'worksheet') {
    const worksheet = parseWorksheet(fields);
    const paths = finish(drawSheets(worksheet)).map(({ path }) =>
      names(worksheet.board, path).join(),
    );
    return { count: paths.length, first: paths[0], all: digest(paths) };
  }
  const variants = set(fields);
  const { count, points, taskAt } = variants;
  const dealt = STUDENTS.map((name) => variantFor(variants, name));
  const all =
    fields.mode === 'backtracking'
      ? dealt.flatMap(({ task }) =>
          drawPredictions(task.problem, task.moves).map(({ stacks }) => stacks),
        )
      : Array.from({ length: count }, (_, index) => taskKey(taskAt(index)));
  const numbers = dealt.map(({ number }) => number).join();
  return { count, points, numbers, first: taskKey(dealt[0].task), all: digest(all) };
}

import { solve } from '../../src/index.ts';
import { quantile, report, timed } from './report.ts';
import { textbookTour } from './textbook.ts';

const ROUNDS = 9;
const ours = () => solve({ start: 'a8', method: 'plain', order: 'wirth' }).moves;

export function benchLoop() {
  // Other settings first, so that the engine cannot specialise the loop to this one search.
  for (const tie of ['order', 'centre', 'pohl'])
    solve({ board: 7, start: 'c5', tie, prune: tie === 'pohl' });
  if (ours() !== textbookTour()) throw new Error('The two solvers did not run the same search.');
  const rounds = Array.from({ length: ROUNDS }, () => [timed(textbookTour), timed(ours)]);
  const [theirMs, ourMs] = [0, 1].map((side) =>
    quantile(
      rounds.map((round) => round[side]),
      0.5,
    ),
  );
  const ratio = theirMs / ourMs;
  report(
    'The loop against the textbook solver, 8×8 from a8, plain, wirth',
    `${ratio.toFixed(2)}× (${ourMs.toFixed(0)} ms against ${theirMs.toFixed(0)} ms)`,
    'at least 1.5×',
    ratio >= 1.5,
  );
}

import { assess, isSettled } from '../../src/features/practice/model/prospects.ts';
import { stuckWalk } from '../support/walks.ts';
import { quantile, report } from './report.ts';

const BOARD = { cols: 8, rows: 8 };
const LIMIT_MS = 2000;

function timeToSettle(seed: number) {
  const start = performance.now();
  for (const prospects of assess({
    board: BOARD,
    path: stuckWalk(BOARD, seed),
    wholePathOnly: false,
  })) {
    const elapsed = performance.now() - start;
    if (elapsed > LIMIT_MS) break;
    if (isSettled(prospects)) return elapsed;
  }
  return Infinity;
}

export function benchDoom() {
  const times = Array.from({ length: 100 }, (_, index) => timeToSettle(index + 1));
  const settled = times.filter((time) => time <= LIMIT_MS).length;
  const measured = `${settled} of 100 settled within 2 s, median ${quantile(times, 0.5).toFixed(1)} ms`;
  report(
    '“Which move was the mistake?” on stuck 8×8 walks',
    measured,
    'at least 95',
    settled >= 95,
  );
}

import { findingsIn } from '../../src/features/checker/model/findings.ts';
import { tourText } from '../../src/formats/tour-text.ts';
import { solveAuto } from '../../src/methods/auto.ts';
import { parseProblem } from '../../src/methods/problems.ts';
import { quantile, report, timed } from './report.ts';

function secondsToCheck(side: number, format: 'matrix' | 'moves') {
  const problem = parseProblem({ board: side });
  const { path } = solveAuto(problem, Infinity);
  const bytes = new TextEncoder().encode([...tourText(format, problem.board, path)].join(''));
  const times = Array.from({ length: 3 }, () =>
    timed(() => {
      const [{ verdict }] = findingsIn(bytes);
      if (verdict !== 'open' && verdict !== 'closed')
        throw new Error(`The tour was judged ${verdict}.`);
    }),
  );
  return quantile(times, 0.5) / 1000;
}

export function benchCheck() {
  const [quarter, whole] = [500, 1000].map((side) => secondsToCheck(side, 'matrix'));
  report('Checking a 1,000×1,000 matrix', `${whole.toFixed(2)} s`, 'under 2 s', whole < 2);
  console.log(`        a quarter of the area: ${quarter.toFixed(2)} s`);
  console.log(
    `        the 1,000×1,000 tour as a list of squares: ${secondsToCheck(1000, 'moves').toFixed(2)} s`,
  );
}

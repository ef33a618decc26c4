import { squareName } from '../../src/core/board.ts';
import { solve } from '../../src/index.ts';
import { extremesOf, planCensus, startCensus } from '../../src/features/lab/model/census.ts';
import { type CompareRequest, planCompare } from '../../src/features/lab/model/compare-plan.ts';
import { measuredIn, verdictOn } from '../../src/features/lab/model/compare-report.ts';
import { startCompare } from '../../src/features/lab/model/compare.ts';
import { totalOf } from '../../src/features/lab/model/count-report.ts';
import { planCount, startCount } from '../../src/features/lab/model/count.ts';
import { planSurvey, startsThatEnded, startSurvey } from '../../src/features/lab/model/survey.ts';
import { onEveryCore } from './lab.ts';
import { report } from './report.ts';

function claim(what: string, found: unknown, expected: unknown) {
  report(what, String(found), String(expected), String(found) === String(expected));
  if (String(found) !== String(expected)) process.exitCode = 1;
}

async function compare(request: CompareRequest) {
  return (await onEveryCore(startCompare(planCompare(request)))).series;
}

async function stuckStarts(board: number) {
  const survey = await onEveryCore(startSurvey(planSurvey({ board, backtrack: false })));
  return startsThatEnded(survey, 'stuck').map((start) => squareName(survey.problem.board, start));
}

/** The figures with which the lessons answer what course texts claim. */
export async function benchClaims() {
  const greedy = { methods: 'warnsdorff', backtrack: false };
  const [byOrder, byCentre] = await compare({
    ...greedy,
    ties: 'order,centre',
    sizes: '5..76',
    starts: 'all',
  });
  claim(
    'The rule from 5×5 to 76×76',
    verdictOn(byOrder),
    'Got stuck in 17,350 of 112,644 runs. This happened on 68 of the 72 board sizes.',
  );
  claim(
    'The same with the centre rule',
    verdictOn(byCentre),
    'Got stuck in 831 of 112,644 runs. This happened on 63 of the 72 board sizes.',
  );
  claim('Where it sticks on 5×5', await stuckStarts(5), 'a3');
  claim('Where it sticks on 8×8', await stuckStarts(8), 'c5');

  const census = await onEveryCore(startCensus(planCensus({})));
  claim('Orders that solve all of 8×8', census.histogram[64], 7376);
  claim('The first of them', extremesOf(census).best?.order.join(''), '01234657');

  const corner = totalOf(await onEveryCore(startCount(planCount({ board: 6 }))));
  claim('Tours of 6×6 from a corner', corner?.tours, 524_486);
  const all = totalOf(await onEveryCore(startCount(planCount({ board: 6, each: true }))));
  claim(
    'Tours of 6×6, and those that obey the rule',
    [all?.tours, all?.obedient],
    [6_637_920, 1984],
  );

  const [rated] = await compare({ ...greedy, ties: 'squirrel-cull', sizes: '5..73,500' });
  const looks = new Map(measuredIn(rated).map(({ size, mean }) => [size, mean.rating]));
  const misfits = [...looks].filter(([side, rating]) => rating !== 32 * (side - 1) * (side - 2));
  claim('Sides whose ratings do not take 32(N−1)(N−2) looks', misfits.length, 0);
  claim(
    'Looks to rate, over N², at 8, 13 and 500',
    [8, 13, 500].map((side) => Math.round(looks.get(side)! / side ** 2)),
    [21, 25, 32],
  );

  claim(
    'Moves on 7×7 from c5',
    solve({ method: 'warnsdorff', board: 7, start: 'c5' }).moves,
    1_434_073,
  );
  claim(
    'Moves of plain search on 8×8 from a8',
    solve({ method: 'plain', start: 'a8' }).moves,
    27_241_112,
  );
  const slow = solve({ method: 'plain', start: 'c5', maxSteps: 4_500_000_000 });
  claim('Plain search from c5 passes 1,000,000,000 moves', slow.moves > 1e9, true);

  const lettered = await compare({
    methods: 'collini,roget',
    rule: 'course',
    sizes: 8,
    seeds: 200,
  });
  for (const [index, expected] of [31.5, 57].entries()) {
    const [{ solved, runs }] = measuredIn(lettered[index]);
    const rate = (100 * solved) / runs;
    // One point is more than twice the standard error of this many runs.
    report(
      `${lettered[index].problem.method} by the course rule`,
      `${rate.toFixed(1)}% of ${runs} runs`,
      `${expected}%, within one point`,
      Math.abs(rate - expected) < 1,
    );
  }
}

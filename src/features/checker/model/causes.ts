import { area, colOf, fileName, rowOf, type Square } from '../../../core/board.ts';
import { obstacleToTour } from '../../../core/existence.ts';
import { MISSING } from './reading/reading.ts';
import { mention, glue } from '../../../methods/narration.ts';
import { type Cause, type Evidence, ZERO_ADVICE } from './cause.ts';
import { FAULT_SYMPTOMS } from './fault-causes.ts';
import { firstVisits, isTour, leapsBetween } from './judge.ts';
import { missingDirection } from './missing-direction.ts';
import { openMoves } from './outlook.ts';
import { firstDeparture } from './rule.ts';

/** The likely causes, likeliest first. */
export function causesOf(evidence: Evidence): Cause[] {
  const ofPath = [oneLeft, missingDirection, staleRatings, impossibleStart];
  const causes = [
    ...FAULT_SYMPTOMS,
    unusedEdges,
    ...(cornerBeforeStart(evidence) === null ? [...ofPath, startLost] : [startLost, ...ofPath]),
  ].flatMap((symptom) => symptom(evidence) ?? []);
  return causes.length === 0 && evidence.verdict === 'partial' ? [stopped(evidence)] : causes;
}

/** The start is left out, since a program puts the knight there without testing the edge. */
function unusedEdges({ board, walk: { squares }, verdict }: Evidence): Cause | null {
  const { cols, rows } = board;
  if (
    isTour(verdict) ||
    squares.includes(MISSING) ||
    Math.min(cols, rows) < 4 ||
    squares.length < 0.4 * (cols - 1) * (rows - 1) + 2
  )
    return null;
  const entered = squares.subarray(1).filter((square) => square >= 0);
  const col = [0, cols - 1].find((edge) =>
    entered.every((square) => colOf(board, square) !== edge),
  );
  const row = [0, rows - 1].find((edge) =>
    entered.every((square) => rowOf(board, square) !== edge),
  );
  if (col === undefined || row === undefined) return null;
  const slip = col === 0 ? '> 0 where it needs >= 0' : '< size − 1 where it needs < size';
  return {
    id: 'edge-test',
    title: 'A rank and a file are never used',
    phrase: glue`No move lands on rank ${rows - row} or file ${fileName(col)}. The edge test probably has ${slip}.`,
  };
}

function lastSquare({ board, path, verdict }: Evidence): Square | null {
  if (verdict !== 'partial' || path.length !== area(board) - 1) return null;
  if (obstacleToTour(board, path[0], false)) return null;
  const visits = firstVisits({ board, squares: path });
  let square = 0;
  while (visits.get(square) > 0) square++;
  return square;
}

function oneLeft(evidence: Evidence): Cause | null {
  const { board, path } = evidence;
  const left = lastSquare(evidence);
  if (left === null) return null;
  const why = leapsBetween(board, path[path.length - 1], left)
    ? 'It is one move away. The finish test is probably off by one, or a candidate rated 0 is skipped, and the last square is always rated 0.'
    : 'It is out of reach. The finish test is probably off by one, so that the search was content one square early; or a candidate rated 0 was skipped; or the search met a dead end and did not backtrack.';
  return {
    id: 'one-left',
    title: 'Exactly one square is left',
    phrase: glue`Only ${mention(left, 'failed')} is unvisited. ${why}`,
  };
}

/** A start numbered 0 leaves no trace: the path seems one short, or to begin on the wrong colour. */
function startLost(evidence: Evidence): Cause | null {
  const isOdd = lastSquare(evidence) !== null || impossibleStart(evidence) !== null;
  if (!evidence.walk.zeroIsUnvisited || !isOdd) return null;
  const corner = cornerBeforeStart(evidence);
  const symptom =
    corner === null
      ? glue`If your program numbers the start 0, it looks unvisited, and the knight can enter it again.`
      : glue`The numbers begin one move from the corner ${mention(corner)}. If your program began there and numbered it 0, it looked unvisited.`;
  return {
    id: 'start-reentered',
    title: corner === null ? 'Or the start is lost' : 'The start is lost',
    phrase: glue`${symptom} ${ZERO_ADVICE}`,
  };
}

/** Most programs start in a corner, so a first number beside one is probably the second visit. */
function cornerBeforeStart({ board, path }: Evidence): Square | null {
  const corners = [0, board.cols - 1, area(board) - board.cols, area(board) - 1];
  if (corners.includes(path[0])) return null;
  return corners.find((corner) => leapsBetween(board, corner, path[0])) ?? null;
}

function staleRatings({ board, path, departure }: Evidence): Cause | null {
  if (!departure || path.length < 12 || firstDeparture(board, path, { stale: true })) return null;
  return {
    id: 'stale-ratings',
    title: 'The ratings are never updated',
    phrase: glue`Every move is the best by the empty board’s ratings, though visit ${departure.visit} is not the best by the true ones. Count each candidate’s unvisited neighbours afresh, or lower the neighbours’ ratings after each move.`,
  };
}

function impossibleStart({ board, path, verdict }: Evidence): Cause | null {
  if (verdict !== 'partial' || !obstacleToTour(board, path[0], false)) return null;
  return {
    id: 'impossible-start',
    title: 'The problem has no answer',
    phrase: glue`No program could finish from ${mention(path[0])}, so yours may be right. Try another start or another board.`,
  };
}

function stopped({ board, path }: Evidence): Cause {
  if (openMoves(board, path).length > 0) {
    return {
      id: 'stopped-early',
      title: 'It stops with moves to spare',
      phrase: glue`The knight could go on from ${mention(path[path.length - 1])}. The output may be cut short, or a loop or a time limit may have ended too soon.`,
    };
  }
  return {
    id: 'dead-end',
    title: 'A dead end, and no backtracking',
    phrase: glue`A tour from ${mention(path[0])} does exist, so this must not be reported as “no tour”. Undo the last move and try the next candidate, or break ties another way.`,
  };
}

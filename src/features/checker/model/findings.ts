import { area, type Board, boardName } from '../../../core/board.ts';
import { LIMITS } from '../../../core/limits.ts';
import { decodeText, withoutNuls } from '../../../formats/decode-text.ts';
import { type Found, readWalks, TOO_MANY } from './reading/read-walks.ts';
import type { ReadOptions, Walk } from './reading/reading.ts';
import { type Phrase, glue } from '../../../methods/narration.ts';
import type { Cause } from './cause.ts';
import { causesOf } from './causes.ts';
import { judge, type Judgement } from './judge.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { type Departure, firstDeparture } from './rule.ts';
import { rivalSentence, verdictPhrase } from './sentences.ts';
import { causesInWords, refusalOf, TOO_LONG, whyNoTour } from './unreadable.ts';

/** Something that the reader had to assume, with the option that settles it. */
export interface Doubt {
  readonly text: string;
  /** What asks for the other reading, if there is just one. */
  readonly options: ReadOptions | null;
}

export interface Unreadable {
  readonly verdict: 'unreadable';
  readonly reason: string;
  readonly causes: readonly Cause[];
}

export interface Judged extends Judgement {
  readonly walk: Walk;
  /** Where it begins in the text, from 1. */
  readonly line: number;
  readonly reason: Phrase;
  /** How the text was read. */
  readonly readAs: string;
  readonly doubts: readonly Doubt[];
  readonly causes: readonly Cause[];
  /** Null if the path obeys Warnsdorff's rule, or is not legal. */
  readonly departure: Departure | null;
  /** Null unless the path is partial. */
  readonly outlook: Outlook | null;
}

/** All that the checker has to say of one board or list. */
export type Finding = Judged | Unreadable;

/** Searching for a way to finish is the one step that is not linear. */
const MOST_SEARCHES = 20;

export function unreadable(reason: string, causes: readonly Cause[] = []): Unreadable {
  return { verdict: 'unreadable', reason, causes };
}

/** A finding for each board or list in a text or a file's bytes. There is always at least one. */
export function findingsIn(input: string | Uint8Array, options: ReadOptions = {}): Finding[] {
  if (input.length > LIMITS.textBytes) return [unreadable(TOO_LONG)];
  const raw = typeof input === 'string' ? input : decodeText(input);
  const refusal = refusalOf(raw);
  const text = withoutNuls(raw);
  if (refusal) return [unreadable(refusal, raw.trim() === '' ? causesInWords('') : [])];
  const found = readWalks(text, options);
  if (found.length === 0) return [unreadable(whyNoTour(text, options.layout), causesInWords(text))];

  let searches = 0;
  const boards = withoutSnapshots(found);
  if (boards.length > LIMITS.checkedBoards) return [unreadable(TOO_MANY)];
  return boards.map(({ walk, ...place }) => {
    if (typeof walk === 'string') return unreadable(walk);
    const judgement = judge(walk);
    const searching = judgement.verdict === 'partial' && searches++ < MOST_SEARCHES;
    return onBoard(explained(walk, judgement, place, searching), options.board);
  });
}

/** A program that prints the board after every move has printed one path, not many. */
function withoutSnapshots(found: readonly Found[]): (Found & { snapshots: number })[] {
  const follows = (index: number): boolean => {
    const [before, after] = [found[index - 1]?.walk, found[index]?.walk];
    if (typeof before !== 'object' || typeof after !== 'object' || !before.visits || !after.visits)
      return false;
    if (Math.abs(before.squares.length - after.squares.length) !== 1) return false;
    return before.squares.every((square, at) => square === (after.squares[at] ?? square));
  };
  const kept = [];
  for (let [first, end] = [0, 1]; end <= found.length; end++) {
    if (follows(end)) continue;
    const snapshots = end - first;
    if (snapshots >= 3) kept.push({ ...found[end - 1], snapshots });
    else kept.push(...found.slice(first, end).map((one) => ({ ...one, snapshots: 1 })));
    first = end;
  }
  return kept;
}

function explained(
  walk: Walk,
  judgement: Judgement,
  { rivals, line, snapshots }: Omit<Found, 'walk'> & { snapshots: number },
  searches: boolean,
): Judged {
  const { board, description } = walk;
  const { verdict, path } = judgement;
  const departure = verdict === 'invalid' ? null : firstDeparture(board, path);
  const doubts: Doubt[] = rivals.flatMap(({ walk: other, options }) => {
    const otherwise = judge(other);
    if (otherwise.verdict === verdict) return [];
    // That a legal path turns illegal when it is misread is no news.
    if (otherwise.verdict === 'invalid' && other.layout !== 'matrix' && !options.board) return [];
    return [{ text: rivalSentence(other, otherwise), options }];
  });
  if (walk.boardAssumed && verdict === 'partial') {
    doubts.push({
      text: `The text does not show the board’s size, so ${boardName(board)} is assumed.`,
      options: null,
    });
  }
  return {
    ...judgement,
    walk,
    line,
    reason: verdictPhrase(walk, judgement),
    readAs:
      snapshots > 1 ? `${description}; the last of ${snapshots} printed move by move` : description,
    doubts,
    causes: causesOf({ ...judgement, walk, board, departure }),
    departure,
    outlook: verdict === 'partial' ? outlookOf(board, path, searches) : null,
  };
}

/** A matrix shows its own size, which must be the one asked for, either way round. */
function onBoard(finding: Judged, asked: Board | undefined): Judged {
  const { board } = finding.walk;
  if (!asked || (board.cols === asked.cols && board.rows === asked.rows)) return finding;
  if (area(board) === area(asked) && board.cols === asked.rows) {
    return { ...finding, readAs: `${finding.readAs}, which is ${boardName(asked)} on its side` };
  }
  const size = glue`The matrix is ${boardName(board)}, but the board should be ${boardName(asked)}.`;
  const reason = finding.fault ? glue`${size} ${finding.reason}` : size;
  return {
    ...finding,
    verdict: 'invalid',
    reason,
    doubts: [],
    causes: finding.fault ? finding.causes : [],
    departure: null,
    outlook: null,
  };
}

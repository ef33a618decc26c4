import { area, type Board, boardName, colOf, rowOf, type Square } from '../../../core/board.ts';
import { counted, formatNumber, listed } from '../../../text/words.ts';
import type { Walk } from './reading/reading.ts';
import { mention, type Phrase, glue } from '../../../methods/narration.ts';

import type { Fault, Judgement, Verdict } from './judge.ts';
import type { Outlook } from './outlook.ts';
import type { Departure } from './rule.ts';

export const VERDICT_TITLES: Readonly<Record<Verdict, string>> = {
  closed: 'A closed tour',
  open: 'An open tour',
  partial: 'A partial path',
  invalid: 'Not a tour',
  unreadable: 'Unreadable',
};

export function verdictPhrase(walk: Walk, { verdict, path, fault }: Judgement): Phrase {
  if (fault) return faultPhrase(walk, fault);
  const ends = glue`from ${mention(path[0])} to ${mention(path[path.length - 1])}`;
  const all = counted(area(walk.board), 'square');
  if (verdict === 'partial')
    return glue`Every move is legal, ${ends}, but it visits only ${path.length} of ${all}.`;
  const home = verdict === 'closed' ? 'and ends' : 'but does not end';
  return glue`It visits ${path.length === 1 ? 'the' : 'all'} ${all} once, ${ends}, ${home} a knight’s move from the start.`;
}

/** Visits count from 1, whatever the text does. */
export function visitName({ visits, numberedFrom }: Walk, visit: number): Phrase {
  return visits && numberedFrom === 0
    ? glue`Visit ${visit} (printed as ${visit - 1})`
    : glue`Visit ${visit}`;
}

export function stepBetween(
  board: Board,
  from: Square,
  to: Square,
): [across: number, down: number] {
  return [colOf(board, to) - colOf(board, from), rowOf(board, to) - rowOf(board, from)];
}

/** "2 right and 1 up". */
export function stepWords(across: number, down: number): string {
  return listed([
    ...(across === 0 ? [] : [`${Math.abs(across)} ${across > 0 ? 'right' : 'left'}`]),
    ...(down === 0 ? [] : [`${Math.abs(down)} ${down > 0 ? 'down' : 'up'}`]),
  ]);
}

function faultPhrase(walk: Walk, { kind, visit }: Fault): Phrase {
  const { board, squares } = walk;
  const [from, to] = [squares[visit - 2], squares[visit - 1]];
  const name = visitName(walk, visit);
  const after = visit > 1 ? glue`, after ${mention(from)},` : [];
  switch (kind) {
    case 'missing':
      return glue`${name}${after} is missing: no square has that number.`;
    case 'offBoard':
      return glue`${name}${after} is off the ${boardName(board)} board.`;
    case 'repeat':
      return glue`${name} goes back to ${mention(to, 'failed')}, which was visit ${squares.indexOf(to) + 1}.`;
    case 'jump':
      return glue`${name} is no knight’s move: ${mention(from)} to ${mention(to, 'failed')} goes ${stepWords(...stepBetween(board, from, to))}.`;
  }
}

/** What more there is to say of a legal path. */
export function remarksOn({
  verdict,
  path,
  departure,
  outlook,
}: Judgement & { departure: Departure | null; outlook: Outlook | null }): Phrase[] {
  if (verdict === 'invalid') return [];
  return [
    ...(path.length > 1 ? [rulePhrase(path, departure)] : []),
    ...(outlook ? [outlook.phrase] : []),
  ];
}

function rulePhrase(path: Int32Array, departure: Departure | null): Phrase {
  if (!departure) return glue`Every move obeys Warnsdorff’s rule.`;
  const { visit, rating, better, betterRating } = departure;
  return glue`It first departs from Warnsdorff’s rule at visit ${visit}: ${mention(path[visit - 1], 'candidate')} has ${counted(rating, 'onward move')}, and ${mention(better, 'chosen')} has ${betterRating}.`;
}

/** What a rival reading would make of it. */
export function rivalSentence(
  { description }: Walk,
  { verdict, fault, visited }: Judgement,
): string {
  const outcome = fault
    ? `goes wrong at visit ${formatNumber(fault.visit)}`
    : verdict === 'partial'
      ? `is a partial path of ${counted(visited, 'square')}`
      : `is ${VERDICT_TITLES[verdict].toLowerCase()}`;
  return `Read another way (${description}), it ${outcome}.`;
}

import { type Phrase, sentences } from '../../../../methods/narration.ts';
import { say } from '../../../../text/say.ts';
import { type Cause, type CauseId, isLikely } from '../causes/cause.ts';
import { signPhrase } from './signs.ts';

export interface CauseWords {
  /** The bug, and how sure the checker is of it. */
  readonly heading: string;
  /** What was seen, and what to look for in the program. */
  readonly phrase: Phrase;
}

/** A sign that points to several causes is told only once. */
export function wordsOfCauses(causes: readonly Cause[]): CauseWords[] {
  return causes.map((cause, index) => {
    const { title, advice } = bugWords(cause.id);
    const isTold = causes.slice(0, index).some(({ sign }) => sign.kind === cause.sign.kind);
    return {
      heading: headingOf(cause, title),
      phrase: sentences(!isTold && signPhrase(cause.sign), advice),
    };
  });
}

function headingOf(cause: Cause, title: string): string {
  if (['source', 'tableFaults', 'boardWithoutTour'].includes(cause.sign.kind))
    return say({ defaultMessage: '{title}.', description: 'A cause that is certain.' }, { title });
  return isLikely(cause)
    ? say({ defaultMessage: 'Likely cause: {title}.' }, { title })
    : say({ defaultMessage: 'Possible cause: {title}.' }, { title });
}

function bugWords(id: CauseId): { title: string; advice: string } {
  switch (id) {
    case 'wrap':
      return {
        title: say({ defaultMessage: 'A move wraps round the edge' }),
        advice: say({
          defaultMessage:
            'This happens when a move is added to a square’s number, or when a negative index counts from the end. Test the row and the column separately, against both edges.',
        }),
      };
    case 'off-board':
      return {
        title: say({ defaultMessage: 'The edge test lets the knight off the board' }),
        advice: say({
          defaultMessage:
            'Look for <= where the test needs <, or for an edge that is not tested. Test the edges before you look at the square.',
        }),
      };
    case 'move-table':
      return {
        title: say({ defaultMessage: 'The table of moves is wrong' }),
        advice: say({
          defaultMessage:
            'Look for a mistyped entry, or for two loops that pair every dx with every dy. Use one loop over eight pairs, each with a 1 and a 2.',
        }),
      };
    case 'not-cleared':
      return {
        title: say({ defaultMessage: 'A move is not fully undone' }),
        advice: say({
          defaultMessage:
            'When the search backtracks, it must undo all that the move did: the mark on the square, the counter and the list. Check that it clears the same square that it marked, and does not swap x and y.',
        }),
      };
    case 'start-reentered':
      return {
        title: say({ defaultMessage: 'The start square is not marked as visited' }),
        advice: say({
          defaultMessage:
            'Mark the start square before the search begins. If 0 means a free square, number the start 1.',
        }),
      };
    case 'not-marked':
      return {
        title: say({ defaultMessage: 'The knight can land on a visited square' }),
        advice: say({
          defaultMessage:
            'Mark each square before the search goes on from it, and test that mark before each move.',
        }),
      };
    case 'edge-test':
      return {
        title: say({ defaultMessage: 'The edge test is too strict' }),
        advice: say({
          defaultMessage:
            'Look for > 0 where the test needs >= 0, or for < size − 1 where it needs < size.',
        }),
      };
    case 'one-left':
      return {
        title: say({ defaultMessage: 'The last square is left out' }),
        advice: say({
          defaultMessage:
            'Check that the test for a finished tour does not stop one square early. Check too that a candidate with no onward moves is allowed, because the last square never has any.',
        }),
      };
    case 'missing-direction':
      return {
        title: say({ defaultMessage: 'One of the eight moves is missing' }),
        advice: say({
          defaultMessage:
            'Look for a move that is in the table twice, or for a loop that stops after seven moves.',
        }),
      };
    case 'stale-ratings':
      return {
        title: say({ defaultMessage: 'The ratings are never updated' }),
        advice: say({
          defaultMessage:
            'Count only the free neighbours of each candidate, and count them again at every move.',
        }),
      };
    case 'not-minimum':
      return {
        title: say({ defaultMessage: 'The program takes the highest rating' }),
        advice: say({
          defaultMessage:
            'Warnsdorff’s rule takes the candidate with the fewest onward moves. Look for > where the comparison needs <, for max in place of min, or for a sort in the wrong direction.',
        }),
      };
    case 'impossible-start':
      return {
        title: say({ defaultMessage: 'There is no tour to find' }),
        advice: say({
          defaultMessage:
            'Some boards and start squares have no tour, so your program may be right. Try it on 5×5 from a corner, where a tour exists.',
        }),
      };
    case 'dead-end':
      return {
        title: say({ defaultMessage: 'The program does not backtrack at a dead end' }),
        advice: say({
          defaultMessage:
            'A dead end does not prove that there is no tour. When the knight has no candidate, undo the last move and try the next candidate, or use another tie rule.',
        }),
      };
    case 'stopped-early':
      return {
        title: say({ defaultMessage: 'The program or its output stops too soon' }),
        advice: say({
          defaultMessage:
            'Check where each loop ends, including the loops that print. Check too that you copied the whole output.',
        }),
      };
    case 'slow':
      return {
        title: say({ defaultMessage: 'The search is only slow' }),
        advice: say({
          defaultMessage:
            'Plain backtracking on 8×8 can take millions or billions of moves. Try 5×5 from a corner, or sort the candidates by Warnsdorff’s rule.',
        }),
      };
    case 'no-tour-claimed':
      return {
        title: say({ defaultMessage: 'The program gives up and says that there is no tour' }),
        advice: say({
          defaultMessage:
            'A dead end or a time limit proves nothing, and almost any bug can end in this message. On a square board of 5×5 or more, a tour starts from every square that has the same colour as a corner.',
        }),
      };
    case 'stack-overflow':
      return {
        title: say({ defaultMessage: 'The recursion is too deep' }),
        advice: say({
          defaultMessage:
            'A recursive search makes one call for each square, and Python allows only about 1,000 calls. On a large board, raise the limit, or use a loop with your own stack.',
        }),
      };
    case 'source-code':
      return {
        title: say({ defaultMessage: 'This is source code' }),
        advice: say({ defaultMessage: 'The checker does not run programs.' }),
      };
  }
}

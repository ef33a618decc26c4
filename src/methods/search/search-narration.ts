import { area } from '../../core/board.ts';
import { isKnightMove, neighbours } from '../../core/moves.ts';
import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import { counted } from '../../text/words.ts';
import type { PruneReason } from '../../solvers/search/pruning.ts';
import type { SearchState } from '../../solvers/search/search-checkpoint.ts';
import {
  candidatesOf,
  chooseNext,
  chosenSquare,
  hasUntried,
  type SearchPosition,
} from '../../solvers/search/search-position.ts';
import { whyImpossible } from '../impossibility.ts';
import {
  mention,
  mentionAll,
  type Narration,
  type Phrase,
  glue,
  series,
  type Tone,
} from '../narration.ts';
import { explainChoice } from './choice-narration.ts';
import { stateLabels } from './state-labels.ts';

type Explain = (position: SearchPosition, foretells: boolean) => Phrase;

const TELLINGS: Readonly<Record<SearchState, [Tone, Explain]>> = {
  ready: ['plain', explainReady],
  rateMoves: ['candidate', explainRating],
  chooseMin: ['chosen', explainChoice],
  advance: ['chosen', explainAdvance],
  deadEnd: ['failed', explainDeadEnd],
  backtrack: ['failed', explainBacktrack],
  solved: ['chosen', explainSolved],
  stuck: ['failed', explainStuck],
  exhausted: ['failed', explainExhausted],
};

const MOST_SQUARES_NAMED = 4;

/** Unless it `foretells`, it leaves out what the next step will do. */
export function narrateSearch(
  state: SearchState,
  position: SearchPosition,
  foretells: boolean = true,
): Narration {
  const label = stateLabels(searchOptionsOf(position.problem).rates)[state];
  const [tone, explain] = TELLINGS[state];
  return {
    title: label[0].toUpperCase() + label.slice(1),
    tone,
    phrase: explain(position, foretells),
  };
}

function squaresLeft({ problem, top }: SearchPosition): number {
  return area(problem.board) - top.depth;
}

function explainReady({ problem }: SearchPosition): Phrase {
  const start = mention(problem.start);
  if (area(problem.board) === 1) return glue`The knight stands on ${start}, the only square.`;
  const goal = problem.closed ? ', and end a knight’s move from where it began' : '';
  return glue`The knight stands on ${start}, visit 1. It must visit all ${area(problem.board)} squares once each${goal}.`;
}

function explainRating(position: SearchPosition): Phrase {
  const { problem, top, pruned } = position;
  const knight = mention(top.square);
  const candidates = candidatesOf(position);
  if (candidates.length === 0) {
    return neighbours(problem.board, top.square).length === 0
      ? glue`No knight’s move from ${knight} stays on the board, so there is no candidate.`
      : glue`Every square a knight’s move from ${knight} is already visited, so there is no candidate.`;
  }
  const reach = glue`From ${knight} the knight can reach ${counted(candidates.length, 'square')}`;
  if (pruned) return glue`${reach}, but it is no use: ${explainPruning(pruned)}`;
  if (!searchOptionsOf(problem).rates) {
    const squares = candidates.map(({ square }) => square);
    return glue`${reach}: ${mentionAll(squares, 'candidate')}.`;
  }
  const ratings = candidates.map(({ square, rating }) => {
    return glue`${mention(square, 'candidate')} (${rating})`;
  });
  const each = candidates.length > 1 ? ' each' : '';
  return glue`${reach},${each} rated by its onward moves: ${series(ratings)}.`;
}

function explainPruning({ rule, squares }: PruneReason): Phrase {
  const named = squares.slice(0, MOST_SQUARES_NAMED).map((square) => mention(square, 'failed'));
  const others = squares.length - named.length;
  const doomed = series(others > 0 ? [...named, glue`${others} more`] : named);
  switch (rule) {
    case 'cutOff':
      return squares.length > 1
        ? glue`${doomed} have no unvisited neighbour, so the tour could not pass through them.`
        : glue`${doomed} has no unvisited neighbour, so it cannot be joined to the other squares left.`;
    case 'twoEnds':
      return glue`${doomed} have one unvisited neighbour each, so each could only come last.`;
    case 'noWayHome':
      return glue`the start, ${doomed}, has no unvisited neighbour, so the tour could not close.`;
  }
}

function explainAdvance(position: SearchPosition): Phrase {
  const { top } = position;
  const left = squaresLeft(position);
  const rest =
    left === 0 ? 'No square is' : `${counted(left, 'square')} ${left > 1 ? 'are' : 'is'}`;
  const from = top.caller ? glue` from ${mention(top.caller.square)}` : [];
  return glue`The knight moves${from} to ${mention(top.square, 'chosen')}, visit ${top.depth}, and a new call goes on the stack. ${rest} left.`;
}

function explainDeadEnd(position: SearchPosition, foretells: boolean): Phrase {
  const { problem, top, pruned } = position;
  const knight = mention(top.square, 'failed');
  const left = squaresLeft(position);
  let sequel = ' The last move must be undone.';
  if (top.depth === 1) sequel = ' There is no move to undo.';
  if (!problem.backtrack) sequel = ' Backtracking is off, so the search ends here.';
  if (!foretells) sequel = '';
  if (pruned) return glue`Pruned at ${knight}: ${explainPruning(pruned)}${sequel}`;
  if (left === 0) {
    return glue`Every square is visited, but ${knight} is no knight’s move from ${mention(problem.start)}, so the tour does not close.${sequel}`;
  }
  return glue`The knight has no move from ${knight}, with ${counted(left, 'square')} still unvisited.${sequel}`;
}

function explainBacktrack(position: SearchPosition, foretells: boolean): Phrase {
  const { problem, top } = position;
  const knight = mention(top.square);
  const undo = glue`${mention(chosenSquare(problem, top), 'failed')} is undone, and the knight returns to ${knight}.`;
  if (!foretells) return undo;
  if (hasUntried(position)) {
    const next = mention(chosenSquare(problem, chooseNext(position).top), 'candidate');
    const waiting = top.plan.length - top.tried;
    return glue`${undo} That call has ${counted(waiting, 'untried candidate')}, and will try ${next} next.`;
  }
  return top.depth === 1
    ? glue`${undo} That is the start, and it has no candidate left.`
    : glue`${undo} That call has no candidate left, so ${knight} must be undone too.`;
}

function explainSolved({ problem, top, moves, backtracks }: SearchPosition): Phrase {
  const { board, start } = problem;
  const last = mention(top.square, 'chosen');
  const effort = backtracks === 0 ? 'no backtracking' : counted(backtracks, 'backtrack');
  const kind = isKnightMove(board, top.square, start)
    ? glue`The tour is closed: ${last} is a knight’s move from ${mention(start)}.`
    : glue`The tour ends on ${last}.`;
  return glue`Every square is visited, after ${counted(moves, 'move')} and ${effort}. ${kind}`;
}

function explainStuck({ problem, top }: SearchPosition): Phrase {
  const tour = problem.closed ? 'closed tour' : 'tour';
  const verdict = whyImpossible(problem)
    ? 'One failed path proves nothing, though this problem is known to be impossible.'
    : `Only this one path failed: a ${tour} from this start does exist.`;
  return glue`The knight stops on ${mention(top.square, 'failed')} after ${top.depth} of ${counted(area(problem.board), 'square')}. ${verdict}`;
}

function explainExhausted({ problem, moves }: SearchPosition): Phrase {
  const tour = problem.closed ? 'closed tour' : 'tour';
  return glue`Every path from ${mention(problem.start)} has failed, after ${counted(moves, 'move')}. That proves that no ${tour} starts there.`;
}

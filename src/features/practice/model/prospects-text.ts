import type { Problem } from '../../../core/problem.ts';
import type { Square } from '../../../core/board.ts';
import { counted } from '../../../text/words.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import {
  mention,
  mentionAll,
  type Narration,
  type Phrase,
  glue,
  series,
} from '../../../methods/narration.ts';
import { isSettled, PATIENCE_SECONDS, type Prospects } from './prospects.ts';

const MOST_NAMED = 4;

/** The answer to "Can I still finish?". */
export function canFinishText(
  problem: Problem,
  path: readonly Square[],
  { alive, dead }: Prospects,
): Narration {
  if (alive)
    return { title: 'Yes', tone: 'chosen', phrase: glue`A tour from this position was found.` };
  if (dead)
    return {
      title: 'No, and that is proved',
      tone: 'failed',
      phrase: whyDead(problem, path, dead),
    };
  return {
    title: 'Not settled',
    tone: 'plain',
    phrase: glue`In ${PATIENCE_SECONDS} seconds the search found no tour, but it could not rule one out.`,
  };
}

/** The answer to "Which move doomed me?". */
export function losingMoveText(
  problem: Problem,
  path: readonly Square[],
  prospects: Prospects,
): Narration {
  const { alive, dead } = prospects;
  const visit = (length: number): Phrase => glue`visit ${length} (${mention(path[length - 1])})`;
  if (dead && !alive && isSettled(prospects)) {
    return { title: 'The start', tone: 'failed', phrase: whyDead(problem, path, dead) };
  }
  if (dead && alive && isSettled(prospects)) {
    const better = mention(alive.tour[alive.length], 'chosen');
    const fatal = mention(path[alive.length], 'failed');
    return {
      title: `Proved: the move to visit ${dead.length}`,
      tone: 'failed',
      phrase: glue`A tour still existed at ${visit(alive.length)}, and ${better} would have kept it. ${fatal} lost it. ${whyDead(problem, path, dead)}`,
    };
  }
  // The start itself is alive by rule, or it would have been settled at once.
  const [from, to] = [alive?.length ?? 1, dead?.length ?? path.length];
  return {
    title: 'Not settled',
    tone: 'plain',
    phrase: glue`A tour still existed at ${visit(from)}, and none did by ${visit(to)}. In ${PATIENCE_SECONDS} seconds the search could not tell which move between them lost it.`,
  };
}

function whyDead(
  problem: Problem,
  path: readonly Square[],
  dead: NonNullable<Prospects['dead']>,
): Phrase {
  const impossible = whyImpossible({ ...problem, start: path[0] });
  if (impossible) return [impossible];
  if (!dead.flaw)
    return glue`Every way on from there fails; the search tried them all, in ${counted(dead.positions, 'position')}.`;
  const { kind, squares } = dead.flaw;
  const named = squares.slice(0, MOST_NAMED).map((square) => mention(square, 'failed'));
  const all = series(
    squares.length > MOST_NAMED ? [...named, glue`${squares.length - MOST_NAMED} more`] : named,
  );
  switch (kind) {
    case 'noMove':
      return glue`The knight has no move from ${all}.`;
    case 'cutOff':
      return glue`That leaves ${all} with no link to the other unvisited squares.`;
    case 'twoEnds':
      return glue`That leaves ${all} with one way in each and no way out, and only one can come last.`;
    case 'endColour':
      return glue`That leaves ${all} with one way in, so it must come last; but the last square has the other colour.`;
    case 'crowded':
      return glue`That leaves ${mentionAll(squares.slice(1), 'failed')} all needing a move to or from ${mention(squares[0])}, which has too few to give.`;
    case 'split':
      return glue`That splits the unvisited squares: no move joins ${all} to the rest.`;
  }
}

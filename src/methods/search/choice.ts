import { type Candidate, lowestRated, tieScore } from '../../solvers/search/candidates.ts';
import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import { candidatesOf, type SearchPosition } from '../../solvers/search/search-position.ts';

/** Why the top frame chose as it did. */
export interface Choice {
  readonly chosen: Candidate;
  readonly ground: 'supplied' | 'forced' | 'only' | 'first' | 'lottery' | 'fewest' | 'tie';
  /** The candidates that were still untried, the chosen one first. */
  readonly field: readonly Candidate[];
  /** Those of them on the lowest rating, if there are several and the method rates. */
  readonly tied: readonly Candidate[];
  /** Those that the tie rule could not part either, leaving it to move order. */
  readonly stillTied: readonly Candidate[];
}

/** The top frame's candidates in the order that it tries them. */
export function plannedCandidates(position: SearchPosition): Candidate[] {
  const listed = candidatesOf(position);
  return position.top.plan.flatMap((code) => listed.filter((candidate) => candidate.code === code));
}

export function tiedAmong(position: SearchPosition, field: readonly Candidate[]): Candidate[] {
  const lowest = lowestRated(field);
  return searchOptionsOf(position.problem).rates && lowest.length > 1 ? lowest : [];
}

export function scoreOf({ problem, matrix, top }: SearchPosition, candidate: Candidate): number {
  return tieScore(problem, matrix, top.depth, candidate.square);
}

/** For a position in `chooseMin`. */
export function choiceAt(position: SearchPosition): Choice {
  const { problem, top } = position;
  const field = plannedCandidates(position).slice(top.tried - 1);
  const [chosen] = field;
  const tied = tiedAmong(position, field);
  const stillTied = tied.filter((rival) => scoreOf(position, rival) === scoreOf(position, chosen));
  const override = top.overrides?.forced.get(top.tried - 1);

  let ground: Choice['ground'];
  if (override?.next === chosen.square) ground = override.index === null ? 'supplied' : 'forced';
  else if (field.length === 1) ground = 'only';
  else if (searchOptionsOf(problem).rates) ground = tied.length > 0 ? 'tie' : 'fewest';
  else ground = searchOptionsOf(problem).draws ? 'lottery' : 'first';
  return { chosen, ground, field, tied, stillTied };
}

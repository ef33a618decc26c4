import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import { counted } from '../../text/words.ts';
import { bestFirst, type Candidate } from '../../solvers/search/candidates.ts';
import { candidatesOf, type SearchPosition } from '../../solvers/search/search-position.ts';
import { mention, mentionAll, type Phrase, glue, series } from '../narration.ts';
import { type Choice, choiceAt, plannedCandidates, scoreOf } from './choice.ts';
import { TIE_WORDS } from './tie-words.ts';

export function explainChoice(position: SearchPosition): Phrase {
  const { top } = position;
  const choice = choiceAt(position);
  const failed = plannedCandidates(position).slice(0, top.tried - 1);
  const reason = explainGround(position, choice, failed.length > 0);
  if (failed.length === 0) return reason;
  const squares = failed.map(({ square }) => square);
  return glue`From ${mention(top.square)}, ${mentionAll(squares, 'failed')} failed. ${reason}`;
}

function explainGround(position: SearchPosition, choice: Choice, isRetry: boolean): Phrase {
  const { problem, top } = position;
  const { field, tied } = choice;
  const chosen = mention(choice.chosen.square, 'chosen');
  const among = isRetry
    ? glue`Of the ${field.length} left`
    : glue`Of the ${field.length} candidates from ${mention(top.square)}`;
  switch (choice.ground) {
    case 'supplied':
      return glue`The supplied path goes on to ${chosen}${insteadOf(position, choice)}.`;
    case 'forced':
      return glue`What if? The knight is sent to ${chosen}${insteadOf(position, choice)}.`;
    case 'only':
      return isRetry
        ? glue`${chosen} is the only candidate left, so it is tried next.`
        : glue`${chosen} is the only candidate from ${mention(top.square)}, so the knight goes there.`;
    case 'first':
      return glue`${among}, ${chosen} (move ${choice.chosen.code}) comes first in the move order, so it is tried next.`;
    case 'lottery':
      return glue`${among}, ${chosen} draws the lowest random key (seed ${String(problem.seed)}), so it is tried next.`;
    case 'fewest':
      return glue`${among}, ${chosen} has the fewest onward moves (${choice.chosen.rating}), so the knight goes there next.`;
    case 'tie': {
      const squares = tied.map(({ square }) => square);
      const rating = counted(choice.chosen.rating, 'onward move');
      return glue`${mentionAll(squares, 'candidate')} tie with ${rating} each. ${explainTieBreak(position, choice)}`;
    }
  }
}

function insteadOf(position: SearchPosition, { chosen, field }: Choice): Phrase {
  const { problem, matrix, top } = position;
  const untried = candidatesOf(position).filter(({ code }) => field.some((it) => it.code === code));
  const [best] = bestFirst(problem, matrix, top.depth, untried);
  if (best.square === chosen.square) return [', which the search would have chosen anyway'];
  const ratings = searchOptionsOf(problem).rates;
  const rated = ({ rating }: Candidate): string => (ratings ? ` (rated ${rating})` : '');
  return glue`${rated(chosen)} instead of ${mention(best.square, 'candidate')}${rated(best)}, which waits its turn`;
}

function explainTieBreak(position: SearchPosition, choice: Choice): Phrase {
  const { problem, stages, top } = position;
  const { tied, stillTied } = choice;
  const chosen = mention(choice.chosen.square, 'chosen');
  const codes = series(stillTied.slice(1).map(({ code }) => [String(code)]));
  const byOrder = glue`${chosen} is move ${choice.chosen.code}, which comes before ${codes}.`;
  const order = stages[top.stage].order.join('');
  const { orderTable } = searchOptionsOf(problem);
  if (orderTable) return glue`The table ${orderTable}, ${order}, settles it: ${byOrder}`;

  const { score, ownOrder } = TIE_WORDS[problem.tie];
  if (!score) return glue`${ownOrder?.here(order) ?? 'Move order settles it'}: ${byOrder}`;
  if (stillTied.length > 1) {
    const squares = stillTied.map(({ square }) => square);
    return glue`${mentionAll(squares, 'candidate')} ${score.equal}, so move order settles it: ${byOrder}`;
  }
  return score.wins(
    chosen,
    tied.map((candidate) => scoreOf(position, candidate)),
    problem,
  );
}

import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import { bestFirst } from '../../solvers/search/candidates.ts';
import { candidatesOf, type SearchPosition } from '../../solvers/search/search-position.ts';
import { say } from '../../text/say.ts';
import { listed } from '../../text/words.ts';
import { mention, mentionAll, type Phrase, phrase, sentences } from '../narration.ts';
import { type Choice, choiceAt, plannedCandidates, scoreOf } from './choice.ts';
import { TIE_WORDS } from './tie-words.ts';

export function explainChoice(position: SearchPosition): Phrase {
  const { top } = position;
  const choice = choiceAt(position);
  const failed = plannedCandidates(position).slice(0, top.tried - 1);
  const reason = explainGround(position, choice, failed.length > 0);
  if (failed.length === 0) return reason;
  const squares = failed.map(({ square }) => square);
  return sentences(
    phrase(
      { defaultMessage: 'From {knight}, the search has already tried {failed} without success.' },
      { knight: mention(top.square), failed: mentionAll(squares, 'failed') },
    ),
    reason,
  );
}

function explainGround(position: SearchPosition, choice: Choice, isRetry: boolean): Phrase {
  const { problem, top } = position;
  const { field, tied } = choice;
  const chosen = mention(choice.chosen.square, 'chosen');
  const values = { chosen, isRetry, count: field.length, knight: mention(top.square) };
  switch (choice.ground) {
    case 'supplied':
      return sentences(
        phrase({ defaultMessage: 'The supplied path goes on to {chosen}.' }, { chosen }),
        whatItPassesOver(position, choice),
      );
    case 'forced':
      return sentences(
        phrase(
          { defaultMessage: 'This choice was forced: the knight is sent to {chosen}.' },
          { chosen },
        ),
        whatItPassesOver(position, choice),
      );
    case 'only':
      return isRetry
        ? phrase(
            { defaultMessage: '{chosen} is the only candidate left, so it is tried next.' },
            { chosen },
          )
        : phrase(
            {
              defaultMessage:
                '{chosen} is the only candidate from {knight}, so the knight goes there.',
            },
            { ...values },
          );
    case 'first':
      return phrase(
        {
          defaultMessage:
            '{isRetry, select, true {Of the {count, number} candidates left} other {Of the {count, number} candidates from {knight}}}, {chosen} (move code {code, number}) comes first in the move order, so it is tried next.',
        },
        { ...values, code: choice.chosen.code },
      );
    case 'lottery':
      return phrase(
        {
          defaultMessage:
            '{isRetry, select, true {Of the {count, number} candidates left} other {Of the {count, number} candidates from {knight}}}, {chosen} draws the lowest random number (seed {seed}), so it is tried next.',
        },
        { ...values, seed: String(problem.seed) },
      );
    case 'fewest':
      return phrase(
        {
          defaultMessage:
            '{isRetry, select, true {Of the {count, number} candidates left} other {Of the {count, number} candidates from {knight}}}, {chosen} has the fewest onward moves ({rating, number}), so the knight goes there next.',
        },
        { ...values, rating: choice.chosen.rating },
      );
    case 'tie': {
      const squares = mentionAll(
        tied.map(({ square }) => square),
        'candidate',
      );
      return sentences(
        phrase(
          {
            defaultMessage:
              '{squares} tie with {rating, plural, one {# onward move} other {# onward moves}} each.',
          },
          { squares, rating: choice.chosen.rating },
        ),
        explainTieBreak(position, choice),
      );
    }
  }
}

function whatItPassesOver(position: SearchPosition, { chosen, field }: Choice): Phrase {
  const { problem, matrix, top } = position;
  const untried = candidatesOf(position).filter(({ code }) => field.some((it) => it.code === code));
  const [best] = bestFirst(problem, matrix, top.depth, untried);
  if (best.square === chosen.square)
    return phrase({ defaultMessage: 'The search would have chosen it anyway.' });
  const other = mention(best.square, 'candidate');
  return searchOptionsOf(problem).rates
    ? phrase(
        {
          defaultMessage:
            'Its rating is {rating, number}. The search would have chosen {other}, with rating {otherRating, number}, which now has to wait.',
        },
        { rating: chosen.rating, other, otherRating: best.rating },
      )
    : phrase(
        { defaultMessage: 'The search would have chosen {other}, which now has to wait.' },
        { other },
      );
}

function explainTieBreak(position: SearchPosition, choice: Choice): Phrase {
  const { problem, stages, top } = position;
  const { tied, stillTied } = choice;
  const chosen = mention(choice.chosen.square, 'chosen');
  const codes = listed(stillTied.slice(1).map(({ code }) => String(code)));
  const byOrder = phrase(
    {
      defaultMessage:
        'The move order decides: {chosen} has move code {code, number}, which comes before {codes}.',
    },
    { chosen, code: choice.chosen.code, codes },
  );
  const order = stages[top.stage].order.join('');
  const { orderTable } = searchOptionsOf(problem);
  if (orderTable)
    return sentences(
      say(
        { defaultMessage: 'The method’s table {table} gives the order {order}.' },
        { table: orderTable, order },
      ),
      byOrder,
    );
  const { score, ownOrder } = TIE_WORDS[problem.tie];
  if (!score) return sentences(ownOrder?.here(order), byOrder);
  if (stillTied.length > 1) {
    const squares = stillTied.map(({ square }) => square);
    return sentences(score.equal(mentionAll(squares, 'candidate')), byOrder);
  }
  return score.wins(
    chosen,
    tied.map((candidate) => scoreOf(position, candidate)),
    problem,
  );
}

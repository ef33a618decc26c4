import { area, squareName } from '../../core/board.ts';
import type { Problem } from '../../core/problem.ts';
import { searchOptionsOf } from '../../solvers/search/search-options.ts';
import { codeLines, type Listing, only } from '../listing.ts';
import { randomKeyWords, TIE_WORDS } from './tie-words.ts';

export function pseudoCode(problem: Problem): Listing {
  const { board, closed, prune, backtrack } = problem;
  const start = squareName(board, problem.start);
  const overridden = problem.path.length > 1 || problem.force.length > 0;
  const choose = overridden ? 'the forced one, else the first' : 'the first';
  const supplied = problem.path.length > 1;
  const indent = supplied ? '    ' : '  ';
  const pruning = `
  ${only(supplied, 'unless on the supplied path:')}
${indent}if a free square is cut off: return false  @cutOff
${indent}if two could only be last: return false  @twoEnds
${indent}${only(closed, `if ${start} has no free neighbour: return false  @noWayHome`)}`;
  const tryEach = `
  while some candidate is untried:
    choice ← ${choose} untried  @chooseMin
    if visit(choice, depth + 1): return true
    board[choice] ← 0  @backtrack
  return false`;
  const tryOne = `
  choice ← ${choose} candidate  @chooseMin
  return visit(choice, depth + 1)`;

  const source = `
visit(square, depth):
  board[square] ← depth  @advance
  if depth = ${area(board)}${closed ? ` and square reaches ${start}` : ''}:
    return true  @solved
  candidates ← free squares a move away  @rateMoves
${ordering(problem)}
  if there are none: return false  @deadEnd${prune ? pruning : ''}${backtrack ? tryEach : tryOne}

if not visit(${start}, 1):  @ready
  ${backtrack ? 'report that no tour exists  @exhausted' : 'report that it is stuck  @stuck'}`;
  return { language: 'pseudo', lines: codeLines(source), notShown: [] };
}

function ordering(problem: Problem): string {
  const { rates, draws, orderTable } = searchOptionsOf(problem);
  const { score, ownOrder } = TIE_WORDS[problem.tie];
  const moveOrder = `${orderTable ? `table ${orderTable} =` : 'move order'} ${problem.order.join('')}`;
  const keys = [
    rates && 'fewest onward moves',
    draws ? randomKeyWords(problem) : score?.key(problem),
    ownOrder?.key ?? moveOrder,
  ].filter(Boolean);
  return keys.map((key, index) => `    ${index === 0 ? 'sorted by' : 'then by'} ${key}`).join('\n');
}

import { area, fileName, type Square } from '../../core/board.ts';
import { counted } from '../../text/words.ts';
import {
  type EulerPosition,
  isComplete,
  isFull,
  MOST_RESTARTS,
  type Repair,
  repaired,
} from '../../solvers/euler/euler.ts';
import { exitsFrom, isCircuit, lastOf } from '../../solvers/classical/knight-graph.ts';
import { takenIn } from '../../solvers/classical/rules.ts';
import { mention, type Phrase, glue, type Tone } from '../narration.ts';
import { ifForced, stillExists, narrateImpossible, tourEnding } from '../classical/common-words.ts';
import type { OptionWords, TonedPhrase } from '../classical/classical-definition.ts';

export function leftoverLetter({ leftovers }: EulerPosition, square: Square): string {
  return fileName(leftovers.indexOf(square));
}

function lettered(position: EulerPosition, square: Square, tone: Tone): Phrase {
  const name = mention(square, tone);
  return position.leftovers.includes(square)
    ? glue`${name} (${leftoverLetter(position, square)})`
    : name;
}

export function narrateEuler(position: EulerPosition): TonedPhrase {
  const { problem, path, choice, restarts } = position;
  const end = lastOf(path);
  const left = area(problem.board) - path.length;
  switch (position.state) {
    case 'ready':
      return [
        'plain',
        path.length > 1
          ? glue`The supplied path runs from ${mention(path[0])} to ${mention(end)} and misses ${counted(left, 'square')}. Euler’s method mends a path, and takes no square off it.`
          : glue`The knight stands on ${mention(end)}. Euler’s plan is to walk anyhow until it is stuck, and then to mend the path.`,
      ];
    case 'walk': {
      const free = choice?.options.length;
      const why =
        free === 1 ? 'the only free square in reach' : `one of ${free} free squares in reach`;
      return [
        'chosen',
        glue`${ifForced(position)}${choice?.forced ? 'the' : 'With no rule to follow, the'} knight goes to ${mention(end, 'chosen')}, ${why}. That is visit ${path.length}.`,
      ];
    }
    case 'halt':
      if (isComplete(position))
        return [
          'chosen',
          glue`The knight stops on ${mention(end, 'chosen')}, with no square left over.`,
        ];
      return [
        'failed',
        isFull(position)
          ? glue`Every square is visited, but ${mention(end, 'failed')} is no knight’s move from ${mention(path[0])}. The same reversals can move the end until it is.`
          : glue`The knight is stuck on ${mention(end, 'failed')}, with ${counted(left, 'lettered square')} left over. The path needs a new end, one that touches a letter.`,
      ];
    case 'choose':
      return explainChoice(position, takenIn(choice));
    case 'reverse':
      return ['chosen', explainReversal(position, takenIn(choice))];
    case 'reopen':
      return [
        'chosen',
        glue`The circuit is cut after ${mention(end, 'chosen')} and numbered afresh from ${mention(path[0])}. ${outlook(position)}`,
      ];
    case 'attach':
      return [
        'chosen',
        glue`The leftover square ${lettered(position, end, 'chosen')} joins the path as visit ${path.length}, which leaves ${left === 0 ? 'none' : left}.`,
      ];
    case 'restart':
      return [
        'plain',
        glue`The knight goes back to ${mention(end)} to try another walk. This is restart ${restarts} of at most ${MOST_RESTARTS}.`,
      ];
    case 'solved':
      return [
        'chosen',
        glue`Every square is visited, after ${counted(position.reversals, 'reversal')} and ${counted(restarts, 'restart')}. ${tourEnding(position, path)}`,
      ];
    case 'stuck':
      return [
        'failed',
        glue`The supplied path could not be repaired: no reversals that were tried bring its end beside ${left === 0 ? 'the start' : 'a leftover square'}. ${stillExists(position)}`,
      ];
    case 'gaveUp':
      return [
        'failed',
        glue`No walk could be repaired in ${restarts} restarts. ${stillExists(position)} Try another seed, or the divide method.`,
      ];
    case 'impossible':
      return narrateImpossible(position);
  }
}

function explainChoice(position: EulerPosition, repair: Repair): TonedPhrase {
  const { path, plan, choice } = position;
  const end = mention(lastOf(path));
  const square = mention(repair.square, 'chosen');
  const visit = path.indexOf(repair.square) + 1;
  const after = repaired(path, repair);
  const the = choice?.forced ? `${ifForced(position)}the` : 'The';
  const goal = isFull(position) ? 'the start' : 'a letter';
  switch (repair.kind) {
    case 'step':
      return [
        'candidate',
        glue`${the} end, ${end}, now touches the leftover square ${lettered(position, repair.square, 'chosen')}, so that can be attached.`,
      ];
    case 'tail': {
      const more = (plan?.length ?? 1) - 1;
      const letter = exitsFrom(position.graph, after).at(0);
      const touched =
        letter === undefined ? [goal] : glue`the leftover ${lettered(position, letter, 'plain')}`;
      const why =
        more === 0
          ? glue`, which touches ${touched}`
          : `, ${counted(more, 'reversal')} short of ${goal}`;
      return [
        'candidate',
        glue`${the} end, ${end}, touches ${square}, visit ${visit}. With that as the pivot, reversing all that follows it makes ${mention(lastOf(after), 'candidate')} the end${choice?.forced ? '' : why}.`,
      ];
    }
    case 'head':
      return [
        'candidate',
        glue`${the} first square, ${mention(path[0])}, touches ${square}, visit ${visit}. Reversing all that comes before it makes ${mention(after[0], 'candidate')} the first.`,
      ];
    case 'open':
      return [
        'candidate',
        glue`${the} path is a circuit, so it can be cut anywhere. Cut after ${square}, it will end beside a letter.`,
      ];
    case 'stop':
      return [
        'failed',
        glue`The search finds no reversals of the tail that bring the end from ${end} to beside ${goal}, so the method drops this path.`,
      ];
  }
}

function explainReversal(position: EulerPosition, { kind, square }: Repair): Phrase {
  const { path } = position;
  const index = path.indexOf(square);
  return kind === 'head'
    ? glue`Visits 1 to ${index} are renumbered backwards, so the path now begins on ${mention(path[0], 'chosen')}. ${outlook(position)}`
    : glue`From ${mention(square)} the path now goes to ${mention(path[index + 1])}, and visits ${index + 2} to ${path.length} run backwards, to end on ${mention(lastOf(path), 'chosen')}. ${outlook(position)}`;
}

function outlook({ graph, path }: EulerPosition): string {
  if (isCircuit(graph, path)) return 'The two ends touch: it is a circuit.';
  if (path.length === graph.length) return 'It does not close yet.';
  return exitsFrom(graph, path).length > 0
    ? 'The end touches a letter.'
    : 'The end touches no letter yet.';
}

export function eulerQuestion(position: EulerPosition): Phrase | null {
  if (isComplete(position)) return null;
  const end = mention(lastOf(position.path));
  if (['ready', 'walk', 'attach', 'restart'].includes(position.state))
    return glue`Can the knight go on from ${end}, and if so, where?`;
  return ['halt', 'reverse', 'reopen'].includes(position.state)
    ? glue`The path ends on ${end}. What is the next step in mending it?`
    : null;
}

export function eulerOptions(position: EulerPosition): OptionWords[] {
  const { graph, path, choice, state } = position;
  return (choice?.options ?? []).map((repair) => {
    const square = mention(repair.square);
    if (state === 'walk') return { label: glue`Go to ${square}`, remark: '' };
    if (repair.kind === 'step')
      return { label: glue`Attach ${lettered(position, repair.square, 'plain')}`, remark: '' };
    if (repair.kind === 'stop') return { label: ['Drop this path'], remark: 'no repair found' };
    const after = repaired(path, repair);
    const reached = exitsFrom(graph, after).map((exit) => leftoverLetter(position, exit));
    const gains = [
      ...(isCircuit(graph, after) ? ['closes'] : []),
      ...(reached.length > 0 ? [`touches ${reached.join(', ')}`] : []),
    ];
    const label = {
      tail: glue`Pivot ${square}: ends on ${mention(lastOf(after))}`,
      head: glue`Head at ${square}: begins on ${mention(after[0])}`,
      open: glue`Reopen to end on ${square}`,
    }[repair.kind];
    return { label, remark: (repair.kind === 'open' ? gains.slice(1) : gains).join('; ') };
  });
}

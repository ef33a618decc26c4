import { type Actor, type AnyStateMachine, createActor } from 'xstate';
import {
  accuracy,
  backtrackingPractice,
  drawPredictions,
  freePractice,
  type PracticeEvent,
  type QuestionStage,
  type Scorecard,
  type Task,
  warmUpPractice,
  warnsdorffPractice,
} from '../../../practice/model/index.ts';
import type { Assignment } from './assignment.ts';
import { area } from '../../../../core/board.ts';
import { message } from '../../../../text/say.ts';
import { refusal } from './result-file.ts';

export interface Mark {
  /** Questions that were right first time or, in free play, the most moves made. */
  readonly score: number;
  readonly answered: number;
  readonly card: Scorecard;
}

/** The stages that an assignment scores. */
export function stagesOf({ mode, skip }: Assignment): QuestionStage[] {
  switch (mode) {
    case 'warmup':
      return ['count'];
    case 'warnsdorff':
      return [...(['reach', 'rate'] as const).filter((stage) => !skip.includes(stage)), 'pick'];
    case 'backtracking':
      return ['deadEnd', 'undone', 'next', 'stack'];
    case 'free':
      return [];
  }
}

/** Whether a student may do this. Whatever would shorten the task, or leave it, is barred. */
export function permits({ mode, hints }: Assignment, task: Task, event: PracticeEvent): boolean {
  switch (event.type) {
    case 'AUTO':
    case 'SKIP':
    case 'MIRROR':
    case 'ERASE':
      return false;
    case 'HINT':
      return hints;
    case 'REWIND':
      return mode === 'free' && hints && event.length >= task.path.length;
    case 'SQUARE':
      return (event.square ?? 0) < area(task.problem.board);
    default:
      return true;
  }
}

/** Replays a student's events. Throws an InputError at one that the page would not have taken. */
export function markEvents(
  assignment: Assignment,
  task: Task,
  events: readonly PracticeEvent[],
): Mark {
  const replay = (actor: Actor<AnyStateMachine>): void => {
    for (const [index, event] of events.entries()) {
      if (!permits(assignment, task, event) || !actor.getSnapshot().can(event))
        throw refusal(
          message(
            {
              defaultMessage:
                'This work does not fit the student’s task. Action {number, number} in it could not have been done on the assignment’s page.',
            },
            { number: index + 1 },
          ),
        );
      actor.send(event);
    }
  };

  if (task.mode === 'free') {
    const actor = createActor(freePractice, { input: task }).start();
    let longest = task.path.length;
    actor.subscribe(({ context }) => (longest = Math.max(longest, context.path.length)));
    replay(actor);
    const score = longest - task.path.length;
    return { score, answered: score, card: [] };
  }
  const actor = scoredActor(assignment, task);
  replay(actor);
  const { card } = actor.getSnapshot().context;
  const { right, asked } = accuracy(card);
  return { score: right, answered: asked, card };
}

type ScoredActor =
  | Actor<typeof warmUpPractice>
  | Actor<typeof backtrackingPractice>
  | Actor<typeof warnsdorffPractice>;

function scoredActor({ skip }: Assignment, task: Task): ScoredActor {
  if (task.mode === 'warmup') return createActor(warmUpPractice, { input: task }).start();
  if (task.mode === 'backtracking') {
    const input = drawPredictions(task.problem, task.moves);
    return createActor(backtrackingPractice, { input }).start();
  }
  const actor = createActor(warnsdorffPractice, { input: task }).start();
  actor.send({ type: 'SKIP', reach: skip.includes('reach'), rate: skip.includes('rate') });
  return actor;
}

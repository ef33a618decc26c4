import { describe, expect, it } from 'vitest';
import { parseSquare } from '../../../src/core/fields.ts';
import { type PracticeEvent, replay } from '../../../src/features/practice/model/attempt.ts';
import { backtrackingPractice } from '../../../src/features/practice/model/backtracking-machine.ts';
import {
  momentIndex,
  predictionFeedback,
} from '../../../src/features/practice/model/backtracking-text.ts';
import {
  type Enquiry,
  type Query,
  showsLosingMove,
  waysOn,
} from '../../../src/features/practice/model/enquiry.ts';
import { freePractice } from '../../../src/features/practice/model/free-machine.ts';
import { freeFeedback, freeQuestion } from '../../../src/features/practice/model/free-text.ts';
import { findLosingTie, hasUndoneEnough } from '../../../src/features/practice/model/losing-tie.ts';
import { drawPredictions } from '../../../src/features/practice/model/predictions.ts';
import { assess } from '../../../src/features/practice/model/prospects.ts';
import { ruleFeedback, ruleQuestion } from '../../../src/features/practice/model/rule-text.ts';
import { slipsOf } from '../../../src/features/practice/model/scorecard.ts';
import { helpText, slipPlace } from '../../../src/features/practice/model/summary-text.ts';
import {
  parseTask,
  type Task,
  type TaskFields,
} from '../../../src/features/practice/model/task.ts';
import { warmUpPractice } from '../../../src/features/practice/model/warm-up-machine.ts';
import {
  warmUpFeedback,
  warmUpQuestion,
} from '../../../src/features/practice/model/warm-up-text.ts';
import { warnsdorffPractice } from '../../../src/features/practice/model/warnsdorff-machine.ts';
import { narrationText, phraseText } from '../../../src/methods/narration.ts';

/** A square's name, a number, or any other event. */
type Input = string | number | PracticeEvent;

const [DONE, HINT, UNDO, MIRROR, ERASE] = (
  ['DONE', 'HINT', 'UNDO', 'MIRROR', 'ERASE'] as const
).map((type) => ({ type }));
const RATE_ONLY = { type: 'SKIP', reach: true, rate: false } as const;
const PICK_ONLY = { type: 'SKIP', reach: true, rate: true } as const;
const PLAY_ALL = { type: 'AUTO', moves: 99 } as const;

const eventsOf = ({ problem }: Task, inputs: readonly Input[]) =>
  inputs.map((input): PracticeEvent => {
    if (typeof input === 'number') return { type: 'NUMBER', value: input };
    return typeof input === 'string'
      ? { type: 'SQUARE', square: parseSquare('square', input, problem.board) }
      : input;
  });

describe('Warnsdorff mode', () => {
  function after(fields: TaskFields, ...inputs: Input[]) {
    const task = parseTask(fields);
    const { board } = task.problem;
    const { value, context } = replay(
      warnsdorffPractice,
      task,
      eventsOf(task, inputs),
    ).getSnapshot();
    const { path, failed } = context.position;
    const tie = hasUndoneEnough(value, context) ? findLosingTie(board, path, failed) : null;
    return {
      tie,
      card: context.card,
      places: slipsOf(context.card).map(({ entry, slip }) => slipPlace(board, entry, slip)),
      question: phraseText(board, ruleQuestion(value, context, tie)),
      feedback: narrationText(board, ruleFeedback(value, context)),
    };
  }
  const ON_E4 = { board: '8', path: 'b3,a5,b7,d6,c4,b6,a4,c3,e4', moves: '1' };

  it.each<[Input[], string]>([
    [['e5'], 'Not a knight’s move. The knight cannot reach e5.'],
    [['d6'], 'd6 is a knight’s move away, but it is already on the path.'],
    [['c5', 'f6', 'g5', 'g3', 'f2', DONE], 'The knight can also reach d2. Mark it too.'],
    [['c5', 'f6', 'g5', 'g3', DONE], 'can also reach d2 and f2. Mark them too.'],
    [[RATE_ONLY, 'c5', 3], 'Missed a move. c5 has more moves than that.'],
    [[RATE_ONLY, 'c5', 5], 'one too many. The knight is on e4'],
    [
      [RATE_ONLY, 'c5', 7],
      'Counted a visited square. b7, a4, b3 and e4 are a knight’s move from c5',
    ],
    [[RATE_ONLY, 'c5', 8], 'c5 had 8 moves on the empty board'],
    [[RATE_ONLY, 'c5', 4], 'Right. c5 has 4 onward moves.'],
    [[RATE_ONLY, 'g5', HINT], 'Hint. Imagine the knight'],
    [[RATE_ONLY, 'g5', HINT, HINT], 'Hint. Count the squares with a ring.'],
    [[RATE_ONLY, 'g5', HINT, HINT, HINT], 'The answer. g5 has 5 onward moves.'],
    [[PICK_ONLY, 'f6'], 'f6 has the most onward moves.'],
  ])('answers %j with "%s"', (inputs, words) => {
    expect(after(ON_E4, ...inputs).feedback).toContain(words);
  });

  it('files each mistake under the square that it was about, not the knight’s', () => {
    const { places } = after(
      ON_E4,
      'e5',
      'c5',
      'f6',
      'g5',
      'g3',
      DONE,
      'f2',
      DONE,
      'd2',
      DONE,
      'c5',
      3,
    );
    expect(places).toEqual([
      'e5 (knight on e4)',
      'd2 and f2 (knight on e4)',
      'd2 (knight on e4)',
      'c5 (knight on e4)',
    ]);
  });

  it('sums up a faultless attempt', () => {
    expect(helpText(after({ moves: '1' }, PICK_ONLY, 'b3').card)).toBe(
      'You used no hints. You made no mistakes.',
    );
  });

  it('states a tie rule that is demanded, in the question and after a wrong pick', () => {
    const { question, feedback } = after(
      { board: '8', start: 'c5', tie: 'centre' },
      PICK_ONLY,
      'b7',
    );
    for (const words of [question, feedback]) expect(words).toContain('farthest from the centre');
  });

  it('blames a dead end on the rule, the board or the task’s first moves', () => {
    expect(after({ start: 'a3', moves: 'all' }, PICK_ONLY, PLAY_ALL).feedback).toContain(
      'Your moves were right',
    );
    expect(after({ board: '3', moves: 'all' }, PICK_ONLY, PLAY_ALL).feedback).toContain(
      'That had to happen',
    );
    expect(after({ path: 'a1,b3,c1,a2,c3,d1,e3,c2,d4,b5,a3,c4,a5' }, DONE).feedback).toContain(
      'began with did not follow the rule',
    );
  });

  it('looks for the losing tie only after three undos, and says when there is none', () => {
    const stuck = (...undos: Input[]) =>
      after({ board: '3', moves: 'all' }, PICK_ONLY, PLAY_ALL, ...undos);
    expect(stuck(UNDO, UNDO).tie).toBeNull();
    expect(stuck(UNDO, UNDO, UNDO).tie).toEqual({ kind: 'none' });
    expect(stuck(UNDO, UNDO, UNDO).question).toContain('undoing cannot help');
  });
});

describe('the warm-up', () => {
  it.each<[Input[], string, string]>([
    [[3], 'a5', 'Counted too many. a5 has fewer moves than that.'],
    [['c3', 8], 'd3', 'Right. c3 has 8 moves.'],
    [[2, MIRROR], 'b5', 'That filled in 3 more squares.'],
    [[MIRROR], 'a5', 'Answer another square first'],
  ])('after %j asks about %s, and says "%s"', (inputs, asked, words) => {
    const task = parseTask({ mode: 'warmup' });
    const { board } = task.problem;
    const { context } = replay(warmUpPractice, task, eventsOf(task, inputs)).getSnapshot();
    expect(phraseText(board, warmUpQuestion(context))).toContain(asked);
    expect(narrationText(board, warmUpFeedback(task.problem, context))).toContain(words);
  });
});

describe('backtracking', () => {
  const task = parseTask({ mode: 'backtracking', moves: '20' });
  const prediction = drawPredictions(task.problem, task.moves).find(({ undone }) => undone === 2)!;
  const after = (...inputs: Input[]) => {
    const { value, context } = replay(
      backtrackingPractice,
      [prediction],
      eventsOf(task, inputs),
    ).getSnapshot();
    return {
      depth: prediction.moments[momentIndex(value, prediction)].scene().path.length,
      feedback: narrationText(
        task.problem.board,
        predictionFeedback(task.problem, value, prediction, context.response),
      ),
    };
  };

  it('plays the search only as far as the student has predicted it', () => {
    const answers: Input[] = [
      1,
      2,
      { type: 'SQUARE', square: prediction.next },
      prediction.trueStack,
    ];
    const depths = [0, 1, 2, 3, 4].map(
      (count) => after(...answers.slice(0, count)).depth - prediction.path.length,
    );
    expect(depths).toEqual([0, 0, -2, -2, -1]);
  });

  it.each<[Input[], RegExp]>([
    [[0], /^Wrong about the dead end\. Every square/],
    [[1, 1], /^Undid too few moves\. \w\d has no candidate left/],
    [[1, 3], /^Undid too many moves\. \w\d still has a candidate/],
    [[1, 2], /^Right\. The search undoes 2 moves, which frees \w\d and \w\d\./],
  ])('answers %j with %s', (inputs, words) => {
    expect(after(...inputs).feedback).toMatch(words);
  });
});

describe('free play', () => {
  function after(fields: TaskFields, inputs: Input[], asked: Query | Enquiry | null = null) {
    const task = parseTask({ mode: 'free', ...fields });
    const { board } = task.problem;
    const { value, context } = replay(freePractice, task, eventsOf(task, inputs)).getSnapshot();
    const search = () =>
      [...assess({ board, path: context.path, wholePathOnly: asked === 'finish' })].at(-1)!;
    const enquiry =
      typeof asked === 'string'
        ? { query: asked, prospects: search() }
        : (asked ?? { query: null, prospects: null });
    return {
      enquiry,
      ways: waysOn(value, enquiry),
      question: phraseText(board, freeQuestion(value, context, enquiry)),
      feedback: narrationText(
        board,
        freeFeedback(value, context, enquiry, { mayAsk: true, byTouch: false }),
      ),
    };
  }
  const ON_E2 = { board: '8', path: 'a1,b3,c5,d7,e5,f3,d4,e2' };
  const TO_B1 = ['c3', 'b5', 'a3', 'c2', 'e1', 'd3', 'f2', 'e4', 'd2', 'b1'];

  it.each<[Input[], string]>([
    [['b3', 'c5', 'e5'], 'e5 is not a knight’s move away.'],
    [['b3', 'c5', 'b3'], 'You have already visited b3. It is number 2 on your path.'],
    [['b3', 'c5', 0], 'That move leaves the board.'],
    [[ERASE, 'b1'], 'An impossible start.'],
  ])('answers %j with "%s"', (inputs, words) => {
    expect(after({}, inputs).feedback).toContain(words);
  });

  it.each([
    [0, -1, 'up. Now press ← or →'],
    [0, 1, 'down. Now press ← or →'],
    [-1, 0, 'left. Now press ↑ or ↓'],
    [1, 0, 'right. Now press ↑ or ↓'],
  ] as const)('after the arrow (%i, %i) asks for the other one', (right, down, words) => {
    expect(after({}, [{ type: 'LEG', right, down }]).question).toContain(words);
  });

  it('says whether a tour can be finished, and then offers the next question', () => {
    const [yes, no] = [after(ON_E2, [], 'finish'), after(ON_E2, ['c3'], 'finish')];
    expect([yes.feedback, yes.ways.query]).toEqual([expect.stringMatching(/^Yes\./), 'finish']);
    expect(no.feedback).toMatch(/proved\. g1 has only one free neighbour.*other colour/);
    expect(no.ways.query).toBe('losingMove');
  });

  it('names the losing move, and still offers Euler’s repair', () => {
    expect(after(ON_E2, TO_B1).ways).toEqual({
      query: 'losingMove',
      backTo: null,
      opensInDebugger: true,
      repairs: true,
    });
    const { feedback, ways, enquiry } = after(ON_E2, TO_B1, 'losingMove');
    expect(feedback).toMatch(
      /^Proved: the move to c3 was the mistake\. From e2 .* moving to g1\. Here is what goes wrong after c3\. g1 has/,
    );
    expect(showsLosingMove(enquiry)).toBe(true);
    expect(ways).toEqual({ query: null, backTo: 8, opensInDebugger: false, repairs: true });
  });

  it('claims no proof when the search gave up', () => {
    const fields = { path: 'c3,b1,d2,b3,d4,c2,a1' };
    const prospects = {
      alive: { length: 2, tour: [] },
      dead: { length: 6, flaw: null, positions: 9 },
    };
    const { feedback, enquiry } = after(fields, [], { query: 'losingMove', prospects });
    expect(feedback).toMatch(
      /^The search gave up\. You could still finish a tour from b1, but not from c2\./,
    );
    expect(showsLosingMove(enquiry)).toBe(false);
    expect(
      after(fields, [], { query: 'finish', prospects: { alive: null, dead: null } }).feedback,
    ).toContain('there may still be one');
  });
});

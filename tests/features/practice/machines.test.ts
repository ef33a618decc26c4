import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { backtrackingPractice } from '../../../src/features/practice/model/backtracking-machine.ts';
import { freePractice } from '../../../src/features/practice/model/free-machine.ts';
import { warmUpPractice } from '../../../src/features/practice/model/warm-up-machine.ts';
import { warnsdorffPractice } from '../../../src/features/practice/model/warnsdorff-machine.ts';
import { squareName } from '../../../src/core/board.ts';
import { parseSquare } from '../../../src/core/fields.ts';
import { accuracy } from '../../../src/features/practice/model/scorecard.ts';
import { parseTask, type TaskFields } from '../../../src/features/practice/model/task.ts';
import type { PracticeEvent } from '../../../src/features/practice/model/attempt.ts';
import { solve, trace } from '../../../src/index.ts';
import { drawPredictions } from '../../../src/features/practice/model/predictions.ts';
import { lowestRated } from '../../../src/solvers/search/candidates.ts';
import { findLosingTie } from '../../../src/features/practice/model/losing-tie.ts';
import { SEED } from '../../support/problems.ts';

function byHand(fields: TaskFields, pickOnly = false) {
  const task = parseTask(fields);
  const { board } = task.problem;
  const actor = createActor(warnsdorffPractice, { input: task }).start();
  if (pickOnly) actor.send({ type: 'SKIP', reach: true, rate: true });
  return {
    actor,
    board,
    now: () => ({ state: actor.getSnapshot().value, ...actor.getSnapshot().context }),
    touch: (name: string) =>
      actor.send({ type: 'SQUARE', square: parseSquare('square', name, board) }),
    names: (squares: readonly number[]) => squares.map((square) => squareName(board, square)),
  };
}

describe('Warnsdorff mode', () => {
  it('scores only first answers, and a revealed one not at all', () => {
    const { actor, touch, now } = byHand({ moves: '1' });
    for (const name of ['b3', 'c2']) touch(name);
    actor.send({ type: 'DONE' });
    for (const value of [4, 5]) actor.send({ type: 'NUMBER', value });
    for (let hint = 0; hint < 3; hint++) actor.send({ type: 'HINT' });
    actor.send({ type: 'HINT' });
    touch('b3');
    expect(now().state).toBe('done');
    expect(now().card.map(({ stage, first, hints }) => [stage, first, hints])).toEqual([
      ['reach', 'right', 0],
      ['rate', 'wrong', 0],
      ['rate', 'revealed', 3],
      ['pick', 'right', 1],
    ]);
    expect(accuracy(now().card)).toEqual({ right: 2, asked: 4 });
  });

  // On 8×8 after these moves c5 has 8 neighbours, and b3, a4, b7 and the knight's e4 are visited.
  it.each([
    [3, 'missedMove', ['e6', 'd7', 'a6', 'd3']],
    [5, 'countedOwnSquare', ['e4']],
    [6, 'countedVisited', ['b7', 'a4', 'b3', 'e4']],
    [7, 'countedVisited', ['b7', 'a4', 'b3', 'e4']],
    [8, 'emptyBoardNumber', ['b7', 'a4', 'b3', 'e4']],
  ])('takes a rating of %i for the slip %s', (value, kind, culprits) => {
    const { actor, touch, now, names } = byHand({ board: '8', path: 'b3,a5,b7,d6,c4,b6,a4,c3,e4' });
    actor.send({ type: 'SKIP', reach: true, rate: false });
    touch('c5');
    actor.send({ type: 'NUMBER', value });
    const [slip] = now().card[0].slips;
    expect([slip.kind, names(slip.culprits)]).toEqual([kind, culprits]);
  });

  it.each([
    [{}, 'a4', undefined],
    [{}, 'e4', 'tookMaximum'],
    [{}, 'd7', 'notMinimum'],
    [{}, 'c6', 'notAMove'],
    [{ tie: 'order' }, 'a6', 'wrongTie'],
    [{ tie: 'order' }, 'b7', undefined],
    [{ tie: 'centre' }, 'b7', 'wrongTie'],
    [{ tie: 'centre' }, 'a6', undefined],
  ])('from c5 with %j judges %s', (fields, name, kind) => {
    const { touch, now, names } = byHand({ board: '8', start: 'c5', ...fields }, true);
    touch(name);
    expect(now().card[0].slips[0]?.kind).toBe(kind);
    expect(names(now().position.path)).toEqual(kind ? ['c5'] : ['c5', name]);
  });

  it('plays for the student just as the search does, and scores none of it', () => {
    const { actor, now, names } = byHand({ board: '8', start: 'c5', tie: 'centre' });
    actor.send({ type: 'AUTO', moves: 99 });
    expect(names(now().position.path)).toEqual(solve({ start: 'c5', tie: 'centre' }).path);
    expect([now().state, now().card]).toEqual(['done', []]);
  });

  it('finds the tie at d3 that loses 8×8 from c5', () => {
    const { actor, now, board, names } = byHand({ board: '8', start: 'c5' }, true);
    actor.send({ type: 'AUTO', moves: 99 });
    const { path, failed } = now().position;
    expect(findLosingTie(board, path, failed)).toEqual({
      kind: 'found',
      length: 54,
      lost: [path[54]],
    });
    expect(names(path.slice(53, 55))).toEqual(['d3', 'b2']);
  });

  it('on 5×5 never sticks from a corner, sticks half the time from a3, and always finds the way out', () => {
    const stuckShare = (start: string) => {
      const choices = fc.sample(fc.array(fc.nat(), { minLength: 200, maxLength: 200 }), {
        seed: SEED,
        numRuns: 200,
      });
      const stuck = choices.filter((picks) => {
        const { actor, now, board } = byHand({ start, moves: 'all' }, true);
        let undone = 0;
        for (const pick of picks) {
          const { state, position } = now();
          const tied = lowestRated(position.untried);
          if (state === 'pick')
            actor.send({ type: 'SQUARE', square: tied[pick % tied.length].square });
          expect(now().undos).toBeLessThanOrEqual(3);
          if (state !== 'deadEnd') continue;
          undone++;
          if (actor.getSnapshot().can({ type: 'UNDO' })) {
            actor.send({ type: 'UNDO' });

            continue;
          }
          const tie = findLosingTie(board, position.path, position.failed);
          if (tie.kind === 'found')
            actor.send({ type: 'REWIND', length: tie.length, lost: [...tie.lost] });
        }
        expect([now().state, now().position.path.length]).toEqual(['done', 25]);
        expect(now().card.flatMap(({ slips }) => slips)).toEqual([]);
        return undone > 0;
      });
      return stuck.length / choices.length;
    };
    expect(stuckShare('a1')).toBe(0);
    expect(Math.abs(stuckShare('a3') - 0.5)).toBeLessThan(0.1);
  });
});

describe('the warm-up', () => {
  it('fills 8×8 from ten answers by symmetry', () => {
    const actor = createActor(warmUpPractice, {
      input: parseTask({ mode: 'warmup', board: '8' }),
    }).start();
    for (const value of [2, 3, 4, 4, 4, 6, 6, 8, 8, 8]) {
      expect(actor.getSnapshot().value).toBe('count');
      actor.send({ type: 'NUMBER', value });
      actor.send({ type: 'MIRROR' });
    }
    expect(actor.getSnapshot().value).toBe('done');
    expect(accuracy(actor.getSnapshot().context.card)).toEqual({ right: 10, asked: 10 });
  });
});

describe('backtracking exercises', () => {
  const draw = (fields: TaskFields) => {
    const task = parseTask({ mode: 'backtracking', ...fields });
    return drawPredictions(task.problem, task.moves);
  };

  it.each(['4x3', '4', '5', '6x5', '7x3', '8'])(
    'on %s are half dead ends of one to four frames, as the search has them',
    (board) => {
      for (const seed of ['1', '2', '3']) {
        const predictions = draw({ board, seed, moves: '10' });
        expect(predictions.filter(({ undone }) => undone === 0)).toHaveLength(5);
        for (const { moments, undone, next, stacks, trueStack } of predictions) {
          const [{ problem, step, depth }] = moments;
          const start = squareName(problem.board, problem.start);
          const steps = [
            ...trace({ board, start, method: 'plain', from: step + 1, to: step + 12 }),
          ];
          const move = steps.find(({ state }) => state === 'advance')!;
          expect([move.square, move.depth]).toEqual([
            squareName(problem.board, next),
            depth + 1 - undone,
          ]);
          expect(undone).toBeLessThanOrEqual(4);
          expect(stacks[trueStack]).toHaveLength(move.depth);
          expect(new Set(stacks.map(String)).size).toBe(stacks.length);
        }
      }
    },
  );

  it('never change for a seed, since stored attempts depend on them', () => {
    const steps = (seed: string) =>
      draw({ seed }).map(({ moments, trueStack }) => `${moments[0].step}/${trueStack}`);
    expect(steps('1').join(' ')).toMatchInlineSnapshot(`"22036/2 22183/1 15150/1 14353/2 11928/3"`);
    expect(steps('2')).not.toEqual(steps('1'));
  });

  it('are none on a board that never backtracks', () => {
    expect(draw({ board: '2' })).toEqual([]);
  });

  it('tell too few frames from too many', () => {
    const prediction = draw({ moves: '20' }).find(({ undone }) => undone === 2)!;
    const actor = createActor(backtrackingPractice, { input: [prediction] }).start();
    for (const value of [0, 1, 1, 3, 2]) actor.send({ type: 'NUMBER', value });
    const { value, context } = actor.getSnapshot();
    expect(value).toBe('next');
    expect(
      context.card.flatMap(({ slips }) => slips.map(({ kind, culprits }) => [kind, culprits])),
    ).toEqual([
      ['misjudgedDeadEnd', []],
      ['undidTooFew', [prediction.path.at(-2)]],
      ['undidTooMany', [prediction.path.at(-3)]],
    ]);
  });
});

describe('any stream of events', () => {
  const sign = fc.constantFrom(-1, 0, 1);
  const events = fc.array(
    fc.oneof<fc.Arbitrary<PracticeEvent>[]>(
      fc.record({ type: fc.constant('SQUARE'), square: fc.option(fc.nat(19)) }),
      fc.record({ type: fc.constantFrom('NUMBER'), value: fc.nat(9) }),
      fc.record({ type: fc.constant('LEG'), right: sign, down: sign }),
      fc.record({ type: fc.constant('SKIP'), reach: fc.boolean(), rate: fc.boolean() }),
      fc.record({ type: fc.constant('AUTO'), moves: fc.nat(9) }),
      fc.record({ type: fc.constant('REWIND'), length: fc.nat(20), lost: fc.array(fc.nat(19)) }),
      fc.record({
        type: fc.constantFrom('DONE', 'HINT', 'HINT', 'UNDO', 'REDO', 'ERASE', 'RESTART', 'CANCEL'),
      }),
    ),
    { minLength: 50, maxLength: 200 },
  );

  it('leaves each machine running, on a legal path', () => {
    const task = parseTask({ board: '5x4', moves: 'all' });
    const predictions = drawPredictions(
      parseTask({ mode: 'backtracking', board: '5x4' }).problem,
      3,
    );
    fc.assert(
      fc.property(events, (stream) => {
        const rule = createActor(warnsdorffPractice, { input: task }).start();
        const free = createActor(freePractice, { input: task }).start();
        const others = [
          createActor(warmUpPractice, { input: task }).start(),
          createActor(backtrackingPractice, { input: predictions }).start(),
        ];
        for (const actor of [rule, free, ...others]) {
          for (const event of stream) actor.send(event);
          expect(actor.getSnapshot().status).toBe('active');
        }
        for (const path of [
          rule.getSnapshot().context.position.path,
          free.getSnapshot().context.path,
        ]) {
          const names = path.map((square) => squareName(task.problem.board, square)).join();
          expect(parseTask({ board: '5x4', path: names }).problem.path).toEqual(path);
        }
      }),
      { seed: SEED, numRuns: 100 },
    );
  });
});

import { FlipHorizontal2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathLink } from '../../../platform/address/links.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { questionOf, type WarmUpContext, warmUpPractice } from '../model/warm-up-machine.ts';
import { allSquares, area, type Square } from '../../../core/board.ts';
import { neighbours } from '../../../core/moves.ts';
import { entryFor } from '../model/scorecard.ts';
import { counted } from '../../../text/words.ts';
import { mention, type Narration, glue } from '../../../methods/narration.ts';
import { pathScene } from '../../../methods/path-scene.ts';
import { accessibilityOf } from '../../../solvers/accessibility.ts';
import { Rings } from '../../../ui/board/annotations.tsx';
import type { SquareMark } from '../../../ui/board/square-marks.ts';
import { HintButton, KeyedButton, NumberPad } from './answer-controls.tsx';
import { Exercise } from './exercise.tsx';
import { type ModeProps, offersHints } from './mode.ts';
import { Options, StartOver } from './options.tsx';
import { SHORTCUTS } from './practice-actions.ts';
import { SlipMarks } from './slip-marks.tsx';
import { explainSlip, KNIGHTS_MOVE } from '../model/slip-text.ts';
import { Score, Summary } from './summary.tsx';
import { useAttempt } from './use-attempt.ts';

export function WarmUpMode(mode: ModeProps): ReactNode {
  const { task, assigned, changeTask } = mode;
  const { board } = task.problem;
  const { snapshot, send, startOver } = useAttempt(mode, warmUpPractice, task);
  const { value: state, context } = snapshot;
  const { matrix, blank, card, response } = context;
  const asked = blank.at(0);
  const hints = asked === undefined ? 0 : entryFor(card, questionOf(context)).hints;

  const marks = new Map<Square, SquareMark>();
  for (const square of allSquares(board))
    marks.set(square, { kind: 'waiting', number: accessibilityOf(matrix, square) });
  for (const square of blank)
    marks.set(square, { kind: square === asked ? 'asked' : 'empty', number: null });
  const overlay =
    response?.kind === 'slip' ? (
      <SlipMarks board={board} stage="count" slip={response.slip} />
    ) : (
      asked !== undefined &&
      hints >= 2 && <Rings board={board} squares={neighbours(board, asked)} tone="counted" />
    );

  const answers =
    state === 'done' ? (
      (assigned?.handIn ?? (
        <>
          <Button variant="primary" onClick={() => changeTask({ mode: 'warnsdorff' })}>
            On to Warnsdorff’s rule
          </Button>
          <StartOver onStartOver={startOver} />
        </>
      ))
    ) : (
      <>
        <NumberPad from={0} to={8} send={send} />
        {offersHints(mode) && <HintButton used={hints} send={send} />}
        {!assigned && (
          <KeyedButton
            action={SHORTCUTS.mirror}
            on={send}
            icon={<FlipHorizontal2 aria-hidden="true" />}
          />
        )}
      </>
    );

  return (
    <Exercise
      state={state}
      board={{
        scene: pathScene(board, [], matrix),
        marks,
        showRatings: false,
        home: asked,
        children: overlay,
        onPick: (square) => send({ type: 'SQUARE', square }),
      }}
      progress={
        <>
          <b>
            {area(board) - blank.length} of {area(board)} filled
          </b>
          <Score card={card} />
        </>
      }
      question={
        asked === undefined
          ? glue`That is the accessibility matrix.`
          : glue`On an empty board, how many moves has a knight on ${mention(asked, 'chosen')}?`
      }
      answers={answers}
      feedback={feedback(context)}
    >
      {state === 'done' && (
        <Summary
          board={board}
          card={card}
          stages={['count']}
          linkTo={({ path }) => pathLink(board, path, { stepsOn: 1 })}
        />
      )}
      <Options mode={mode}>{state !== 'done' && <StartOver onStartOver={startOver} />}</Options>
    </Exercise>
  );
}

function feedback({ matrix: { board }, response }: WarmUpContext): Narration {
  switch (response?.kind) {
    case undefined:
      return {
        title: 'Accessibility',
        tone: 'plain',
        phrase: glue`A square’s accessibility is how many squares a knight can reach from it. Fill them in, in any order.`,
      };
    case 'slip':
      return explainSlip(board, 'count', response.slip);
    case 'hint':
      return {
        title: 'Hint',
        tone: 'candidate',
        phrase:
          response.level === 1
            ? glue`${KNIGHTS_MOVE} Of its 8 moves, which stay on the board?`
            : glue`Count the ringed squares.`,
      };
    case 'mirrored':
      return {
        title: 'Symmetry',
        tone: 'plain',
        phrase: glue`A square has as many moves as its mirror images. That filled ${counted(response.count, 'more square')}.`,
      };
    case 'right':
    case 'revealed': {
      const phrase = glue`${mention(response.squares[0], 'candidate')} has ${counted(response.value ?? 0, 'move')}.`;
      return response.kind === 'right'
        ? { title: 'Right', tone: 'chosen', phrase }
        : { title: 'The answer', tone: 'plain', phrase };
    }
  }
}

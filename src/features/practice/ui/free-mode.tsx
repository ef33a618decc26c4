import type { ReactNode } from 'react';
import { pathLink, repairLink } from '../../../platform/address/links.ts';
import { ActionButton } from '../../../ui/actions/action-button.tsx';
import { useKeys } from '../../../ui/actions/use-keys.ts';
import { Button, ButtonLink } from '../../../ui/controls/button.tsx';
import { type FreeContext, freePractice } from '../model/free-machine.ts';
import { area } from '../../../core/board.ts';
import { isKnightMove } from '../../../core/moves.ts';
import { counted } from '../../../text/words.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import { mention, type Narration, type Phrase, glue } from '../../../methods/narration.ts';
import { ExportMenu } from '../../../ui/controls/export-menu.tsx';
import { useMedia } from '../../../ui/hooks/use-media.ts';
import { Exercise } from './exercise.tsx';
import { freeBoard, showsLosingMove } from './free-board.tsx';
import { type ModeProps, offersHints } from './mode.ts';
import { AidSwitch, Options, OptionsRow } from './options.tsx';
import { canFinishText, losingMoveText } from '../model/prospects-text.ts';
import { KNIGHTS_MOVE } from '../model/slip-text.ts';
import { numbersAction, PRACTICE_ACTIONS } from './practice-actions.ts';
import { useAttempt } from './use-attempt.ts';
import { type Enquiry, useProspects } from './use-prospects.ts';
import styles from './free-mode.module.css';

type FreeState = 'changed' | 'placing' | 'moving' | 'aiming' | 'stuck' | 'toured';

export function FreeMode(mode: ModeProps): ReactNode {
  const { task, aids, assigned } = mode;
  const { board } = task.problem;
  const { snapshot, send } = useAttempt(mode, freePractice, task);
  const { value: state, context } = snapshot;
  const { path } = context;
  const enquiry = useProspects(board, path);
  const { query, prospects, ask } = enquiry;
  const frozen = showsLosingMove(enquiry);
  const byTouch = useMedia('(pointer: coarse)');

  const { undo, redo, leg, cancel } = PRACTICE_ACTIONS;
  useKeys([undo, { ...undo, keys: ['Backspace'], repeats: true }, redo], send);
  useKeys(
    [numbersAction(0, 7), ...(state === 'placing' ? [] : [leg])],
    (event) => !frozen && send(event),
  );
  useKeys([cancel], (event) => {
    send(event);
    ask(null);
  });
  // The board is showing an earlier position, so a click there only brings the present one back.
  const moveTo = (square: number | null): void =>
    frozen ? ask(null) : send({ type: 'SQUARE', square });

  const isLost = state === 'stuck' || prospects?.dead != null;
  const alive = query === 'losingMove' ? prospects?.alive : null;
  const answers = (
    <>
      {(['UNDO', 'REDO', 'RESTART', 'ERASE'] as const).map((type) => {
        if (assigned?.permits({ type }) === false) return null;
        const action = TOOLS[type];
        return (
          <ActionButton
            key={type}
            action={action}
            on={() => send}
            className={styles.tool}
            data-tool
            unavailable={!snapshot.can({ type })}
          >
            <span>{action.label}</span>
          </ActionButton>
        );
      })}
      <span className={styles.lineBreak} />
      {query !== null && !prospects && <Button onClick={() => ask(null)}>Cancel</Button>}
      {state === 'toured' && assigned?.handIn}
      {offersHints(mode) &&
        state !== 'placing' &&
        state !== 'toured' &&
        (query === null || (prospects && query === 'finish')) && (
          <Button
            variant={isLost ? 'primary' : undefined}
            onClick={() => ask(isLost ? 'losingMove' : 'finish')}
          >
            {isLost ? 'Which move doomed me?' : 'Can I still finish?'}
          </Button>
        )}
      {alive && (
        <Button
          variant="primary"
          onClick={() => send({ type: 'REWIND', length: alive.length, lost: [] })}
        >
          Go back to visit {alive.length}
        </Button>
      )}
      {frozen && <Button onClick={() => ask(null)}>Show my path</Button>}
      {state !== 'placing' && !frozen && !assigned && (
        <ButtonLink
          title="Opens the debugger on your path"
          href={pathLink(board, path, { prune: '1' })}
        >
          {state === 'toured' ? 'Open in the debugger' : 'Finish from here'}
        </ButtonLink>
      )}
      {state === 'stuck' && !frozen && !assigned && (
        <ButtonLink title="Opens Euler’s method on your path" href={repairLink(board, path)}>
          Repair it like Euler
        </ButtonLink>
      )}
    </>
  );

  return (
    <Exercise
      state={state}
      board={{
        ...freeBoard(context, aids, enquiry),
        arrows: state === 'placing' ? 'page' : 'none',
        onPick: moveTo,
        onDrop: frozen ? undefined : moveTo,
      }}
      progress={
        <b>
          {path.length} of {counted(area(board), 'square')}
        </b>
      }
      question={frozen ? glue`This is where the tour was lost.` : prompt(state, context)}
      answers={answers}
      feedback={feedback(state, context, enquiry, offersHints(mode), byTouch)}
    >
      <Options mode={mode}>
        <OptionsRow>
          <AidSwitch mode={mode} aid="legal">
            Show legal moves
          </AidSwitch>
          <AidSwitch mode={mode} aid="ratings">
            Show ratings
          </AidSwitch>
          <AidSwitch mode={mode} aid="heatmap">
            Show heatmap
          </AidSwitch>
          <AidSwitch mode={mode} aid="codes">
            Show move codes
          </AidSwitch>
          {path.length > 1 && <ExportMenu board={board} path={path} />}
        </OptionsRow>
      </Options>
    </Exercise>
  );
}

const TOOLS = {
  UNDO: PRACTICE_ACTIONS.undo,
  REDO: PRACTICE_ACTIONS.redo,
  RESTART: PRACTICE_ACTIONS.restart,
  ERASE: PRACTICE_ACTIONS.erase,
};

function prompt(state: FreeState, { path, task, leg }: FreeContext): Phrase {
  const knight = mention(path[path.length - 1]);
  if (state === 'placing') return glue`Put the knight on any square.`;
  if (state === 'toured') return glue`You found a tour.`;
  if (state === 'stuck')
    return glue`Stuck on ${knight}, with ${counted(area(task.problem.board) - path.length, 'square')} left.`;
  if (!leg) return glue`Visit every square once. The knight is on ${knight}.`;
  const way = leg.right === 0 ? (leg.down < 0 ? 'up' : 'down') : leg.right < 0 ? 'left' : 'right';
  return glue`Two squares ${way}, then one ${leg.right === 0 ? 'left or right' : 'up or down'}. Esc cancels.`;
}

function feedback(
  state: FreeState,
  { path, task, refusal }: FreeContext,
  { query, prospects }: Enquiry,
  mayAsk: boolean,
  byTouch: boolean,
): Narration {
  const { problem } = task;
  if (query !== null && !prospects)
    return { title: 'Searching', tone: 'plain', phrase: glue`This takes a few seconds at most.` };
  if (prospects && (query === 'losingMove' || !refusal))
    return (query === 'losingMove' ? losingMoveText : canFinishText)(problem, path, prospects);
  if (refusal) {
    const phrase =
      refusal.kind === 'offBoard'
        ? glue`That leaves the board.`
        : refusal.kind === 'visited'
          ? glue`${mention(refusal.square, 'failed')} is already visit ${path.indexOf(refusal.square) + 1}.`
          : glue`${mention(refusal.square, 'failed')} is not a knight’s move away. ${KNIGHTS_MOVE}`;
    return { title: 'Not allowed', tone: 'failed', phrase };
  }
  if (state === 'toured') {
    const closes = isKnightMove(problem.board, path[path.length - 1], path[0]);
    const phrase = closes
      ? glue`It is closed, too: one more move would bring the knight home.`
      : glue`Every square is visited exactly once.`;
    return { title: 'A tour', tone: 'chosen', phrase };
  }
  // The page warns of the task's own start; after erasing, the knight may begin elsewhere.
  const impossible =
    path.length > 0 && path[0] !== problem.start && whyImpossible({ ...problem, start: path[0] });
  if (impossible) return { title: 'An impossible start', tone: 'failed', phrase: [impossible] };
  if (state === 'stuck')
    return {
      title: 'Dead end',
      tone: 'failed',
      phrase: glue`The mistake was often made long before. ${mayAsk ? 'Ask which move it was' : 'Undo, and try another way'}.`,
    };
  return {
    title: 'Free play',
    tone: 'plain',
    phrase: byTouch
      ? glue`Tap a square, or drag the knight to it.`
      : glue`Click a square, drag the knight, type a move code from 0 to 7, or press two arrow keys: the long leg, then the short.`,
  };
}

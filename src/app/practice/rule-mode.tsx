import { Check, Undo2 } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import {
  mayUndo,
  MOST_UNDOS,
  questionOf,
  type RuleContext,
  warnsdorffPractice,
} from '../../../machines/practice-warnsdorff.ts';
import { area, type Square } from '../../core/board.ts';
import { entryFor } from '../../core/scorecard.ts';
import { parseTask, printTask } from '../../core/task.ts';
import type { PracticeEvent } from '../../formats/attempt.ts';
import { findLosingTie } from '../../solvers/losing-tie.ts';
import { Checkbox } from '../../views/controls/checkbox.tsx';
import { Select } from '../../views/controls/select.tsx';
import { debuggerAddress, pathText, printAddress } from './address.ts';
import { HintButton, KeyedButton, NumberPad } from './answer-controls.tsx';
import { Exercise } from './exercise.tsx';
import type { ModeProps } from './mode.ts';
import { AidSwitch, Options, StartOver } from './options.tsx';
import { ruleBoard } from './rule-board.tsx';
import { ruleFeedback, ruleQuestion, type RuleState } from './rule-text.ts';
import { Score, Summary } from './summary.tsx';
import { useAttempt } from './use-attempt.ts';

const STAGES = [
  ['reach', 'Mark'],
  ['rate', 'Rate'],
  ['pick', 'Pick'],
] as const;
const TIES = [
  ['any', 'any is right'],
  ['order', 'move order'],
  ['centre', 'far from centre'],
  ['pohl', 'Pohl’s look-ahead'],
] as const;

export function RuleMode(mode: ModeProps): ReactNode {
  const { task, aids } = mode;
  const { board } = task.problem;
  const dropping: PracticeEvent[] = [
    { type: 'SKIP', reach: aids.skip.includes('reach'), rate: aids.skip.includes('rate') },
  ];
  const { snapshot, send, startOver } = useAttempt(
    task,
    warnsdorffPractice,
    task,
    aids.skip.length > 0 ? dropping : [],
  );
  const { value: state, context } = snapshot;
  const { position, card, response, undos } = context;

  const stage = STAGES.find(([name]) => name === state)?.[0];
  const hints = stage ? entryFor(card, questionOf(context, stage)).hints : 0;
  const undoneEnough =
    state === 'deadEnd' ? !mayUndo(context) : response?.kind === 'undone' && undos >= MOST_UNDOS;
  const losingTie = useMemo(
    () => (undoneEnough ? findLosingTie(board, position.path, position.failed) : null),
    [undoneEnough, board, position],
  );

  const taskAt = (path: readonly Square[], moves: string): string => {
    const next = parseTask({ ...printTask(task), path: pathText(board, path), moves });
    return printAddress({ task: next, aids });
  };
  const onPick = (square: Square): void => {
    send(
      state === 'deadEnd' && square === position.path.at(-2)
        ? { type: 'UNDO' }
        : { type: 'SQUARE', square },
    );
  };

  const answers = (
    <>
      {state === 'reach' && (
        <KeyedButton letter="A" primary onPress={() => send({ type: 'DONE' })}>
          <Check aria-hidden="true" />
          That’s all
        </KeyedButton>
      )}
      {state === 'rate' && (
        <NumberPad from={0} to={8} onNumber={(value) => send({ type: 'NUMBER', value })} />
      )}
      {state === 'deadEnd' && mayUndo(context) && (
        <KeyedButton letter="U" primary onPress={() => send({ type: 'UNDO' })}>
          <Undo2 aria-hidden="true" />
          Undo
        </KeyedButton>
      )}
      {losingTie?.kind === 'found' && (
        <KeyedButton
          letter="T"
          primary
          onPress={() =>
            send({ type: 'REWIND', length: losingTie.length, lost: [...losingTie.lost] })
          }
        >
          Back to the tie that lost it
        </KeyedButton>
      )}
      {state === 'deadEnd' && losingTie && losingTie.kind !== 'found' && (
        <a className="button" href={debuggerAddress(board, position.path, '')}>
          Watch it backtrack in the debugger
        </a>
      )}
      {stage && <HintButton used={hints} onHint={() => send({ type: 'HINT' })} />}
      {stage && position.untried.length > 0 && (
        <span className="play-for-me">
          <KeyedButton letter="M" onPress={() => send({ type: 'AUTO', moves: 1 })}>
            Play one for me
          </KeyedButton>
          <button
            type="button"
            className="button"
            aria-label="Play five for me"
            onClick={() => send({ type: 'AUTO', moves: 5 })}
          >
            five
          </button>
        </span>
      )}
      {state === 'done' && position.path.length < area(board) && (
        <a className="button primary" href={taskAt(position.path, String(task.moves))}>
          Carry on from here
        </a>
      )}
      {state === 'done' && <StartOver onStartOver={startOver} />}
    </>
  );

  return (
    <Exercise
      state={state}
      board={{ ...ruleBoard(state, context, aids, hints), onPick }}
      progress={<Progress state={state} context={context} />}
      question={ruleQuestion(state, context, losingTie)}
      answers={answers}
      feedback={ruleFeedback(state, context)}
    >
      {state === 'done' && (
        <Summary
          board={board}
          card={card}
          stages={STAGES.map(([name]) => name)}
          linkTo={({ path }) => taskAt(path, '1')}
        />
      )}
      <Options>
        <RuleOptions mode={mode} skip={context.skip} send={send} />
        {state !== 'done' && <StartOver onStartOver={startOver} />}
      </Options>
    </Exercise>
  );
}

function Progress({ state, context }: { state: RuleState; context: RuleContext }): ReactNode {
  const { task, picks, position, skip, card } = context;
  const dropped: Partial<Record<string, boolean>> = skip;
  return (
    <>
      <b>
        {Number.isFinite(task.moves)
          ? `Move ${state === 'done' ? picks : picks + 1} of ${task.moves}`
          : `Visit ${position.path.length} of ${area(task.problem.board)}`}
      </b>
      <ol className="stages">
        {STAGES.map(([name, label], index) => (
          <li
            key={name}
            aria-current={name === state ? 'step' : undefined}
            data-dropped={dropped[name] || undefined}
          >
            {index + 1} {label}
          </li>
        ))}
      </ol>
      <Score card={card} />
    </>
  );
}

interface OptionsProps {
  readonly mode: ModeProps;
  readonly skip: RuleContext['skip'];
  readonly send: (event: PracticeEvent) => void;
}

function RuleOptions({ mode, skip, send }: OptionsProps): ReactNode {
  const { moves = 'all', tie = 'any' } = printTask(mode.task);
  const lengths = [...new Set(['1', '3', '5', '10', '20', moves, 'all'])].toSorted(
    (a, b) => (Number(a) || 999) - (Number(b) || 999),
  );
  const drop = (change: Partial<RuleContext['skip']>): void => {
    const next = { ...skip, ...change };
    send({ type: 'SKIP', ...next });
    mode.setAids({ skip: (['reach', 'rate'] as const).filter((stage) => next[stage]) });
  };
  return (
    <>
      <div className="option-row">
        <label className="field">
          Length
          <Select
            value={moves}
            options={lengths.map((length) => [
              length,
              length === 'all' ? 'the whole tour' : `${length} move${length === '1' ? '' : 's'}`,
            ])}
            onChange={(length) => mode.changeTask({ moves: length })}
          />
        </label>
        <label className="field">
          Ties
          <Select<string>
            value={tie}
            options={TIES}
            onChange={(rule) => mode.changeTask({ tie: rule })}
          />
        </label>
      </div>
      <div className="option-row">
        <Checkbox checked={!skip.reach} onChange={(asked) => drop({ reach: !asked })}>
          I mark the squares
        </Checkbox>
        <Checkbox checked={!skip.rate} onChange={(asked) => drop({ rate: !asked })}>
          I rate them
        </Checkbox>
        {skip.rate && (
          <AidSwitch mode={mode} aid="ratings">
            Show ratings
          </AidSwitch>
        )}
        <AidSwitch mode={mode} aid="heatmap">
          Show heatmap
        </AidSwitch>
      </div>
    </>
  );
}

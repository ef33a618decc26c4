import { ArrowLeft, ArrowRight, Pause, Play, Shuffle } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Problem } from '../../../../core/problem.ts';
import { unforced } from '../../../../methods/classical/common-words.ts';
import { runLink } from '../../../../platform/address/links.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { problemIn, withOverlays } from '../../model/drawing.ts';
import type { Moment } from '../../../../methods/method.ts';
import { momentsOf } from '../../../../methods/trace.ts';
import { IconButton } from '../../../../ui/controls/icon-button.tsx';
import { NarrationView } from '../../../../ui/panels/narration-view.tsx';
import { Card } from './card.tsx';
import { LessonBoard } from './lesson-board.tsx';
import { Linked } from './linked.tsx';
import { RunPanels } from './run-panels.tsx';
import { usePlaying } from './use-playing.ts';
import { methodOf } from '../../../../methods/registry.ts';

interface Props {
  readonly title: string;
  readonly problem: string;
  readonly from?: string;
  readonly to?: string;
  /** The step shown first, or `end`. */
  readonly at?: string;
  /** The states on which it stops, separated by spaces, if not all. */
  readonly only?: string;
  readonly panels?: string;
  readonly overlay?: string;
  /** Offers another run, with the next seed. */
  readonly seeds?: boolean;
  readonly children?: ReactNode;
}

// Every step is kept. A longer run belongs in the debugger.
const MOST_STEPS = 1000;
const WHOLE_PLAY_MS = 20_000;

function momentsFor(problem: Problem, from: number, to: number, only?: string): Moment[] {
  const states = only?.split(' ');
  const all = [...momentsOf(problem, from, Math.min(to, from + MOST_STEPS))];
  if (all.length === 0) throw new Error(`The run ends before step ${from}.`);
  return all.filter(
    ({ state }, index) =>
      !states || index === 0 || index === all.length - 1 || states.includes(state),
  );
}

/** A stretch of a method's run, stepped by its own machine. */
export function Run(props: Props): ReactNode {
  const { title, problem: query, from = '0', to, at = from, only, panels, overlay, seeds } = props;
  const [reseeded, setReseeded] = useState(0);
  const moments = useMemo(() => {
    const problem = problemIn(query);
    const seeded = { ...problem, seed: problem.seed + reseeded };
    return momentsFor(seeded, Number(from), Number(to ?? Infinity), only);
  }, [query, from, to, only, reseeded]);
  const [step, setStep] = useState(at === 'end' ? Infinity : Number(at));
  const [playing, setPlaying] = useState(false);
  const last = moments.length - 1;
  const index = Math.max(
    0,
    moments.findLastIndex((moment) => moment.step <= step),
  );
  const moment = moments[index];
  const { problem } = moment;
  const scene = useMemo(() => withOverlays(moment.scene(), overlay), [moment, overlay]);
  const told = moment.narration();
  const narration = { ...told, phrase: unforced(told.phrase) };
  const showRatings = methodOf(problem).rates;

  const seek = (target: number): void => {
    setPlaying(false);
    setStep(target);
  };
  usePlaying(playing, Math.min(1200, Math.max(200, WHOLE_PLAY_MS / moments.length)), () => {
    setStep(moments[Math.min(last, index + 1)].step);
    if (index + 1 >= last) setPlaying(false);
  });
  const toggle = (): void => {
    if (index === last) setStep(0);
    setPlaying(!playing);
  };

  const footer = (
    <>
      <IconButton
        icon={ArrowLeft}
        label="Step back"
        unavailable={index === 0}
        onClick={() => seek(moments[index - 1].step)}
      />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        variant="primary"
        onClick={toggle}
      />
      <IconButton
        icon={ArrowRight}
        label="Step on"
        unavailable={index === last}
        onClick={() => seek(moments[index + 1].step)}
      />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`Step ${moment.step}`}
        max={last}
        value={index}
        onChange={({ target }) => seek(moments[target.valueAsNumber].step)}
      />
      <span className="run-step">Step {moment.step}</span>
      {seeds && (
        <Button
          onClick={() => {
            setReseeded(reseeded + 1);
            seek(Infinity);
          }}
        >
          <Shuffle aria-hidden="true" /> Another
        </Button>
      )}
      <a href={runLink(problem, moment.step)}>Open in the debugger</a>
    </>
  );
  const figure = (
    <Card
      kind="Watch"
      title={title}
      footer={footer}
      board={<LessonBoard scene={scene} showRatings={showRatings} />}
    >
      <NarrationView board={problem.board} narration={narration} silent={playing} />
      {panels && (
        <RunPanels
          names={panels}
          moment={moment}
          scene={scene}
          showRatings={showRatings}
          lastStep={moments[last].step}
          onSeek={seek}
        />
      )}
    </Card>
  );
  return (
    <Linked board={problem.board} figure={figure} step={moment.step} onSeek={seek}>
      {props.children}
    </Linked>
  );
}

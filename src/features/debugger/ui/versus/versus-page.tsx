import { Presentation } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { needsSquareBoard } from '../../../../methods/problems.ts';
import type { Direction } from '../../../../timeline/player-machine.ts';
import type { ProblemFields } from '../../../../core/problem.ts';
import { whyImpossible } from '../../../../methods/impossibility.ts';
import { setFullScreen } from '../../../../platform/full-screen.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import { Notices } from '../../../../ui/controls/notices.tsx';
import { PointingContext, usePointingRoot } from '../../../../ui/pointing.ts';
import { BoardField, StartField } from '../problem-fields.tsx';
import { playerKeys, useShortcuts } from '../use-shortcuts.ts';
import { type Help, HelpDialog } from '../../../../ui/frame/help-dialog.tsx';
import { strideCommand } from '../../model/demonstration.ts';
import { clickerKeys, useProjector } from '../present/use-projector.ts';
import { SiteHeader } from '../../../../ui/frame/site-header.tsx';
import { changeSides } from './edit-sides.ts';
import { PartingLine, partingStep, useParting } from './parting-line.tsx';
import { Side } from './side.tsx';
import { useVersus } from './use-versus.ts';
import { VersusTransport } from './versus-transport.tsx';
import './versus-page.css';

const HELP: Help = {
  keys: [
    [['→', 'PgDn'], 'One stride on'],
    [['←', 'PgUp'], 'One stride back'],
    [['Space'], 'Play or pause; with Shift, in reverse'],
    [['Home', 'End'], 'First step, last step'],
    [['D'], 'Next dead end of either run; with Shift, the one before'],
    [['−', '+'], 'Slower, faster'],
    [['P'], 'Present, or stop presenting'],
    [['?'], 'This help'],
  ],
  terms: [
    ['In step', 'Both runs are at the same step. One that has ended waits for the other.'],
    [
      'Parting',
      'The first step at which their states or choices differ. A stride always stops there.',
    ],
  ],
};

/** Two configurations on one board, in step. */
export function VersusPage(): ReactNode {
  const versus = useVersus();
  const { view, pair, message } = versus;
  const { problems, present } = view;
  const parting = useParting(versus);
  const [pointing, pointingHandlers] = usePointingRoot();
  const [showsHelp, setShowsHelp] = useState(false);

  const click = (direction: Direction): void => {
    const partsAt = partingStep(parting);
    const isAhead = partsAt !== undefined && (partsAt - pair.step) * direction > 0;
    if (!versus.journey)
      versus.go(strideCommand(view.stride, direction, isAhead ? partsAt : undefined));
  };
  const togglePresent = (): void => {
    versus.open({ ...view, present: !present });
    setFullScreen(!present);
  };
  const [back, on] = [(): void => click(-1), (): void => click(1)];
  useProjector(present);
  useShortcuts({
    ...playerKeys(versus, view.speed),
    ...(present
      ? clickerKeys(back, on)
      : { PageUp: back, ArrowLeft: back, PageDown: on, ArrowRight: on }),
    D: (direction) => versus.go({ type: 'deadEnd', direction }),
    P: togglePresent,
    '?': () => setShowsHelp(true),
  });

  const change = (fields: ProblemFields): boolean => changeSides(versus, null, fields);
  // The board's fields follow the side that is harder to please.
  const problem = problems.find(needsSquareBoard) ?? problems[0];
  const obstacles = new Set(problems.map((each) => whyImpossible(each)));
  return (
    <PointingContext value={pointing}>
      {!present && <SiteHeader page="versus" onHelp={() => setShowsHelp(true)} />}
      <main
        className="versus"
        data-step={pair.step}
        data-present={present || undefined}
        {...pointingHandlers}
      >
        <div className="versus-top">
          {present ? (
            <h1 className="visually-hidden">Side by side</h1>
          ) : (
            <div className="problem-bar" role="group" aria-label="Problem">
              <h2>Side by side</h2>
              <BoardField problem={problem} change={change} guarded={versus.guarded} />
              <StartField problem={problem} change={change} />
            </div>
          )}
          <PartingLine versus={versus} parting={parting} />
          {!present && (
            <Button title="Present (P)" onClick={togglePresent}>
              <Presentation aria-hidden="true" />
              Present
            </Button>
          )}
        </div>
        <Notices>
          {message && (
            <Notice kind={message.kind} onDismiss={() => versus.tell(null)}>
              {message.text}
            </Notice>
          )}
          {[...obstacles].map(
            (reason) =>
              reason && (
                <Notice key={reason} kind="warning">
                  {reason}
                </Notice>
              ),
          )}
        </Notices>
        <div className="sides">
          <Side versus={versus} side={0} />
          <Side versus={versus} side={1} />
        </div>
        <VersusTransport
          versus={versus}
          parting={parting}
          onClick={click}
          onLeave={togglePresent}
        />
      </main>
      {showsHelp && <HelpDialog {...HELP} onClose={() => setShowsHelp(false)} />}
    </PointingContext>
  );
}

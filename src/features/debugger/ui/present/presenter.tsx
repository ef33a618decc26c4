import { Bookmark, CircleHelp, MessageCircleQuestionMark, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Direction } from '../../../../timeline/player-machine.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Checkbox } from '../../../../ui/controls/checkbox.tsx';
import { IconButton } from '../../../../ui/controls/icon-button.tsx';
import { Popover } from '../../../../ui/controls/popover.tsx';
import { Select } from '../../../../ui/controls/select.tsx';
import { type DialogName, Dialogs } from '../dialogs.tsx';
import { DEBUGGER_HELP } from '../help.ts';
import type { Session } from '../use-session.ts';
import { debuggerKeys, useShortcuts } from '../use-shortcuts.ts';
import type { Help } from '../../../../ui/frame/help-dialog.tsx';
import { panelChoices, STRIDE_CHOICES } from './choices.ts';
import { ClickButtons } from './click-buttons.tsx';
import { ProjectorTools } from './projector-tools.tsx';
import { Slide, useAudienceView } from './slide.tsx';
import { useDemonstration } from './use-demonstration.ts';
import { clickerKeys, useProjector } from './use-projector.ts';

const USUAL_PANELS = 2;

const HELP: Help = {
  terms: DEBUGGER_HELP.terms,
  keys: [
    [['→', 'PgDn'], 'One click on, or show the answer'],
    [['←', 'PgUp'], 'One click back'],
    [['Shift'], 'With those: to the next or the previous bookmark'],
    [['Home'], 'Back to the beginning'],
    [['Space'], 'Play or pause'],
    [['−', '+'], 'Slower, faster'],
    [['A'], 'Ask the class, or stop asking'],
    [['M'], 'Bookmarks'],
    [['F', 'F5'], 'Full screen'],
    [['P'], 'Stop presenting'],
    [['?'], 'This help'],
  ],
};

/** The debugger for a projector and a clicker. */
export function Presenter(props: { session: Session }): ReactNode {
  const demonstration = useDemonstration(props.session, USUAL_PANELS);
  const { session, stride, asks, panels, click, toBookmark, toggleAsking } = demonstration;
  const { view, timeline } = session;
  const seen = useAudienceView(demonstration);
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const openDialog = (name: DialogName): void => {
    session.send({ type: 'PAUSE' });
    setDialog(name);
  };
  const leave = (): void =>
    session.open({ ...view, presentation: { ...view.presentation, layout: 'debugger' } });
  const key = (direction: Direction) => (shift: Direction) =>
    shift < 0 ? toBookmark(direction) : click(direction);

  useProjector(true);
  useShortcuts({
    ...debuggerKeys(props.session, null),
    ...clickerKeys(key(-1), key(1)),
    // Some clickers send B to blank the screen, and breakpoints cannot be seen here.
    B: undefined,
    Home: demonstration.restart,
    ' ': demonstration.togglePlay,
    A: toggleAsking,
    M: () => openDialog('bookmarks'),
    P: leave,
    '?': () => openDialog('help'),
  });

  const strides = STRIDE_CHOICES.filter(
    ([id]) => id !== 'bookmark' || id === stride || view.presentation.bookmarks.length > 0,
  );
  return (
    <>
      <Slide demonstration={demonstration} seen={seen}>
        <ClickButtons demonstration={demonstration} />
        <div className="stage-tools">
          <Select
            aria-label="Stride"
            title="How far one click goes"
            value={stride}
            options={strides}
            onChange={(value) => session.setPresentation({ stride: value })}
          />
          <Button
            title="Hide each answer until the next click (A)"
            aria-pressed={asks}
            onClick={toggleAsking}
          >
            <MessageCircleQuestionMark aria-hidden="true" />
            Ask the class
          </Button>
          <Popover label="Panels">
            {() => (
              <div className="panel-choice">
                {panelChoices(timeline.source.method.panels).map(([id, name]) => (
                  <Checkbox
                    key={id}
                    checked={panels.includes(id)}
                    onChange={(on) =>
                      demonstration.showPanels(
                        on ? [...panels, id] : panels.filter((other) => other !== id),
                      )
                    }
                  >
                    {name}
                  </Checkbox>
                ))}
              </div>
            )}
          </Popover>
          <IconButton
            icon={Bookmark}
            label="Bookmarks"
            keys="M"
            onClick={() => openDialog('bookmarks')}
          />
          <IconButton icon={Share2} label="Share" onClick={() => openDialog('share')} />
          <IconButton icon={CircleHelp} label="Help" keys="?" onClick={() => openDialog('help')} />
          <ProjectorTools onLeave={leave} />
        </div>
      </Slide>
      {dialog && (
        <Dialogs
          {...seen}
          session={session}
          open={dialog}
          help={HELP}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}

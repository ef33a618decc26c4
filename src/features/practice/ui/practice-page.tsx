import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { boardName, squareName } from '../../../core/board.ts';
import { attempt, InputError } from '../../../core/input-error.ts';
import { LIMITS } from '../../../core/limits.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Notices } from '../../../ui/controls/notices.tsx';
import { parseTask, printTask, type Task, type TaskFields, taskKey } from '../model/task.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import {
  onAddressChange,
  pushAddress,
  replaceAddress,
} from '../../../platform/address/address-bar.ts';
import { Contained } from '../../../ui/controls/contained.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { useCharacterKey } from '../../../ui/hooks/use-character-key.ts';
import { HelpDialog } from '../../../ui/frame/help-dialog.tsx';
import { usesPointer } from '../../../platform/pointer-focus.ts';
import { BoardSetUp } from '../../../ui/set-up/board-set-up.tsx';
import { SiteHeader } from '../../../ui/frame/site-header.tsx';
import { StorageNotices } from '../../../ui/frame/storage-notices.tsx';
import { type Aids, defaultAids, type PracticeView, printAddress, readAddress } from './address.ts';
import { PRACTICE_HELP } from './help.ts';
import { MODES } from './modes.ts';
import { MoreOptions } from './options.tsx';

function opened(task: Task): PracticeView {
  return { task, aids: defaultAids(task) };
}

/** Another mode on the same board and start. */
function inMode(task: Task, mode: string): PracticeView {
  const { board, start } = printTask(task);
  return opened(parseTask({ mode, board, start }));
}

export function PracticePage({ moreOptions }: { moreOptions: ReactNode }): ReactNode {
  const [{ view, errors }, setState] = useState(() => {
    const read = readAddress(location.hash);
    return { view: read.view ?? opened(parseTask({})), errors: read.errors };
  });
  const [dialog, setDialog] = useState<'help' | 'setUp' | null>(null);
  const onHelp = useCallback(() => setDialog('help'), []);
  const onSetUp = useCallback(() => setDialog('setUp'), []);
  useCharacterKey(/^\?$/, onHelp);
  useEffect(() => {
    return onAddressChange((hash) => {
      const read = readAddress(hash);
      setState((old) => ({ view: read.view ?? old.view, errors: read.errors }));
    });
  }, []);

  const { task, aids } = view;
  const { board, start } = task.problem;
  // A new task is a new exercise, so the option that was being worked by keyboard is made afresh.
  const refocus = useRef<string | null>(null);
  useEffect(() => {
    if (refocus.current) document.getElementsByName(refocus.current).item(0)?.focus();
    refocus.current = null;
  }, [task]);

  const setAids = (change: Partial<Aids>): void => {
    const next = { task, aids: { ...aids, ...change } };
    replaceAddress(printAddress(next));
    setState({ view: next, errors: [] });
  };
  const changeTask = (change: TaskFields): boolean => {
    const changed = attempt(() => parseTask({ ...printTask(task), ...change }));
    if (changed instanceof InputError) {
      setState({ view, errors: [changed.message] });
      return false;
    }
    const next = changed.mode === task.mode ? { task: changed, aids } : opened(changed);
    refocus.current = usesPointer() ? null : (document.activeElement?.getAttribute('name') ?? null);
    pushAddress(printAddress(next));
    setState({ view: next, errors: [] });
    return true;
  };

  const [, Mode] = MODES[task.mode];
  const impossible =
    (task.mode === 'warnsdorff' || task.mode === 'free') && whyImpossible(task.problem);
  return (
    <div className="practice" data-mode={task.mode}>
      <SiteHeader page="practice" onHelp={onHelp} onSetUp={onSetUp} />
      <div className="practice-bar">
        <nav className="modes" aria-label="Modes">
          {Object.entries(MODES).map(([name, [label]]) => (
            <a
              key={name}
              href={printAddress(name === task.mode ? view : inMode(task, name))}
              aria-current={name === task.mode ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <Button className="task-board" title="Change the board or the start" onClick={onSetUp}>
          {boardName(board)}
          {task.mode !== 'warmup' && ` from ${squareName(board, start)}`}
        </Button>
      </div>
      <Notices>
        <StorageNotices />
        {errors.length > 0 && (
          <Notice kind="error" onDismiss={() => setState({ view, errors: [] })}>
            {errors.join(' ')}
          </Notice>
        )}
        {impossible && <Notice kind="warning">{impossible} You can still practise on it.</Notice>}
      </Notices>
      <Contained key={taskKey(task)}>
        <MoreOptions value={moreOptions}>
          <Mode {...view} setAids={setAids} changeTask={changeTask} />
        </MoreOptions>
      </Contained>
      {dialog === 'help' && <HelpDialog {...PRACTICE_HELP} onClose={() => setDialog(null)} />}
      {dialog === 'setUp' && (
        <BoardSetUp
          board={board}
          start={start}
          longestSide={LIMITS.practiceSide}
          onApply={(fields) => changeTask({ ...fields, path: undefined })}
          onClose={() => setDialog(null)}
        />
      )}
    </div>
  );
}

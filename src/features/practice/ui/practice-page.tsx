import { type ReactNode, useCallback, useEffect, useRef, useState } from 'react';
import { boardName, squareName } from '../../../core/board.ts';
import { LIMITS } from '../../../core/limits.ts';
import { useAddress } from '../../../platform/address/use-address.ts';
import { classes } from '../../../ui/classes.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Notices } from '../../../ui/controls/notices.tsx';
import { parseTask, printTask, type Task, type TaskFields, taskKey } from '../model/task.ts';
import { whyImpossible } from '../../../methods/impossibility.ts';
import { Contained } from '../../../ui/controls/contained.tsx';
import { Notice } from '../../../ui/controls/notice.tsx';
import { usesPointer } from '../../../platform/pointer-focus.ts';
import { BoardSetUp } from '../../../ui/set-up/board-set-up.tsx';
import { SiteHeader } from '../../../ui/frame/site-header.tsx';
import { StorageNotices } from '../../../ui/frame/storage-notices.tsx';
import { type Aids, defaultAids, PRACTICE_ADDRESS, type PracticeView } from './practice-address.ts';
import { PRACTICE_HELP } from './practice-actions.ts';
import { MODES } from './modes.ts';
import { MoreOptions } from './options.tsx';
import shared from '../../../ui/shared.module.css';
import styles from './practice-page.module.css';

function opened(task: Task): PracticeView {
  return { task, aids: defaultAids(task) };
}

/** Another mode on the same board and start. */
function inMode(task: Task, mode: string): PracticeView {
  const { board, start } = printTask(task);
  return opened(parseTask({ mode, board, start }));
}

export function PracticePage({ moreOptions }: { moreOptions: ReactNode }): ReactNode {
  const { view, errors, open, replace, report } = useAddress(PRACTICE_ADDRESS);
  const [setsUp, setSetsUp] = useState(false);
  const onSetUp = useCallback(() => setSetsUp(true), []);

  const { task, aids } = view;
  const { board, start } = task.problem;
  // A new task is a new exercise, so the option that was being worked by keyboard is made afresh.
  const refocus = useRef<string | null>(null);
  useEffect(() => {
    if (refocus.current) document.getElementsByName(refocus.current).item(0)?.focus();
    refocus.current = null;
  }, [task]);

  const setAids = (change: Partial<Aids>): void => replace({ task, aids: { ...aids, ...change } });
  const changeTask = (change: TaskFields): boolean =>
    open(() => {
      const changed = parseTask({ ...printTask(task), ...change });
      refocus.current = usesPointer()
        ? null
        : (document.activeElement?.getAttribute('name') ?? null);
      return changed.mode === task.mode ? { task: changed, aids } : opened(changed);
    });

  const [, Mode] = MODES[task.mode];
  const impossible =
    (task.mode === 'warnsdorff' || task.mode === 'free') && whyImpossible(task.problem);
  return (
    <div className={classes(shared.page, styles.practice)} data-mode={task.mode}>
      <SiteHeader page="practice" help={PRACTICE_HELP} onSetUp={onSetUp} />
      <div className={styles.practiceBar}>
        <nav className={styles.modes} aria-label="Modes">
          {Object.entries(MODES).map(([name, [label]]) => (
            <a
              key={name}
              href={PRACTICE_ADDRESS.link(name === task.mode ? view : inMode(task, name))}
              aria-current={name === task.mode ? 'page' : undefined}
            >
              {label}
            </a>
          ))}
        </nav>
        <Button
          className={styles.taskBoard}
          title="Change the board or the start"
          onClick={onSetUp}
        >
          {boardName(board)}
          {task.mode !== 'warmup' && ` from ${squareName(board, start)}`}
        </Button>
      </div>
      <Notices>
        <StorageNotices work="progress" />
        {errors.length > 0 && (
          <Notice kind="error" onDismiss={() => report()}>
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
      {setsUp && (
        <BoardSetUp
          board={board}
          start={start}
          longestSide={LIMITS.practiceSide}
          onApply={(fields) => changeTask({ ...fields, path: undefined })}
          onClose={() => setSetsUp(false)}
        />
      )}
    </div>
  );
}

import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Direction } from '../../../../timeline/player-machine.ts';
import { formatNumber } from '../../../../text/words.ts';
import { classes } from '../../../../ui/classes.ts';
import { LinkButton } from '../../../../ui/controls/button.tsx';
import { Checkbox } from '../../../../ui/controls/checkbox.tsx';
import { IconButton } from '../../../../ui/controls/icon-button.tsx';
import { Select } from '../../../../ui/controls/select.tsx';
import type { Bookmark } from '../../model/presentation.ts';
import { panelChoices, STRIDE_CHOICES } from './choices.ts';
import { describeProblem } from '../../../../methods/problems.ts';
import { methodOf } from '../../../../methods/registry.ts';
import shared from '../../../../ui/shared.module.css';
import styles from './bookmark-row.module.css';

interface Props {
  readonly bookmark: Bookmark;
  readonly index: number;
  readonly count: number;
  /** The name of the control that is to take the focus. */
  readonly focusOn: string | null;
  readonly onChange: (change: Partial<Bookmark>) => void;
  readonly onMove: (by: Direction) => void;
  readonly onRemove: () => void;
  readonly onGo: () => void;
}

/** About as much as a projector can show beside a board. */
const LONGEST_CAPTION = 200;

export function BookmarkRow(props: Props): ReactNode {
  const { bookmark, index, count, focusOn, onChange, onMove, onRemove, onGo } = props;
  const { problem, step, caption, stride, ask, show } = bookmark;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (focusOn) row.current?.querySelector<HTMLElement>(`[name="${focusOn}"]`)?.focus();
  }, [focusOn]);

  const panels = panelChoices(methodOf(problem).panels);
  const shows = new Map<string, Bookmark['show']>([
    ['usual panels', null],
    ['board alone', []],
    ...panels.map(([id, name]) => [name, [id]] as const),
  ]);
  const showing =
    [...shows].find(([, ids]) => ids?.join() === show?.join())?.[0] ?? 'its own panels';
  shows.set(showing, show);

  return (
    <li ref={row} className={styles.bookmark}>
      <fieldset aria-label={`Bookmark ${index + 1}`}>
        <b className={styles.bookmarkNumber}>{index + 1}</b>
        <input
          type="text"
          name="caption"
          aria-label="Caption"
          placeholder="Caption"
          autoComplete="off"
          dir="auto"
          maxLength={LONGEST_CAPTION}
          value={caption}
          onChange={({ target }) => onChange({ caption: target.value })}
        />
        <span className={styles.bookmarkOrder}>
          <IconButton
            icon={ArrowUp}
            name="up"
            label="Move earlier"
            unavailable={index === 0}
            onClick={() => onMove(-1)}
          />
          <IconButton
            icon={ArrowDown}
            name="down"
            label="Move later"
            unavailable={index === count - 1}
            onClick={() => onMove(1)}
          />
          <IconButton icon={Trash2} label="Remove" onClick={onRemove} />
        </span>
        <div className={classes(shared.row, styles.bookmarkSettings)}>
          <LinkButton variant="muted" className={styles.place} title="Go there" onClick={onGo}>
            {describeProblem(problem)}, step {formatNumber(step)}
          </LinkButton>
          <Select
            aria-label="Stride"
            title="How far each click goes from here"
            value={stride}
            options={STRIDE_CHOICES}
            onChange={(value) => onChange({ stride: value })}
          />
          <Select
            aria-label="Panels"
            value={showing}
            options={Array.from(shows.keys(), (name) => [name, name])}
            onChange={(name) => onChange({ show: shows.get(name) })}
          />
          <Checkbox checked={ask === true} onChange={(on) => onChange({ ask: on || null })}>
            Ask the class
          </Checkbox>
          <Checkbox checked={ask === false} onChange={(on) => onChange({ ask: on ? false : null })}>
            Stop asking here
          </Checkbox>
        </div>
      </fieldset>
    </li>
  );
}

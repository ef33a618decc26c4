import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { type Board, boardName, type Square, squareName } from '../../core/board.ts';
import { parseSide, parseSquare, parseWhole } from '../../core/fields.ts';
import { attempt, InputError } from '../../core/input-error.ts';
import {
  BOARD_THEMES,
  DEFAULT_LOOK,
  type Look,
  savedLook,
  SQUARE_PIXELS,
} from '../../platform/storage/look.ts';
import { BoardView, isLarge } from '../board/board-view.tsx';
import { Button } from '../controls/button.tsx';
import { Contained } from '../controls/contained.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { StackedField } from '../controls/field.tsx';
import { Notice } from '../controls/notice.tsx';
import { Select } from '../controls/select.tsx';
import { LocalLook, useLook } from '../hooks/use-look.ts';
import { ImagePicker } from './image-picker.tsx';
import { previewScene } from './preview-scene.ts';
import styles from './board-set-up.module.css';

interface Props {
  readonly board: Board;
  readonly start: Square;
  readonly longestSide: number;
  /** Called only if the board or the start was changed. */
  readonly onApply: (fields: { board: string; start: string }) => void;
  readonly onClose: () => void;
}

type Typed = Readonly<Record<'columns' | 'rows' | 'start' | 'pixels', string>>;

const THEMES = BOARD_THEMES.map(
  (theme) => [theme, theme[0].toUpperCase() + theme.slice(1)] as const,
);
const FIRST_SQUARES = [
  ['dark', 'Dark'],
  ['light', 'Light'],
] as const;
const SIZINGS = [
  ['fit', 'Fit'],
  ['pixels', 'In pixels'],
] as const;
const IMAGES = [
  ['lightImage', 'Light squares'],
  ['darkImage', 'Dark squares'],
  ['knightImage', 'Knight'],
] as const;
const FIRST_PIXELS = 60;

function parseTyped(
  typed: Typed,
  fits: boolean,
  longestSide: number,
): { board: Board; start: Square; squareSize: number | null } {
  const board = {
    cols: parseSide('columns', typed.columns, longestSide),
    rows: parseSide('rows', typed.rows, longestSide),
  };
  const { least, most } = SQUARE_PIXELS;
  const squareSize = fits ? null : parseWhole('square size', typed.pixels, least, most);
  return { board, start: parseSquare('start', typed.start, board), squareSize };
}

/** Nothing changes until Apply. Meanwhile the preview shows the last settings that made sense. */
export function BoardSetUp({ board, start, longestSide, onApply, onClose }: Props): ReactNode {
  const saved = useLook();
  const [look, setLook] = useState(saved);
  const [fits, setFits] = useState(saved.squareSize === null);
  const [typed, setTyped] = useState<Typed>({
    columns: String(board.cols),
    rows: String(board.rows),
    start: squareName(board, start),
    pixels: String(saved.squareSize ?? FIRST_PIXELS),
  });
  const [imageError, setImageError] = useState<string | null>(null);

  const parsed = useMemo(
    () => attempt(() => parseTyped(typed, fits, longestSide)),
    [typed, fits, longestSide],
  );
  const error = parsed instanceof InputError ? parsed.message : null;
  const [good, setGood] = useState({ board, start, squareSize: saved.squareSize });
  if (!(parsed instanceof InputError) && parsed !== good) setGood(parsed);
  const scene = useMemo(() => previewScene(good.board, good.start), [good]);
  const draft = useMemo(() => ({ ...look, squareSize: good.squareSize }), [look, good]);

  const change = (part: Partial<Look>): void => setLook((old) => ({ ...old, ...part }));
  const input = (field: keyof Typed, label: string): ReactNode => (
    <StackedField className={styles.field}>
      {label}
      <input
        type="text"
        inputMode={field === 'start' ? 'text' : 'numeric'}
        autoCapitalize="off"
        value={typed[field]}
        onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
      />
    </StackedField>
  );
  const apply = (event: FormEvent): void => {
    event.preventDefault();
    if (JSON.stringify(draft) !== JSON.stringify(saved)) savedLook.save(draft);
    if (boardName(good.board) !== boardName(board) || good.start !== start) {
      onApply({
        board: `${good.board.cols}x${good.board.rows}`,
        start: squareName(good.board, good.start),
      });
    }
    onClose();
  };

  return (
    <Dialog title="Board set-up" onClose={onClose}>
      <form className={styles.boardSetUp} onSubmit={apply}>
        <div className={styles.setUpPreview} role="group" aria-label="Preview">
          <LocalLook value={draft}>
            <Contained>
              <BoardView
                key={boardName(good.board)}
                scene={scene}
                showRatings
                glides={false}
                onPick={(square) => setTyped({ ...typed, start: squareName(good.board, square) })}
              />
            </Contained>
          </LocalLook>
        </div>
        <div className={styles.setUpFields}>
          {input('columns', 'Columns')}
          {input('rows', 'Rows')}
          {input('start', 'Knight’s square')}
          <StackedField className={styles.field}>
            Theme
            <Select value={look.theme} options={THEMES} onChange={(theme) => change({ theme })} />
          </StackedField>
          <StackedField className={styles.field}>
            Colour of a1
            <Select
              value={look.firstSquare}
              options={FIRST_SQUARES}
              onChange={(firstSquare) => change({ firstSquare })}
            />
          </StackedField>
          <StackedField className={styles.field}>
            Square size
            <Select
              value={fits ? 'fit' : 'pixels'}
              options={SIZINGS}
              onChange={(sizing) => setFits(sizing === 'fit')}
            />
          </StackedField>
          {!fits && input('pixels', 'Pixels a square')}
          {!fits && (
            <small className={styles.pixelsNote}>A board past 20 a side zooms instead.</small>
          )}
          <fieldset>
            <legend>
              Your own images <small>up to 5 MB each</small>
            </legend>
            {IMAGES.map(([field, label]) => (
              <ImagePicker
                key={field}
                label={label}
                image={look[field]}
                whole={field === 'knightImage'}
                onError={setImageError}
                onChange={(image) => change({ [field]: image })}
              />
            ))}
            {isLarge(good.board) && (
              <small>On a board this large, images show once you zoom in.</small>
            )}
          </fieldset>
        </div>
        {(error ?? imageError) && (
          <Notice kind="error" className={styles.error}>
            {error ?? imageError}
          </Notice>
        )}
        <footer className={styles.footer}>
          <Button
            onClick={() => {
              setLook(DEFAULT_LOOK);
              setFits(true);
            }}
          >
            Default look
          </Button>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={error !== null}>
            Apply
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

import { type FormEvent, type ReactNode, useMemo, useState } from 'react';
import { boardName, squareName } from '../../core/board.ts';
import { parseWhole } from '../../core/fields.ts';
import { attempt, InputError } from '../../core/input-error.ts';
import {
  BOARD_THEMES,
  DEFAULT_LOOK,
  type Look,
  savedLook,
  SQUARE_PIXELS,
} from '../../platform/storage/look.ts';
import { say } from '../../text/say.ts';
import { BoardView, isLarge } from '../board/board-view.tsx';
import { Button } from '../controls/button.tsx';
import { Contained } from '../controls/contained.tsx';
import { Dialog } from '../controls/dialog.tsx';
import { StackedField } from '../controls/field.tsx';
import { Notice } from '../controls/notice.tsx';
import { Select } from '../controls/select.tsx';
import { LocalLook, useLook } from '../hooks/use-look.ts';
import { rich } from '../rich.tsx';
import { sameData } from '../same-data.ts';
import { ImagePicker } from './image-picker.tsx';
import { previewScene } from './preview-scene.ts';
import { type BoardRules, parseTypedBoard, type TypedBoard } from './typed-board.ts';
import styles from './board-set-up.module.css';

interface Props extends BoardRules {
  /** Called only if the board or the start was changed. */
  readonly onApply: (fields: { board: string; start: string }) => void;
  readonly onClose: () => void;
}

interface Typed extends TypedBoard {
  readonly pixels: string;
}

const THEME_NAMES: Readonly<Record<Look['theme'], string>> = {
  sand: say({ defaultMessage: 'Sand' }),
  stone: say({ defaultMessage: 'Stone' }),
  sea: say({ defaultMessage: 'Sea' }),
  plain: say({ defaultMessage: 'Plain', description: 'A board with no colours' }),
};
const THEMES = BOARD_THEMES.map((theme) => [theme, THEME_NAMES[theme]] as const);
const FIRST_SQUARES = [
  ['dark', say({ defaultMessage: 'Dark' })],
  ['light', say({ defaultMessage: 'Light' })],
] as const;
const SIZINGS = [
  ['fit', say({ defaultMessage: 'Automatic' })],
  ['pixels', say({ defaultMessage: 'In pixels' })],
] as const;
const IMAGES = [
  ['lightImage', say({ defaultMessage: 'Light squares' })],
  ['darkImage', say({ defaultMessage: 'Dark squares' })],
  ['knightImage', say({ defaultMessage: 'Knight' })],
] as const;
const FIRST_PIXELS = 60;

function parseSquareSize(text: string): number {
  return parseWhole(
    'square size',
    text,
    SQUARE_PIXELS.least,
    SQUARE_PIXELS.most,
    say({ defaultMessage: 'Side in pixels' }),
  );
}

/** Nothing changes until Apply. Meanwhile the preview shows the last settings that made sense. */
export function BoardSetUp({ onApply, onClose, ...page }: Props): ReactNode {
  const { board, start } = page;
  const saved = useLook();
  const [look, setLook] = useState(saved);
  const [fits, setFits] = useState(saved.squareSize === null);
  const [typed, setTyped] = useState<Typed>({
    columns: String(board.cols),
    rows: String(board.rows),
    start: null,
    pixels: String(saved.squareSize ?? FIRST_PIXELS),
  });
  const [imageError, setImageError] = useState<string | null>(null);

  const parsed = attempt(() => ({
    ...parseTypedBoard(typed, page),
    squareSize: fits ? null : parseSquareSize(typed.pixels),
  }));
  const error = parsed instanceof InputError ? parsed.message : null;
  const [good, setGood] = useState({ board, start, squareSize: saved.squareSize });
  if (!(parsed instanceof InputError) && !sameData(parsed, good)) setGood(parsed);
  const startName = squareName(good.board, good.start);
  const startMoves = typed.start === null && startName !== squareName(board, start);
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
        value={typed[field] ?? startName}
        onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
      />
    </StackedField>
  );
  const apply = (event: FormEvent): void => {
    event.preventDefault();
    if (!sameData(draft, saved)) savedLook.save(draft);
    if (boardName(good.board) !== boardName(board) || good.start !== start) {
      onApply({
        board: `${good.board.cols}x${good.board.rows}`,
        start: startName,
      });
    }
    onClose();
  };

  return (
    <Dialog title={say({ defaultMessage: 'Board set-up' })} onClose={onClose}>
      <form className={styles.boardSetUp} onSubmit={apply}>
        <div
          className={styles.setUpPreview}
          role="group"
          aria-label={say({ defaultMessage: 'Preview' })}
        >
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
          {input('columns', say({ defaultMessage: 'Columns' }))}
          {input('rows', say({ defaultMessage: 'Rows' }))}
          {input('start', say({ defaultMessage: 'Start square' }))}
          <StackedField className={styles.field}>
            {say({ defaultMessage: 'Theme' })}
            <Select value={look.theme} options={THEMES} onChange={(theme) => change({ theme })} />
          </StackedField>
          <StackedField className={styles.field}>
            {say({ defaultMessage: 'Colour of a1' })}
            <Select
              value={look.firstSquare}
              options={FIRST_SQUARES}
              onChange={(firstSquare) => change({ firstSquare })}
            />
          </StackedField>
          <StackedField className={styles.field}>
            {say({ defaultMessage: 'Square size' })}
            <Select
              value={fits ? 'fit' : 'pixels'}
              options={SIZINGS}
              onChange={(sizing) => setFits(sizing === 'fit')}
            />
          </StackedField>
          {!fits && input('pixels', say({ defaultMessage: 'Side in pixels' }))}
          {!fits && (
            <small className={styles.pixelsNote}>
              {say({
                defaultMessage:
                  'A board with a side longer than 20 squares ignores this. You can zoom it instead.',
              })}
            </small>
          )}
          <fieldset>
            <legend>
              {rich(
                { defaultMessage: 'Your own images <small>up to 5 MB each</small>' },
                { small: (text) => <small>{text}</small> },
              )}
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
              <small>
                {say({
                  defaultMessage: 'On a board this large, you must zoom in to see the images.',
                })}
              </small>
            )}
          </fieldset>
        </div>
        {startMoves && !error && (
          <Notice kind="info" className={styles.error}>
            {say(
              { defaultMessage: 'On this board, the knight will start on {square}.' },
              { square: startName },
            )}
          </Notice>
        )}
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
            {say({ defaultMessage: 'Default look' })}
          </Button>
          <Button onClick={onClose}>{say({ defaultMessage: 'Cancel' })}</Button>
          <Button type="submit" variant="primary" disabled={error !== null}>
            {say({ defaultMessage: 'Apply' })}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

import { allSquares, type Square } from '../../core/board.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import { CHESSBOARD, isFull, type LetteredPosition } from '../../solvers/classical/lettering.ts';
import { type Figure, type FigureLetter, HUES, type Ink, line, rings } from '../figure.ts';
import { mention, type Phrase, glue } from '../narration.ts';
import { stillExists } from './common-words.ts';
import type { OptionWords, TonedPhrase } from './classical-definition.ts';

export function inkOf(letter: string): Ink {
  return HUES.find((hue) => hue === letter.toLowerCase()) ?? 'plain';
}

export function boardLetters(letters: string): FigureLetter[] {
  return allSquares(CHESSBOARD).map((square) => ({
    square,
    text: letters[square],
    ink: inkOf(letters[square]),
  }));
}

/** The moves to another letter that are being weighed, or the one that has just been made. */
export function crossingMarks({
  state,
  path,
  choice,
}: LetteredPosition): Required<Pick<Figure, 'lines' | 'rings'>> {
  if (state === 'cross') return { lines: [line(path.slice(-2), 'chosen')], rings: [] };
  if (state !== 'chooseLetter' || !choice) return { lines: [], rings: [] };
  const others = choice.options
    .filter((route) => route !== choice.taken)
    .map(({ square }) => square);
  const { square } = choice.taken;
  return {
    lines: [
      ...others.map((other) => line([lastOf(path), other], 'candidate', 'dashed')),
      line([lastOf(path), square], 'chosen'),
    ],
    rings: [...rings(others, 'candidate'), ...rings([square], 'chosen')],
  };
}

export function withLetter(letters: string, square: Square): Phrase {
  return glue`${mention(square, 'chosen')}, letter ${letters[square]}`;
}

export function crossingOptions(
  { choice }: LetteredPosition,
  letters: string,
  remark: (sound: boolean) => string,
): OptionWords[] {
  return (choice?.options ?? []).map(({ square, sound }) => ({
    label: glue`Letter ${letters[square]}, at ${mention(square)}`,
    remark: remark(sound),
  }));
}

export function crossingQuestion(position: LetteredPosition): Phrase | null {
  if (isFull(position)) return null;
  return glue`That letter is finished. Where does the knight go from ${mention(lastOf(position.path))}?`;
}

export function toldNoCrossing(position: LetteredPosition): TonedPhrase {
  const { path } = position;
  return [
    'failed',
    glue`${mention(lastOf(path), 'failed')} touches no letter that is still to be used, so the tour stops at ${path.length} of 64 squares. ${stillExists(position)}`,
  ];
}

import { allSquares } from '../../core/board.ts';
import { lastOf } from '../../solvers/classical/knight-graph.ts';
import { CHESSBOARD, isFull, type LetteredPosition } from '../../solvers/classical/lettering.ts';
import { type Figure, type FigureLetter, HUES, type Ink, line, rings } from '../figure.ts';
import { mention, type Phrase, phrase, sentences } from '../narration.ts';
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

export function crossingOptions(
  { choice }: LetteredPosition,
  letters: string,
  remark: (sound: boolean) => string,
): OptionWords[] {
  return (choice?.options ?? []).map(({ square, sound }) => ({
    label: phrase(
      { defaultMessage: 'Letter {letter}, at {square}' },
      { letter: letters[square], square: mention(square) },
    ),
    remark: remark(sound),
  }));
}

export function crossingQuestion(position: LetteredPosition): Phrase | null {
  if (isFull(position)) return null;
  return phrase(
    { defaultMessage: 'That letter is finished. Where does the knight go from {knight}?' },
    { knight: mention(lastOf(position.path)) },
  );
}

export function toldNoCrossing(position: LetteredPosition): TonedPhrase {
  const { path } = position;
  return [
    'failed',
    sentences(
      phrase(
        {
          defaultMessage:
            'No unused letter is a knight’s move from {knight}, so the path stops at {visited, number} of 64 squares.',
        },
        { knight: mention(lastOf(path), 'failed'), visited: path.length },
      ),
      stillExists(position),
    ),
  ];
}

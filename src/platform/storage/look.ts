import * as v from 'valibot';
import { say } from '../../text/say.ts';
import { Saved } from './saved.ts';

export const BOARD_THEMES = ['sand', 'stone', 'sea', 'plain'] as const;
export const SQUARE_PIXELS = { least: 16, most: 200 } as const;

// Only what `readImage` makes, so that a stored address can never lead to another host.
const image = v.nullable(v.pipe(v.string(), v.regex(/^data:image\/(png|webp);base64,[\w+/=]+$/)));

const schema = v.object({
  theme: v.picklist(BOARD_THEMES),
  /** The colour of a1. */
  firstSquare: v.picklist(['dark', 'light']),
  /** A square's side in pixels, or null to fit the board to its space. */
  squareSize: v.nullable(
    v.pipe(v.number(), v.minValue(SQUARE_PIXELS.least), v.maxValue(SQUARE_PIXELS.most)),
  ),
  lightImage: image,
  darkImage: image,
  knightImage: image,
});

/** How boards are drawn, except in the lessons. */
export type Look = v.InferOutput<typeof schema>;

export const DEFAULT_LOOK: Look = {
  theme: 'sand',
  firstSquare: 'dark',
  squareSize: null,
  lightImage: null,
  darkImage: null,
  knightImage: null,
};

export const savedLook = new Saved('look', {
  what: say({ defaultMessage: 'The look of your board' }),
  version: 1,
  schema,
  isPreference: true,
});

import { gapBefore, KIND, recurringWords, type Tokens } from './tokens.ts';

/** A cell with nothing in it. */
export const EMPTY = -1;

/** What may be one rank of a matrix. */
export interface Row {
  /** A token for each cell, or EMPTY. */
  readonly cells: readonly number[];
  /** Where it stands, so that a larger step between two rows can part two boards. */
  readonly place: number;
  /** Words stand between it and the row before. */
  readonly afterText: boolean;
}

function isCell({ kind }: Tokens, token: number): boolean {
  return kind[token] !== KIND.word && kind[token] !== KIND.square;
}

export function holdsNumber({ kind }: Tokens, cells: readonly number[]): boolean {
  return cells.some((cell) => kind[cell] === KIND.number);
}

/** Labels count up from 0 or 1, or down to it. No line of a knight's path does. */
export function areLabels({ kind, value }: Tokens, cells: readonly number[]): boolean {
  const numbers = cells.filter((cell) => kind[cell] === KIND.number).map((cell) => value[cell]);
  const step = numbers[1] - numbers[0];
  const least = Math.min(numbers[0], numbers[numbers.length - 1]);
  return (
    numbers.length >= 3 &&
    Math.abs(step) === 1 &&
    (least === 0 || least === 1) &&
    numbers.every((number, index) => number === numbers[0] + index * step)
  );
}

function isHeading(tokens: Tokens, cells: readonly number[]): boolean {
  const { kind, value, count } = tokens;
  if (!holdsNumber(tokens, cells))
    return cells.filter((cell) => kind[cell] === KIND.letter).length > 1;
  // A board that is numbered in reading order begins like a heading, and then counts on.
  const last = cells[cells.length - 1];
  const countsOn =
    last >= 0 && last + 2 < count && [1, 2].every((on) => value[last + on] === value[last] + on);
  return !countsOn && areLabels(tokens, cells);
}

/** Each line's number, text offset, and tokens from `first` up to `end`. */
function* linesOf(
  tokens: Tokens,
): Generator<{ place: number; from: number; to: number; first: number; end: number }> {
  const { text, count, line } = tokens;
  for (let [place, from, first] = [1, 0, 0]; from < text.length; place++) {
    const newline = text.indexOf('\n', from);
    const to = newline < 0 ? text.length : newline;
    let end = first;
    while (end < count && line[end] === place) end++;
    if (to > from) yield { place, from, to, first, end };
    [from, first] = [to + 1, end];
  }
}

/** A row for each line: its longest stretch of cells, whatever parts them. */
export function* spacedRows(tokens: Tokens): Generator<Row> {
  const { line } = tokens;
  // A word that wraps every number, such as int64(…), is punctuation.
  const wraps = recurringWords(tokens, (a, b) => line[a] === line[b] && b - a <= 5);
  let afterText = false;
  for (const { place, first, end } of linesOf(tokens)) {
    let [cells, stretch]: number[][] = [[], []];
    let inTitle = false;
    for (let token = first; token < end; token++) {
      if (inTitle && stretch.length <= 2 && /[:=]/.test(gapBefore(tokens, token))) {
        [stretch, inTitle] = [[], false];
      }
      if (isCell(tokens, token)) stretch.push(token);
      else if (!wraps[token]) [stretch, inTitle] = [[], true];
      if (stretch.length > cells.length) cells = stretch;
    }
    const isProse = end - first > cells.length && cells.length < 3;
    if (isProse) afterText = true;
    if (isProse || cells.length === 0 || isHeading(tokens, cells)) continue;
    yield { cells, place, afterText };
    afterText = false;
  }
}

const DELIMITERS = ['|', '\t', ';', ',', ']'];

export function hasEmptyCells({ text }: Tokens): boolean {
  return /([|\t;,])[ "']{0,20}\1|\[ {1,20}\]|^[,;\t]|[,;\t]$/m.test(text);
}

/** A row for each line that has delimiters, with the empty cells between them. */
export function* delimitedRows(tokens: Tokens): Generator<Row> {
  const { text, start, line, kind } = tokens;
  const labels = recurringWords(tokens, (a, b) => line[b] - line[a] <= 2);
  let afterText = false;
  for (const { place, from, to, first, end } of linesOf(tokens)) {
    const written = text.slice(from, to);
    const delimiter = DELIMITERS.find(
      (sign) => written.indexOf(sign) !== written.lastIndexOf(sign),
    );
    const fields = delimiter ? written.split(delimiter) : [];
    let cells: number[] = [];
    let [token, fieldEnd, isProse] = [first, from, fields.length === 0 && end > first];
    for (const field of fields) {
      fieldEnd += field.length + 1;
      let cell = EMPTY;
      for (; token < end && start[token] < fieldEnd; token++) {
        if (isCell(tokens, token) && cell === EMPTY) cell = token;
        else if (kind[token] !== KIND.square && !labels[token]) isProse = true;
      }
      cells.push(cell);
    }
    // What lies outside a box is its labels.
    if (delimiter === ']') cells.pop();
    if (delimiter === '|' && /^[^|]{0,8}\|/.test(written) && /\|\s*$|\|\s+\w+\s*$/.test(written)) {
      const isBoxed =
        cells[cells.length - 1] === EMPTY ||
        kind[cells[0]] === KIND.letter ||
        fields[0].trim() === fields[fields.length - 1].trim();
      if (isBoxed) cells = cells.slice(1, -1);
    }
    if (isProse) afterText = true;
    const isRule = end === first && /[^\s|,;[\]"']/.test(written);
    if (isProse || isRule || cells.length === 0 || isHeading(tokens, cells)) continue;
    yield { cells, place, afterText };
    afterText = false;
  }
}

/** A row for each innermost pair of brackets, however the lines are broken. */
export function* bracketedRows(tokens: Tokens): Generator<Row> {
  let cells: number[] | null = null;
  let [place, afterText] = [0, false];
  for (let token = 0; token <= tokens.count; token++) {
    const gap = gapBefore(tokens, token);
    for (const bracket of gap.length > 0 && gap !== ' ' ? gap.replaceAll(/[^[\]{}()]/g, '') : '') {
      place++;
      const opens = '[{('.includes(bracket);
      if (!opens && cells && cells.length >= 3) {
        yield { cells, place, afterText };
        afterText = false;
      }
      cells = opens ? [] : null;
    }
    if (token === tokens.count) return;
    if (cells && isCell(tokens, token)) cells.push(token);
    // A type's name may stand before each row: List(…), array([…]).
    else if (!/^ ?[[{(]/.test(gapBefore(tokens, token + 1))) afterText = true;
  }
}

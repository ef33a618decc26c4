import { tableFaultsIn } from '../../../../formats/move-table.ts';
import { type Cause, cause, WEIGHT } from './cause.ts';

/** A student's program is no longer than this. */
const LONGEST = 100_000;

/** Lines that programs have, and their outputs do not. */
const CODE = new RegExp(
  [
    String.raw`^(?:#include|#define|import |from \S+ import|using |package |uses |program \w+;)`,
    String.raw`^(?:def|class|function|fn|func|fun|procedure|sub) \w+ ?[(:{;]`,
    String.raw`^(?:(?:public|private|static|const|final|let|var|val|int|void|bool|boolean|auto)\b[[\]]* ?)+\w+.*[=({;]`,
    String.raw`^(?:\} ?)?(?:for|if|elif|while|else)\b.*(?:[:{;)]|do|then)$`,
    String.raw`^return\b|^(?:begin|end[;.])$`,
    String.raw`^(?:print|printf|println|console\.log|System\.out\.\w+|writeln) ?\(|\bcout ?<<`,
    String.raw`^[\w.]+(?:\[[^\]]*[a-z][^\]]*\])+ ?[-+:]?=[^=]`,
    String.raw`^[\w.]+ ?:?= ?.*\w[(.[]\w*[a-z]`,
  ].join('|'),
);

/** A report of a crash quotes lines of the program, each under the place where it stands. */
const QUOTED_LINE = /^ {0,8}File ".*", line \d+.*\n.*/gm;

/** If the text is a program and not what one printed: that, and any fault in its table of moves. */
export function causesInSource(text: string): Cause[] {
  if (text.length > LONGEST) return [];
  const lines = text
    .replaceAll(QUOTED_LINE, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, 200));
  const code = lines.filter((line) => CODE.test(line)).length;
  const isProgram = code >= 2 && code >= lines.length / 10;
  // A table alone is source code too, if it is given a name.
  if (!isProgram && !/\w\]? ?:?= ?(?:new [\w[\] ]{1,20})?[[{(]/.test(text)) return [];
  const faults = tableFaultsIn(text);
  if (!isProgram && (faults === null || lines.length > 20)) return [];

  const table = faults === null ? 'unseen' : faults.length === 0 ? 'sound' : 'faulty';
  const source = cause('source-code', 1, { kind: 'source', table });
  if (!faults?.length) return [source];
  const id = faults.some(({ kind }) => kind === 'noMove') ? 'move-table' : 'missing-direction';
  return [source, cause(id, WEIGHT.clear, { kind: 'tableFaults', faults })];
}

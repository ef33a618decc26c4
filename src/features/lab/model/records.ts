import { type Cell, csvLine } from '../../../formats/csv.ts';

/** Rows that all have the same fields in the same order. */
export type Records = Iterable<Readonly<Record<string, Cell>>>;

/** The fields' names make the heading. */
export function* csvLines(records: Records): Generator<string> {
  let headed = false;
  for (const record of records) {
    if (!headed) yield csvLine(Object.keys(record));
    headed = true;
    yield csvLine(Object.values(record));
  }
}

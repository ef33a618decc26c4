import * as v from 'valibot';
import { area } from '../../../core/board.ts';
import { attempt, InputError } from '../../../core/input-error.ts';
import { decodeText, withoutNuls } from '../../../formats/decode-text.ts';
import { type LessonProgress, lessonsSchema } from '../../lessons/model/index.ts';
import {
  type AttemptRecord,
  attemptSchema,
  parseTask,
  type Task,
  taskKey,
} from '../../practice/model/index.ts';

const FORMAT = 'knightstep-progress';
const VERSION = 1;
const FIELD = 'progress file';
const REMEDY = 'Choose a file saved by “Export progress”.';

export const LARGEST_PROGRESS_FILE = 20_000_000;

export interface Progress {
  readonly lessons: LessonProgress;
  /** By task key. */
  readonly attempts: ReadonlyMap<string, AttemptRecord>;
  /** How many records in the file were damaged, and left out. */
  readonly damaged: number;
}

/** `setAside` is stored text that could not be read. It goes in the file so that it can be rescued. */
export function printProgress(
  attempts: Progress['attempts'],
  setAside: Readonly<Record<string, string>>,
  lessons: LessonProgress = {},
): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, attempts: Object.fromEntries(attempts), lessons, setAside })}\n`;
}

const envelope = v.looseObject({ format: v.literal(FORMAT), version: v.number() });
const contents = v.object({
  attempts: v.record(v.string(), v.unknown()),
  lessons: v.optional(v.unknown()),
});

export function parseProgress(bytes: Uint8Array): Progress {
  // All that matters in it is ASCII, so an editor may have saved it again in any encoding.
  const data = parseJson(withoutNuls(decodeText(bytes)).replaceAll(/\P{ASCII}/gu, ''));
  if (!v.is(envelope, data)) throw new InputError(FIELD, `it is not Knightstep’s. ${REMEDY}`);
  if (data.version > VERSION) {
    throw new InputError(
      FIELD,
      'it is from a newer Knightstep. Open it there, or update this one.',
    );
  }
  if (!v.is(contents, data)) throw new InputError(FIELD, `it has no list of attempts. ${REMEDY}`);

  const attempts = new Map<string, AttemptRecord>();
  let damaged = 0;
  for (const [key, value] of Object.entries(data.attempts)) {
    const task = attempt(() =>
      parseTask(Object.fromEntries(key.split('&').map((pair) => pair.split('=')))),
    );
    const record = v.safeParse(attemptSchema, value);
    if (task instanceof InputError || !record.success || leavesBoard(record.output, task))
      damaged++;
    else attempts.set(taskKey(task), record.output);
  }
  const lessons = v.safeParse(lessonsSchema, data.lessons ?? {});
  return lessons.success
    ? { attempts, lessons: lessons.output, damaged }
    : { attempts, lessons: {}, damaged: damaged + 1 };
}

function leavesBoard({ events }: AttemptRecord, { problem }: Task): boolean {
  return events.some(
    (event) => event.type === 'SQUARE' && (event.square ?? 0) >= area(problem.board),
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const cause = text.trim() === '' ? 'it is empty' : 'it is damaged, or is not a progress file';
    throw new InputError(FIELD, `${cause}. ${REMEDY}`);
  }
}

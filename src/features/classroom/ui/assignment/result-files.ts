import { attempt } from '../../../../core/input-error.ts';
import { download } from '../../../../platform/files/download.ts';
import {
  LARGEST_RESULT_FILE,
  parseResult,
  printResult,
  refusal,
  type Result,
  resultFileName,
} from '../../model/assignment/result-file.ts';
import type { HandedIn } from '../../model/assignment/gradebook.ts';
import { droppedFiles } from '../../../../platform/files/dropped-files.ts';
import { message } from '../../../../text/say.ts';

/** Returns the file's name. */
export function saveResultFile(result: Result): string {
  const name = resultFileName(result);
  download(name, new Blob([printResult(result)], { type: 'application/json' }));
  return name;
}

export async function readResultFile(file: File, name: string = file.name): Promise<HandedIn> {
  try {
    const bytes = await file.slice(0, LARGEST_RESULT_FILE + 1).arrayBuffer();
    return { file: name, result: attempt(() => parseResult(new Uint8Array(bytes))) };
  } catch (error) {
    if (error instanceof DOMException) return unopened(name);
    throw error;
  }
}

function unopened(file: string): HandedIn {
  return {
    file,
    result: refusal(
      message({ defaultMessage: 'This file could not be opened. Copy it to this computer first.' }),
    ),
  };
}

/** Call it before the drop event returns. */
export async function readDropped(dropped: DataTransfer): Promise<HandedIn[]> {
  const files = await droppedFiles(dropped);
  return Promise.all(
    files.map(async ({ name, file }) => (file ? readResultFile(file, name) : unopened(name))),
  );
}

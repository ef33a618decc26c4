import { byName } from '../../../formats/file-names.ts';
import { TOO_LONG } from '../model/unreadable.ts';
import { LIMITS } from '../../../core/limits.ts';
import { decodeText } from '../../../formats/decode-text.ts';
import type { Source } from '../model/check-sources.ts';
import { droppedFiles } from '../../../platform/files/dropped-files.ts';
import { message } from '../../../text/say.ts';

export type NamedSource = Source & { readonly name: string };

const UNOPENED = message({
  defaultMessage: 'The browser could not open this file. Choose it again.',
});

async function sourceOf(file: File, name: string): Promise<NamedSource> {
  if (file.size > LIMITS.textBytes) return { name, refusal: TOO_LONG };
  try {
    return { name, text: decodeText(new Uint8Array(await file.arrayBuffer())) };
  } catch {
    return { name, refusal: UNOPENED };
  }
}

export async function readFiles(files: Iterable<File>): Promise<NamedSource[]> {
  const sources = await Promise.all(Array.from(files, (file) => sourceOf(file, file.name)));
  return sources.toSorted((a, b) => byName(a.name, b.name));
}

/** What was dropped, with every file in any folder. Call it before the drop event returns. */
export async function readDrop(dropped: DataTransfer): Promise<NamedSource[]> {
  const sources = await Promise.all(
    (await droppedFiles(dropped)).map(async ({ name, file }) =>
      file ? sourceOf(file, name) : { name, refusal: UNOPENED },
    ),
  );
  return sources.toSorted((a, b) => byName(a.name, b.name));
}

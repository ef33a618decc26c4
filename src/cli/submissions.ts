import { createReadStream, existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { isAbsolute, join, sep } from 'node:path';
import { glob } from 'tinyglobby';
import { byName, isClutter } from '../formats/file-names.ts';
import { TOO_LONG } from '../features/checker/model/index.ts';
import { LIMITS } from '../core/limits.ts';
import { message, type Message } from '../text/say.ts';
import { causeOf } from './file-errors.ts';

export type Submission = { readonly file: string } & (
  { readonly bytes: Uint8Array } | { readonly refusal: Message }
);

/** What one argument names. Some shells leave a pattern such as `*.txt` for the program to expand. */
export async function* submissionsNamed(argument: string): AsyncGenerator<Submission> {
  const pattern = argument.replaceAll(sep, '/');
  if (existsSync(argument) || !/[*?]/.test(pattern)) return yield* submissionsAt(argument);
  const files = await glob(pattern, {
    onlyFiles: false,
    expandDirectories: false,
    absolute: isAbsolute(argument),
  });
  if (files.length === 0)
    yield {
      file: argument,
      refusal: message({ defaultMessage: 'No file has a name that fits this pattern.' }),
    };
  for (const file of files.toSorted(byName)) yield* submissionsAt(file === '-' ? './-' : file);
}

/** The file, standard input for `-`, or every file under the folder. It reads one at a time. */
async function* submissionsAt(file: string, isNamed: boolean = true): AsyncGenerator<Submission> {
  try {
    const facts = file === '-' ? null : await stat(file);
    if (facts?.isDirectory()) {
      const entries = (await readdir(file, { withFileTypes: true })).filter(
        ({ name }) => !isClutter(name),
      );
      if (entries.length === 0)
        yield { file, refusal: message({ defaultMessage: 'The folder is empty.' }) };
      for (const entry of entries.toSorted((a, b) => byName(a.name, b.name))) {
        const inner = join(file, entry.name);
        // A link to a folder may lead round in a circle.
        const isLinkedFolder =
          entry.isSymbolicLink() && (await stat(inner).catch(() => null))?.isDirectory();
        if (!isLinkedFolder) yield* submissionsAt(inner === '-' ? './-' : inner, false);
      }
    } else if (facts && !facts.isFile() && !isNamed) {
      yield {
        file,
        refusal: message({ defaultMessage: 'This is not an ordinary file, so it was not read.' }),
      };
    } else {
      const isTooLong = (facts?.size ?? 0) > LIMITS.textBytes;
      const bytes = isTooLong
        ? null
        : await readUpToLimit(facts ? createReadStream(file) : process.stdin);
      yield bytes ? { file, bytes } : { file, refusal: TOO_LONG };
    }
  } catch (error) {
    yield { file, refusal: causeOf(error) };
  }
}

/** A pipe does not know its length, and may never end. */
async function readUpToLimit(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array | null> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > LIMITS.textBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

import { isClutter } from '../../formats/file-names.ts';

export interface DroppedFile {
  /** With the folders that it was in. */
  readonly name: string;
  /** Null if the browser could not open it. */
  readonly file: File | null;
}

/**
 * What was dropped, with every file in any folder: course systems hand a class's work over as a
 * folder for each student. Call it before the drop event returns.
 */
export async function droppedFiles({ items }: DataTransfer): Promise<DroppedFile[]> {
  const found = Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry && isFolder(entry)) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function filesUnder(entry: FileSystemEntry): Promise<DroppedFile[]> {
  const name = entry.fullPath.slice(1);
  if (!isFolder(entry)) {
    const file = await new Promise<File | null>((resolve) =>
      isFile(entry) ? entry.file(resolve, () => resolve(null)) : resolve(null),
    );
    return [{ name, file }];
  }
  const reader = entry.createReader();
  const found: DroppedFile[] = [];
  // A folder gives up its entries a hundred at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[] | null>((resolve) =>
      reader.readEntries(resolve, () => resolve(null)),
    );
    if (!batch) return [...found, { name, file: null }];
    if (batch.length === 0) return found;
    const wanted = batch.filter((inner) => !isClutter(inner.name));
    found.push(...(await Promise.all(wanted.map(filesUnder))).flat());
  }
}

import { say } from '../text/say.ts';

const NOT_ALLOWED = say({ defaultMessage: 'You do not have permission to use it.' });

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: say({ defaultMessage: 'There is no such file or folder.' }),
  ENOTDIR: say({ defaultMessage: 'There is no such folder.' }),
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: say({ defaultMessage: 'The disk is read-only.' }),
  EISDIR: say({ defaultMessage: 'It is a folder.' }),
  ENOSPC: say({ defaultMessage: 'The disk is full.' }),
  EFBIG: say({ defaultMessage: 'It would be larger than the system allows.' }),
  EBUSY: say({ defaultMessage: 'Another program has it open.' }),
  ENAMETOOLONG: say({ defaultMessage: 'Its name is too long.' }),
};

/** A sentence to follow one that says which file could not be used. */
export function causeOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return (
    CAUSES[code] ??
    say({ defaultMessage: 'The system reported this error: {error}.' }, { error: String(error) })
  );
}

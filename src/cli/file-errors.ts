import { type Message, message } from '../text/say.ts';

const NOT_ALLOWED = message({ defaultMessage: 'You do not have permission to use it.' });

const CAUSES: Readonly<Record<string, Message>> = {
  ENOENT: message({ defaultMessage: 'There is no such file or folder.' }),
  ENOTDIR: message({ defaultMessage: 'There is no such folder.' }),
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: message({ defaultMessage: 'The disk is read-only.' }),
  EISDIR: message({ defaultMessage: 'It is a folder.' }),
  ENOSPC: message({ defaultMessage: 'The disk is full.' }),
  EFBIG: message({ defaultMessage: 'It would be larger than the system allows.' }),
  EBUSY: message({ defaultMessage: 'Another program has it open.' }),
  ENAMETOOLONG: message({ defaultMessage: 'Its name is too long.' }),
};

/** A sentence to follow words that name the file which could not be used. */
export function causeOf(error: unknown): Message {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return (
    CAUSES[code] ??
    message(
      { defaultMessage: 'The system reported this error: {error}.' },
      { error: String(error) },
    )
  );
}

import { type ReactNode, useId } from 'react';
import { CopyButton } from '../../../../ui/controls/copy-button.tsx';
import { Notice } from '../../../../ui/controls/notice.tsx';
import { isFile, isLocal } from '../../../../platform/this-copy.ts';
import { say } from '../../../../text/say.ts';
import styles from './link-field.module.css';

export function LinkField({ label, text }: { label: string; text: string }): ReactNode {
  const id = useId();
  return (
    <div className={styles.linkField}>
      <label htmlFor={id}>{label}</label>
      <input id={id} type="text" readOnly value={text} onFocus={({ target }) => target.select()} />
      <CopyButton label={say({ defaultMessage: 'Copy: {label}' }, { label })} text={() => text} />
    </div>
  );
}

/** Warns that links to this copy of the site are of no use to anyone else, if that is so. */
export function LocalNotice(): ReactNode {
  if (!isLocal()) return null;
  return (
    <Notice kind="warning">
      {isFile()
        ? say({
            defaultMessage:
              'This page is a file on your computer. Other people cannot open a link to it, and no site can embed it.',
          })
        : say({
            defaultMessage:
              'This page is served only to your computer, so other people cannot open a link to it.',
          })}{' '}
      {say({
        defaultMessage:
          'To share a link, copy it from the # sign onwards, and put that after the address of any other copy of Knightstep.',
      })}
    </Notice>
  );
}

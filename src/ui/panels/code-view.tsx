import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { listed } from '../../text/words.ts';
import { type Listing, listingText } from '../../methods/listing.ts';
import type { Moment } from '../../methods/method.ts';
import { say } from '../../text/say.ts';
import { classes } from '../classes.ts';
import { CopyButton } from '../controls/copy-button.tsx';
import { Select } from '../controls/select.tsx';
import shared from '../shared.module.css';
import styles from './code-view.module.css';

interface Props {
  readonly listing: Listing;
  /** Those that the method has a listing in. */
  readonly languages: readonly Listing['language'][];
  readonly moment: Moment;
  /** The ids of the lines with a breakpoint. */
  readonly flagged: readonly string[];
  readonly onLanguage: (language: Listing['language']) => void;
  readonly onToggle: (line: string) => void;
}

const LANGUAGES = [
  ['pseudo', say({ defaultMessage: 'Pseudo-code' })],
  ['python', say({ defaultMessage: 'Python' })],
  ['cpp', 'C++'],
] as const;

const TOKEN =
  /((?:# |\/\/).*|"[^"]*"|\b(?:if|unless|else|repeat|while|for|in|not|and|return|def|del|import|const|struct|auto|int|bool|true|false|True|False)\b)/;

export function CodeView({
  listing,
  languages,
  moment,
  flagged,
  onLanguage,
  onToggle,
}: Props): ReactNode {
  const { lines, language, notShown } = listing;
  const scroller = useRef<HTMLOListElement>(null);
  // A program without pruning shows a pruned step on its ordinary dead-end line.
  const current = lines.some(({ id }) => id === moment.line) ? moment.line : moment.state;

  useLayoutEffect(() => {
    const list = scroller.current;
    const line = list?.querySelector<HTMLElement>('[aria-current]');
    if (!list || !line) return;
    const above = line.offsetTop - list.scrollTop;
    if (above >= 0 && above + line.offsetHeight <= list.clientHeight) return;
    list.scrollTop = line.offsetTop - list.clientHeight / 3;
  }, [current, listing]);

  return (
    <div className={classes(styles.codeView, shared.fill)}>
      <div className={styles.codeTools}>
        <Select
          className={styles.language}
          aria-label={say({ defaultMessage: 'Language' })}
          value={language}
          options={LANGUAGES.filter(([id]) => languages.includes(id))}
          onChange={onLanguage}
        />
        {lines.length > 0 && (
          <CopyButton
            label={say({ defaultMessage: 'Copy the program' })}
            text={() => listingText(listing)}
          />
        )}
      </div>
      {notShown.length > 0 && (
        <p className={styles.notShown} role="note">
          {say(
            {
              defaultMessage:
                'This program leaves out some of your settings: {settings}. The pseudo-code shows them all.',
            },
            { settings: listed(notShown) },
          )}
        </p>
      )}
      <ol ref={scroller} className={classes(styles.code, shared.mono, shared.scrolls)}>
        {lines.map(({ text, id }, index) => (
          <li key={index} aria-current={id === current ? 'step' : undefined}>
            {id === null ? (
              <span className={styles.gutter}>{index + 1}</span>
            ) : (
              <button
                type="button"
                className={styles.gutter}
                aria-label={say(
                  { defaultMessage: 'Breakpoint on line {line, number}' },
                  { line: index + 1 },
                )}
                title={say({ defaultMessage: 'Click to set or remove a breakpoint' })}
                aria-pressed={flagged.includes(id)}
                onClick={() => onToggle(id)}
              >
                {index + 1}
              </button>
            )}
            <code>{highlighted(text)}</code>
          </li>
        ))}
      </ol>
      <dl
        className={classes(styles.variables, shared.mono)}
        aria-label={say({ defaultMessage: 'Variables' })}
      >
        {moment.variables().map(([name, value]) => (
          <div key={name} translate="no">
            <dt>{name}</dt> <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** Splitting on a capture puts the tokens at the odd places. */
function highlighted(text: string): ReactNode[] {
  return text.split(TOKEN).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return /^\w/.test(piece) ? <b key={index}>{piece}</b> : <i key={index}>{piece}</i>;
  });
}

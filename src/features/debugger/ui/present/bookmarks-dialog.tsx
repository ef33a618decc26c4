import { BookmarkPlus, Download, Presentation } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { fileStem } from '../../../../core/typed-text.ts';
import { formatNumber } from '../../../../text/words.ts';
import { download } from '../../../../platform/files/download.ts';
import { setFullScreen } from '../../../../platform/full-screen.ts';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { addressIn } from '../debugger-address.ts';
import { type Bookmark, cueAt, openingCue } from '../../model/presentation.ts';
import type { Session } from '../use-session.ts';
import { LinkField, LocalNotice } from '../share/link-field.tsx';
import { wholeLink } from '../../../../platform/this-copy.ts';
import { BookmarkRow } from './bookmark-row.tsx';
import { demonstrationFile, offlineName } from './demonstration-file.ts';
import { bookmarkAsks, placeFor } from '../../model/demonstration.ts';
import { openBookmark } from './open-bookmark.ts';
import shared from '../../../../ui/shared.module.css';
import styles from './bookmarks-dialog.module.css';

interface Props {
  readonly session: Session;
  readonly onClose: () => void;
}

export function BookmarksDialog({ session, onClose }: Props): ReactNode {
  const { view, isLast, setPresentation } = session;
  const { problem, step, presentation } = view;
  const { bookmarks, mark } = presentation;
  // The row that takes the focus. A new key draws the list afresh, since its rows have shifted.
  const [focus, setFocus] = useState({ key: 0, index: -1, on: 'caption' });
  const [removed, setRemoved] = useState<{ bookmark: Bookmark; index: number } | null>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const rearrange = (list: Bookmark[], index: number, on: string): void => {
    const kept = list.indexOf(bookmarks[mark]);
    setPresentation({ bookmarks: list, mark: kept >= 0 ? kept : Math.max(0, mark - 1) });
    setFocus({ key: focus.key + 1, index, on });
    setRemoved(null);
    if (list.length === 0) adder.current?.focus();
  };

  const add = (): void => {
    const index = placeFor(bookmarks, problem, step);
    const stride = presentation.stride ?? bookmarks.at(mark)?.stride ?? view.options.stride;
    const bookmark = {
      problem,
      step,
      stride,
      caption: '',
      // Or adding it would show the answer to a question that is open.
      ask: (presentation.ask ?? bookmarkAsks({ bookmarks, mark, problem, step, isLast })) || null,
      show: null,
    };
    rearrange(bookmarks.toSpliced(index, 0, bookmark), index, 'caption');
    setPresentation({ mark: index, stride: null });
  };
  const start = (): void => {
    onClose();
    openBookmark(session, { ...openingCue(presentation), layout: 'present' });
    setFullScreen(true);
  };
  const save = (): void =>
    download(
      `${fileStem(`demonstration ${bookmarks[0].caption}`)}.html`,
      demonstrationFile(demonstrationAddress(session)),
    );

  return (
    <Dialog title="Bookmarks" onClose={onClose}>
      <div className={styles.bookmarks}>
        <p>
          Bookmarks make a demonstration, on one problem or several. From each, the clicker goes on
          by its stride, and stops at the next. They are kept in the address, and nowhere else.
        </p>
        <ol key={focus.key}>
          {bookmarks.map((bookmark, index) => (
            <BookmarkRow
              key={index}
              bookmark={bookmark}
              index={index}
              count={bookmarks.length}
              focusOn={index === focus.index ? focus.on : null}
              onChange={(change) =>
                setPresentation({
                  bookmarks: bookmarks.with(index, { ...bookmark, ...change }),
                  // What is chosen for the bookmark in force takes effect at once.
                  ...(index === mark && 'stride' in change && { stride: null }),
                  ...(index === mark && 'ask' in change && { ask: null }),
                })
              }
              onMove={(by) =>
                rearrange(
                  bookmarks.toSpliced(index, 1).toSpliced(index + by, 0, bookmark),
                  index + by,
                  by < 0 ? 'up' : 'down',
                )
              }
              onRemove={() => {
                rearrange(bookmarks.toSpliced(index, 1), Math.max(0, index - 1), 'caption');
                setRemoved({ bookmark, index });
              }}
              onGo={() => {
                onClose();
                openBookmark(session, cueAt(presentation, index));
              }}
            />
          ))}
        </ol>
        <div className={classes(shared.row, styles.actions)}>
          <Button ref={adder} data-first-focus onClick={add}>
            <BookmarkPlus aria-hidden="true" />
            Bookmark step {formatNumber(step)}
          </Button>
          {removed && (
            <Button
              onClick={() =>
                rearrange(
                  bookmarks.toSpliced(removed.index, 0, removed.bookmark),
                  removed.index,
                  'caption',
                )
              }
            >
              Put bookmark {removed.index + 1} back
            </Button>
          )}
          {bookmarks.length > 0 && (
            <Button variant="primary" className={styles.present} onClick={start}>
              <Presentation aria-hidden="true" />
              Present from the first
            </Button>
          )}
        </div>
        {bookmarks.length > 0 && (
          <>
            <LinkField
              label="Link to the demonstration"
              text={wholeLink(demonstrationAddress(session))}
            />
            <LocalNotice />
            <div className={classes(shared.row, styles.actions)}>
              <Button onClick={save}>
                <Download aria-hidden="true" />
                Save for a USB stick
              </Button>
              <small>
                Keep that file in one folder with the offline copy, {offlineName()}. It opens the
                demonstration on any computer.
              </small>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

function demonstrationAddress({ view }: Session): string {
  const [{ problem, step }] = view.presentation.bookmarks;
  const presentation = { ...view.presentation, ...openingCue(view.presentation) };
  const options = { ...view.options, breakpoints: [] };
  return addressIn('present', { ...view, problem, step, frame: null, options, presentation });
}

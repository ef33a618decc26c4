import { type ReactNode, useState } from 'react';
import type { TourToSave } from '../../platform/files/save-tour.ts';
import { say } from '../../text/say.ts';
import { Notice } from './notice.tsx';
import { Popover } from './popover.tsx';
import styles from './export-menu.module.css';

const CHOICES = [
  [
    'matrix',
    say({ defaultMessage: 'Matrix' }),
    say({ defaultMessage: 'The visit numbers, as text' }),
  ],
  ['moves', say({ defaultMessage: 'Moves' }), 'a1 b3 c5 …'],
  ['fractions', say({ defaultMessage: 'Fractions' }), '1/1 2/3 3/5 …'],
  ['csv', say({ defaultMessage: 'CSV' }), say({ defaultMessage: 'For a spreadsheet' })],
  ['json', say({ defaultMessage: 'JSON' }), say({ defaultMessage: 'For a program' })],
  [
    'svg',
    say({ defaultMessage: 'SVG' }),
    say({ defaultMessage: 'A drawing that stays sharp at any size' }),
  ],
  ['png', say({ defaultMessage: 'PNG' }), say({ defaultMessage: 'A picture' })],
] as const;

/** An "Export" button, whose menu saves a path of at least one square in any format. */
export function ExportMenu(tour: TourToSave): ReactNode {
  const [failure, setFailure] = useState<string | null>(null);
  const save = async (format: (typeof CHOICES)[number][0]): Promise<void> => {
    try {
      // The writers are loaded only when they are wanted, to keep them out of the first load.
      const { saveTour } = await import('../../platform/files/save-tour.ts');
      await saveTour(format, tour);
      setFailure(null);
    } catch (error) {
      setFailure(
        say(
          { defaultMessage: 'The file could not be made. The browser says: {reason}' },
          { reason: String(error) },
        ),
      );
    }
  };
  return (
    <>
      <Popover label={say({ defaultMessage: 'Export' })} width={18}>
        {(id) => (
          <ul>
            {CHOICES.map(([format, label, caption]) => (
              <li key={format}>
                <button
                  type="button"
                  className={styles.choice}
                  popoverTarget={id}
                  onClick={() => void save(format)}
                >
                  <b>{label}</b> <small>{caption}</small>
                </button>
              </li>
            ))}
          </ul>
        )}
      </Popover>
      {failure && (
        <Notice kind="error" onDismiss={() => setFailure(null)}>
          {failure}
        </Notice>
      )}
    </>
  );
}

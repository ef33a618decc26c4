import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../../../../ui/classes.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import styles from './card-parts.module.css';
import shared from '../../../../ui/shared.module.css';

/** What a card asks of the reader. */
export function Ask(props: ComponentProps<'p'>): ReactNode {
  return <p className={styles.ask} data-ask {...props} />;
}

/** A row of answers or settings to choose from. */
export function Offers(props: ComponentProps<'div'>): ReactNode {
  return <div className={shared.row} {...props} />;
}

/** An answer, whose words may wrap. */
export function OfferButton(props: ComponentProps<typeof Button>): ReactNode {
  return <Button className={styles.offer} {...props} />;
}

/** The buttons at the foot of a card's side. */
export function Tools({ children }: { children: ReactNode }): ReactNode {
  return <div className={classes(shared.row, styles.tools)}>{children}</div>;
}

import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../classes.ts';
import styles from './notices.module.css';

/** Where a page’s notices stand. One with an error stays in view. */
export function Notices({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classes(styles.notices, className)} {...rest} />;
}

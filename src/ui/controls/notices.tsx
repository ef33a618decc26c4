import type { ComponentProps, ReactNode } from 'react';
import { classes } from '../classes.ts';

/** Where a page’s notices stand. One with an error stays in view. */
export function Notices({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classes('notices', className)} {...rest} />;
}

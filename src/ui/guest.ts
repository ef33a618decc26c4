import { createContext } from 'react';

/** True inside another page, whose wheel and finger a view must leave to scroll it. */
export const GuestContext = createContext(false);

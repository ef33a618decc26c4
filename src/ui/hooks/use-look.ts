import { createContext, use } from 'react';
import { DEFAULT_LOOK, type Look, savedLook } from '../../platform/storage/look.ts';
import { useStore } from '../../platform/storage/store.ts';

/** A look for the boards inside it, in place of the saved one. */
export const LocalLook = createContext<Look | null>(null);

export function useLook(): Look {
  const saved = useStore(savedLook);
  return use(LocalLook) ?? saved ?? DEFAULT_LOOK;
}

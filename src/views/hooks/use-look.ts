import { createContext, use } from 'react';
import { DEFAULT_LOOK, type Look, savedLook } from '../../services/look.ts';
import { useStore } from '../../services/store.ts';

/** A look that is being tried out, for the boards inside it. */
export const PreviewLook = createContext<Look | null>(null);

export function useLook(): Look {
  const saved = useStore(savedLook);
  return use(PreviewLook) ?? saved ?? DEFAULT_LOOK;
}

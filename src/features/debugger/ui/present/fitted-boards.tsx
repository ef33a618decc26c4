import { type ReactNode, useMemo } from 'react';
import { LocalLook, useLook } from '../../../../ui/hooks/use-look.ts';

/** A square size that suits the debugger would not fill a projector, nor fit a frame or half a phone. */
export function FittedBoards({ children }: { children: ReactNode }): ReactNode {
  const look = useLook();
  const fitted = useMemo(() => ({ ...look, squareSize: null }), [look]);
  return <LocalLook value={fitted}>{children}</LocalLook>;
}

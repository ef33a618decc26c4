import { type MouseEvent, useEffect, useEffectEvent, useRef, useState } from 'react';
import { routeOf } from '../../../../platform/address/address.ts';
import type { Assignment } from '../../model/assignment/assignment.ts';
import { keepStudentInTab, studentInTab } from './assignment-work.ts';

interface Student {
  /** Null until the person at the computer has said who they are. */
  readonly name: string | null;
  /** Who worked in this tab last, unless they have left. */
  readonly lastName: string | null;
  readonly signAs: (name: string | null) => void;
  /** For the element round the work, whose own links do not open the assignment afresh. */
  readonly onClickCapture: (event: MouseEvent) => void;
}

/**
 * Who is at work. It is asked each time that the link is opened, which to a browser is a load, a
 * reload or a new history entry. Only the entries that this student made are trusted.
 */
export function useStudent(assignment: Assignment): Student {
  const [lastName, setLastName] = useState(() => studentInTab(assignment));
  const [isSure, setSure] = useState(false);
  const followsOwnLink = useRef(false);

  const entered = useEffectEvent(({ state }: PopStateEvent) => {
    if (!followsOwnLink.current && state !== lastName) setSure(false);
    if (followsOwnLink.current) history.replaceState(lastName, '');
    followsOwnLink.current = false;
  });
  useEffect(() => {
    const listener = (event: PopStateEvent): void => entered(event);
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);

  return {
    name: isSure ? lastName : null,
    lastName,
    signAs(name) {
      keepStudentInTab(assignment, name);
      setLastName(name);
      setSure(true);
    },
    onClickCapture({ target, ctrlKey, metaKey, shiftKey }) {
      const link = target instanceof Element ? target.closest('a') : null;
      if (!link || routeOf(link.hash) !== 'assignment' || ctrlKey || metaKey || shiftKey) return;
      history.replaceState(lastName, '');
      followsOwnLink.current = true;
    },
  };
}

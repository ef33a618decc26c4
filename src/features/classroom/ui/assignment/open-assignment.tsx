import type { ReactNode } from 'react';
import { splitAddress } from '../../../../platform/address/address.ts';
import { type Assignment, parseAssignment } from '../../model/assignment/assignment.ts';
import { InputError } from '../../../../core/input-error.ts';
import { OneFieldForm } from './one-field-form.tsx';

function assignmentInLink(text: string): Assignment {
  // A link holds no white space, but may have been broken over lines or put in brackets.
  const hash = /#\/?(?:assignment|teach)\/?\?[^>"]+/.exec(text.replaceAll(/\s/g, ''))?.[0];
  if (hash === undefined)
    throw new InputError('link', 'it has no “#/assignment?” in it. Paste the whole link or code.');
  return parseAssignment(splitAddress(hash.replace(/[.,;)]+$/, '')).fields);
}

interface Props {
  readonly label: string;
  readonly large?: boolean;
  readonly onOpen: (assignment: Assignment) => void;
}

/** Takes an assignment's link, whichever copy of Knightstep it was made in, or its part from #. */
export function OpenAssignment({ label, large, onOpen }: Props): ReactNode {
  return (
    <OneFieldForm
      label={label}
      large={large}
      action="Open"
      placeholder="#/assignment?…"
      onSubmit={(text) => onOpen(assignmentInLink(text))}
    />
  );
}

import { linkTo } from '../../../../platform/address/address.ts';
import { type PageAddress, pageAddress } from '../../../../platform/address/page-address.ts';
import {
  type Assignment,
  type AssignmentFields,
  parseAssignment,
} from '../../model/assignment/assignment.ts';
import {
  type AlwaysNamed,
  linkFields,
  missingFrom,
} from '../../model/assignment/assignment-link.ts';

export interface AssignmentView {
  /** Null until the address or the user has given one. */
  readonly assignment: Assignment | null;
  /** The slip of the summary that is being looked at, counted from 1. */
  readonly slip?: number;
  /** What a whole link would have named, if this one may have been cut short. */
  readonly missing?: readonly AlwaysNamed[];
}

/** Throws an InputError if a field is bad. */
export function viewOfLink(fields: AssignmentFields): AssignmentView {
  const missing = missingFrom(fields);
  return { assignment: parseAssignment(fields), ...(missing.length > 0 && { missing }) };
}

function addressOn(route: 'assignment' | 'teach'): PageAddress<AssignmentView> {
  return pageAddress(route, {
    viewOf: ({ texts, values }): AssignmentView => ({
      ...(Object.keys(texts).length > 0 ? viewOfLink(texts) : { assignment: null }),
      slip: values.slip ?? undefined,
    }),
    clearsWhenBad: true,
    link({ assignment, slip, missing = [] }) {
      const fields = assignment ? linkFields(assignment) : {};
      // Filling them in would make a cut link pass for a whole one.
      for (const field of missing) delete fields[field];
      return linkTo(route, { ...fields, slip });
    },
  });
}

export const ASSIGNMENT_ADDRESS = addressOn('assignment');
export const TEACH_ADDRESS = addressOn('teach');

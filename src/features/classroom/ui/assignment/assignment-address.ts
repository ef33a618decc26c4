import { linkTo } from '../../../../platform/address/address.ts';
import { type PageAddress, pageAddress } from '../../../../platform/address/page-address.ts';
import {
  type Assignment,
  parseAssignment,
  printAssignment,
} from '../../model/assignment/assignment.ts';

export interface AssignmentView {
  /** Null until the address or the user has given one. */
  readonly assignment: Assignment | null;
  /** The slip of the summary that is being looked at, counted from 1. */
  readonly slip?: number;
}

function addressOn(route: 'assignment' | 'teach'): PageAddress<AssignmentView> {
  return pageAddress(route, {
    viewOf: ({ texts, values }): AssignmentView => ({
      assignment: Object.keys(texts).length > 0 ? parseAssignment(texts) : null,
      slip: values.slip ?? undefined,
    }),
    clearsWhenBad: true,
    link: ({ assignment, slip }) =>
      linkTo(route, { ...(assignment && printAssignment(assignment)), slip }),
  });
}

export const ASSIGNMENT_ADDRESS = addressOn('assignment');
export const TEACH_ADDRESS = addressOn('teach');

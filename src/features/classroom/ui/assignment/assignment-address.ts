import {
  type Assignment,
  ASSIGNMENT_FIELDS,
  type AssignmentFields,
  parseAssignment,
  printAssignment,
} from '../../model/assignment/assignment.ts';
import { addressFor, type AddressForm } from '../use-settings-address.ts';

export const ASSIGNMENT_FORM: AddressForm<Assignment, AssignmentFields> = {
  route: 'assignment',
  fields: [...ASSIGNMENT_FIELDS, 'slip'],
  parse: parseAssignment,
  print: printAssignment,
};

export function assignmentAddress(assignment: Assignment, slip?: number): string {
  return addressFor('assignment', { ...printAssignment(assignment), slip: slip?.toString() });
}

import { type Assignment, type AssignmentFields, printAssignment } from './assignment.ts';

/** Every link that Teach has ever made names both, and ends with one of them. */
const ALWAYS_NAMED = ['seed', 'hints'] as const;
export type AlwaysNamed = (typeof ALWAYS_NAMED)[number];

/** If any are missing, the link was cut short or written by hand. */
export function missingFrom(fields: AssignmentFields): AlwaysNamed[] {
  return ALWAYS_NAMED.filter((field) => fields[field] === undefined);
}

/**
 * `hints` comes last. Its value is one digit, so a cut anywhere loses it, whereas a seed that is cut
 * is still a seed. The title comes first, because mail programs drop punctuation from a link's end.
 */
export function linkFields(assignment: Assignment): AssignmentFields {
  const { hints, ...rest } = printAssignment(assignment);
  return { ...rest, hints };
}

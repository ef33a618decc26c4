export { defaultAids } from './ui/practice-address.ts';
export { PRACTICE_HELP } from './ui/help.ts';
export type { Assigned } from './ui/mode.ts';
export { MODES } from './ui/modes.ts';
export { allAttempts, savedAttempt, storedAttempt } from './ui/saved-attempts.ts';

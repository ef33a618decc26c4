export { defaultAids } from './ui/practice-address.ts';
export { ASSIGNED_KEYS } from './ui/practice-actions.ts';
export type { Assigned } from './ui/mode.ts';
export { MODES } from './ui/modes.ts';
export { allAttempts, savedAttempt, storedAttempt } from './ui/saved-attempts.ts';

import { counted } from '../text/words.ts';

/** Until this much time has passed, the pace says little. */
const SETTLING_MS = 2000;

/** ", about 3 minutes left", at the pace so far. Empty while that cannot be told. */
export function timeLeft(elapsedMs: number, done: number): string {
  if (elapsedMs < SETTLING_MS || done <= 0 || done >= 1) return '';
  const seconds = (elapsedMs / 1000) * (1 / done - 1);
  const [unit, length] =
    seconds < 90 ? ['second', 1] : seconds < 90 * 60 ? ['minute', 60] : ['hour', 3600];
  return `, about ${counted(Math.max(1, Math.round(seconds / length)), unit)} left`;
}

// A press that answers a question also brings up the next one, often under the same finger. The
// second half of a double tap would then answer a question that nobody has read. So would one that
// follows the closing of a dialog or a notice, and lands on the board behind it.

/** A click or a tap at a place on the screen, or a key. `time` is in milliseconds. */
export type Press =
  | { readonly time: number; readonly x: number; readonly y: number }
  | { readonly time: number; readonly key: string; readonly held: boolean };

const TAP_MS = 350;
// Shorter, because a student who knows that two answers are both 4 types them faster than tapping.
const KEY_MS = 200;
// More than a finger wanders, and less than the way to the next square or number.
const SAME_PLACE_PIXELS = 20;

/** Whether a press only repeats the one before. Another key or place never does, however soon. */
export function isDoubleTap(first: Press, second: Press): boolean {
  const gap = second.time - first.time;
  if ('key' in first)
    return 'key' in second && second.key === first.key && (second.held || gap < KEY_MS);
  return (
    'x' in second &&
    gap < TAP_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < SAME_PLACE_PIXELS
  );
}

let latest: Press | null = null;
let guarded: Press | null = null;

/** Call when a press has changed what lies under the finger. Its double will do nothing. */
export function ignoreDoubleTap(): void {
  guarded = latest;
}

/** Call once. It sees each press before any control does, whatever has moved under the finger. */
export function watchForDoubleTaps(): void {
  // The timeline seeks, and a dialog's backdrop closes it, before there has been a click.
  addEventListener('pointerdown', seeTap, true);
  // A click that Enter or Space made has been seen already, as a key.
  addEventListener('click', (event) => event.detail > 0 && seeTap(event), true);
  addEventListener(
    'keydown',
    (event) => {
      // Arrows, Tab and the like are meant to be pressed again and again.
      if (/^(.|Enter)$/u.test(event.key))
        see(event, { time: event.timeStamp, key: event.key, held: event.repeat });
      else latest = guarded = null;
    },
    true,
  );
}

function seeTap(event: MouseEvent): void {
  see(event, { time: event.timeStamp, x: event.clientX, y: event.clientY });
}

function see(event: Event, press: Press): void {
  if (guarded && isDoubleTap(guarded, press)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    latest = press;
    guarded = null;
  }
}

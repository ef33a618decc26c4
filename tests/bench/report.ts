export function quantile(values: number[], fraction: number) {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * fraction)];
}

export function timed(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function report(work: string, measured: string, target: string, met: boolean) {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${work}: ${measured} (target: ${target})`);
}

/** `work` leaves out the idle wait for the display's next frame, which `wall` includes. */
export interface Latency {
  work: number;
  wall: number;
}

/** A latency is judged by the median of its work; the tail is printed beside it. */
export function reportLatency(what: string, times: Latency[], targetMs?: number) {
  const at = (kind: keyof Latency, fraction: number) =>
    quantile(
      times.map((time) => time[kind]),
      fraction,
    );
  const spread = (kind: keyof Latency) =>
    `${at(kind, 0.5).toFixed(1)} / ${at(kind, 0.95).toFixed(1)} ms`;
  const measured = `median / 95th percentile ${spread('work')}; with the wait for the display ${spread('wall')}`;
  if (targetMs === undefined) console.log(`        ${what}: ${measured}`);
  else report(what, measured, `under ${targetMs} ms`, at('work', 0.5) < targetMs);
}

/** Fractions from 0 to 1 that spread evenly and never repeat: multiples of the golden ratio. */
export function spreadOut(sample: number) {
  return ((sample + 1) * 0.618_034) % 1;
}

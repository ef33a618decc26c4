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

/** A latency is judged by its 95th percentile. */
export function reportLatency(work: string, times: number[], targetMs: number) {
  const [median, slow] = [0.5, 0.95].map((fraction) => quantile(times, fraction));
  const measured = `median ${median.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`;
  report(work, measured, `under ${targetMs} ms`, slow < targetMs);
}

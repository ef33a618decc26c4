import type { ProgramText } from './lesson-context.ts';

const files = import.meta.glob<string>('/lessons/programs/*', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A program in `lessons/programs/`, with what it printed. */
export function programNamed(name: string): ProgramText | undefined {
  const [source, output] = ['py', 'txt'].map(
    (ending) => files[`/lessons/programs/${name}.${ending}`],
  );
  return source && output ? { source, output } : undefined;
}

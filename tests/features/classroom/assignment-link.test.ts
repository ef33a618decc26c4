import { expect, test } from 'vitest';
import {
  assignmentKey,
  parseAssignment,
} from '../../../src/features/classroom/model/assignment/assignment.ts';
import { ASSIGNMENT_ADDRESS } from '../../../src/features/classroom/ui/assignment/assignment-address.ts';

const opened = (link: string) => ASSIGNMENT_ADDRESS.read(link).view;
const cutsOf = (link: string) =>
  Array.from({ length: link.length }, (_, end) => link.slice(0, end));
const opensUnwarned = (link: string) => Boolean(opened(link)?.assignment && !opened(link)?.missing);

const ASSIGNMENTS = [
  {
    title: 'Week 3, ü',
    board: '12x10',
    moves: '15',
    tie: 'pohl',
    skip: 'reach,rate',
    heatmap: '1',
    seed: '4821',
  },
  { mode: 'warmup', hints: '0' },
  { mode: 'free', moves: '12', seed: '10' },
].map(parseAssignment);

test.each(ASSIGNMENTS)('a $mode link cut short anywhere is refused or doubted', (assignment) => {
  const link = ASSIGNMENT_ADDRESS.link({ assignment });
  expect(opened(link)).toEqual({ assignment });
  expect(cutsOf(link).filter(opensUnwarned)).toEqual([]);
});

test.each(ASSIGNMENTS)(
  'a released $mode link opens, and is doubted if it lost its seed',
  (assignment) => {
    const link = `#/assignment?${assignmentKey(assignment)}`;
    expect(opened(link)).toEqual({ assignment });
    expect(cutsOf(link.replace(/\d+$/, '1')).filter(opensUnwarned)).toEqual([]);
  },
);

test('a doubted link is still doubted when the page writes it again', () => {
  const view = opened('#/assignment?mode=free&board=5x5&moves=1')!;
  expect(opened(ASSIGNMENT_ADDRESS.link({ ...view, slip: 1 }))?.missing).toEqual(['seed', 'hints']);
});

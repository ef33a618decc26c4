import { describe, expect, test } from 'vitest';
import { readLesson } from '../../../scripts/lessons.ts';
import { parseSquares } from '../../../src/core/fields.ts';
import { isKnightMove } from '../../../src/core/moves.ts';
import { problemIn } from '../../../src/features/lessons/model/drawing.ts';
import { lesson, LESSONS, textProps } from '../../support/lessons.ts';

const FIGURES = new Set([
  'Diagram',
  'Run',
  'Puzzle',
  'Trials',
  'Race',
  'Untangle',
  'Explorer',
  'Survey',
  'Compare',
  'Orders',
  'Count',
  'Classification',
  'OrderEditor',
  'Program',
]);

test('the course is in its published order', () => {
  const published =
    'knights-graph warnsdorff backtracking ties existence euler vandermonde munk-collini polignac-roget divide-and-conquer complexity find-the-bug'.split(
      ' ',
    );
  expect(LESSONS.map(({ slug }) => slug).filter((slug) => published.includes(slug))).toEqual(
    published,
  );
});

test('no term is defined twice', () => {
  const terms = LESSONS.flatMap((each) => Object.keys(each.terms));
  expect(new Set(terms).size).toBe(terms.length);
});

describe.each(LESSONS)('$slug', ({ slug, elements, questions, needs, order, text, terms }) => {
  const body = lesson(slug).words.split(' --- ').slice(1).join(' ').split('## Sources')[0];

  test('has three live figures, four checked questions, exercises, links and sources', () => {
    expect(elements.filter(({ name }) => FIGURES.has(name)).length).toBeGreaterThanOrEqual(3);
    expect(questions.length).toBeGreaterThanOrEqual(4);
    expect(text).toMatch(/## Exercises[^]*## Go further[^]*## Sources/);
    expect(text).toContain('](#/debug?');
    expect(text).toContain('](#/practice?');
  });

  test('needs only earlier lessons, and waits only on its own questions', () => {
    const earlier = LESSONS.filter((each) => each.order < order).map((each) => each.slug);
    expect(earlier).toEqual(expect.arrayContaining(needs));
    const awaited = elements
      .filter(({ name }) => name === 'Reveal')
      .map(({ props }) => props.after);
    expect(questions).toEqual(expect.arrayContaining(awaited));
  });

  test('introduces its own terms in bold, and uses none of a later lesson', () => {
    const bold = [...text.matchAll(/\*\*([^*]+)\*\*/g)]
      .join(' ')
      .replaceAll(/\s+/g, ' ')
      .toLowerCase();
    expect(Object.keys(terms).filter((term) => !bold.includes(term.toLowerCase()))).toEqual([]);
    // These are everyday words too, and are used as such before they are given a special sense.
    const everyday = ['centre', 'frame', 'round', 'look'];
    const later = LESSONS.filter((each) => each.order > order).flatMap((each) =>
      Object.keys(each.terms),
    );
    const prose = body.replaceAll(/<[A-Z][^>]*>|\]\([^)]*\)/g, '');
    expect(
      later.filter(
        (term) => !everyday.includes(term) && new RegExp(`\\b${term}s?\\b`, 'i').test(prose),
      ),
    ).toEqual([]);
  });

  test('draws only knight’s moves, and links only to real problems', () => {
    for (const { props, inner } of elements.filter(
      (each) => typeof each.props.problem === 'string',
    )) {
      const { board } = problemIn(textProps({ props }).problem);
      const lines = [props.lines, ...inner.map((each) => each.props.path)].filter(
        (each) => typeof each === 'string',
      );
      for (const line of lines.flatMap((each) => each.split('|'))) {
        const squares = parseSquares('line', line, board);
        expect(
          squares.slice(1).filter((to, index) => !isKnightMove(board, squares[index], to)),
        ).toEqual([]);
      }
    }
    for (const [, query] of text.matchAll(/\(#\/debug\?([^)]*)\)/g)) problemIn(query);
  });
});

test('a teacher’s slip in a new lesson is named', () => {
  const heading = '---\ntitle: T\nsummary: S\norder: 1\nminutes: 5\n---\n\n';
  expect(() => readLesson('new.mdx', 'Just text')).toThrow(/new\.mdx: bad front matter[^]*title/);
  expect(() => readLesson('new.mdx', `${heading}<Puzzle id="a" />\n\n<Puzzle id="a" />`)).toThrow(
    'two questions have the id "a"',
  );
});

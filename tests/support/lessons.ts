import { readdirSync, readFileSync } from 'node:fs';
import { readLesson } from '../../scripts/lessons.ts';
import { allSquares } from '../../src/core/board.ts';
import { problemIn } from '../../src/features/lessons/model/drawing.ts';
import type {
  Answer,
  Reply,
  PuzzlePosition,
} from '../../src/features/lessons/model/puzzles/puzzle.ts';

export const LESSONS = readdirSync('lessons')
  .filter((file) => file.endsWith('.mdx'))
  .map((file) => {
    const text = readFileSync(`lessons/${file}`, 'utf8');
    const { about, elements } = readLesson(file, text);
    return { ...about, elements, text };
  })
  .toSorted((a, b) => a.order - b.order);

export const textProps = ({ props }) =>
  JSON.parse(JSON.stringify(props, (_, value) => (value === true ? undefined : value)));

/** Every answer that means something at this stage, with its reply. */
export function repliesAt(stage: PuzzlePosition) {
  const answers = [...(stage.offers ?? []).map(({ id }) => id), ...allSquares(stage.scene.board)];
  return answers.flatMap((answer) => {
    const reply = stage.answer?.(answer);
    return reply ? [{ answer, reply }] : [];
  });
}

/** A way through by right answers. Each turn has a wrong answer too: one that is played out, if any is. */
export function wayThrough(first: PuzzlePosition, choose: (count: number) => number = () => 0) {
  const turns: {
    stage: PuzzlePosition;
    right: Answer;
    wrong?: { answer: Answer; reply: Reply };
  }[] = [];
  let stage = first;
  while (stage.answer) {
    if (turns.length > 40) throw new Error('The right answers go round in a circle.');
    const replies = repliesAt(stage);
    const rights = replies.filter(({ reply }) => reply.verdict === 'right');
    const wrongs = replies.filter(({ reply }) => reply.verdict === 'wrong');
    const { answer, reply } = rights[choose(rights.length)];
    const wrong = wrongs.find((each) => each.reply.playOut ?? each.reply.marked) ?? wrongs.at(0);
    turns.push({ stage, right: answer, wrong });
    stage = reply.next!;
  }
  return { turns, last: stage };
}

/** A lesson as a test quotes it: its words without markup, and what it marks as right. */
export function lesson(slug: string) {
  const { text, elements } = LESSONS.find((each) => each.slug === slug)!;
  const element = (key: string) =>
    elements.find(({ props }) => props.id === key || props.title === key)!;
  return {
    words: text.replaceAll(/<\/?(Show|Term)[^>]*>|[`_*]/g, '').replaceAll(/\s+/g, ' '),
    problem: (key: string) => problemIn(textProps(element(key)).problem),
    marked: (key: string) => textProps(element(key)).mark.split(' '),
    settings: (key: string) => textProps(element(key)),
    cases: (key: string) => element(key).inner.map((each) => textProps(each).problem),
    right: (id: string) => {
      const { say, at } = textProps(element(id).inner.find(({ name }) => name === 'Right')!);
      return say ?? at;
    },
  };
}

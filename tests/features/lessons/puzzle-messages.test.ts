import { expect, test, vi } from 'vitest';
import { firstStage } from '../../../src/features/lessons/model/puzzles/registry.ts';
import { phraseText } from '../../../src/methods/narration.ts';
import { LESSONS, repliesAt, textProps } from '../../support/lessons.ts';

// Each message loses its own words and keeps its values, so any English that is left is in none.
vi.mock('intl-messageformat', async (original) => {
  const { IntlMessageFormat } = await original<typeof import('intl-messageformat')>();
  const LITERAL = 0;
  const blanked = (parsed) =>
    JSON.parse(JSON.stringify(parsed), (_, part) =>
      part?.type === LITERAL ? { ...part, value: ' … ' } : part,
    );
  return {
    IntlMessageFormat: class extends IntlMessageFormat {
      constructor(parsed, locale) {
        super(blanked(parsed), locale);
      }
    },
  };
});
// Greek lists have no Latin letters.
globalThis.knightstepLanguage = { locale: 'el', catalog: {} };

const requests = LESSONS.flatMap(({ elements }) => elements)
  .filter(({ name }) => name === 'Puzzle')
  .map(textProps);
const MOST_TURNS = 12;

test.each(requests)('all that "$title" says comes from messages', (request) => {
  const texts: string[] = [];
  let stage = firstStage(request);
  const { board } = stage.scene;
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const replies = repliesAt(stage).map(({ reply }) => reply);
    const labels = stage.offers?.map(({ label }) => label) ?? [];
    const phrases = [stage.ask, stage.hint ?? [], ...labels, ...replies.map(({ words }) => words)];
    texts.push(...phrases.map((each) => phraseText(board, each)));
    const { next } =
      replies.find(({ verdict }) => verdict === 'right') ??
      replies.find((reply) => reply.next) ??
      {};
    // A method's last step is told by the method, and has tests of its own.
    if (!next?.answer) break;
    stage = next;
  }
  expect(texts[0]).toContain('…');
  expect(texts.filter((text) => /[a-z]{2}/i.test(text))).toEqual([]);
});

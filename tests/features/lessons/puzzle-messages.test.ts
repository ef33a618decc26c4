import { IntlMessageFormat } from 'intl-messageformat';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { phraseText } from '../../../src/methods/narration.ts';
import { LESSONS, repliesAt, textProps } from '../../support/lessons.ts';

const LITERAL = 0;

/** Each message loses its own words and keeps its values, so any English that is left is in none. */
class Blanked extends IntlMessageFormat {
  constructor(parsed, locale) {
    const blank = (_, part) => (part?.type === LITERAL ? { ...part, value: ' … ' } : part);
    super(JSON.parse(JSON.stringify(parsed), blank), locale);
  }
}

let firstStage;

// Test files share their modules, so this one loads its own and leaves none behind.
beforeAll(async () => {
  vi.resetModules();
  vi.doMock('intl-messageformat', () => ({ IntlMessageFormat: Blanked }));
  // Greek lists have no Latin letters.
  globalThis.knightstepLanguage = { locale: 'el', catalog: {} };
  ({ firstStage } = await import('../../../src/features/lessons/model/puzzles/registry.ts'));
}, 60_000);

afterAll(() => {
  globalThis.knightstepLanguage = undefined;
  vi.doUnmock('intl-messageformat');
  vi.resetModules();
});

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

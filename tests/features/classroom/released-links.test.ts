// Links that teachers have given out depend on these draws. If this fails, mend the code, not the fixture.
import { expect, test } from 'vitest';
import released from '../../fixtures/released-links.json' with { type: 'json' };
import { drawnBy } from '../../support/released-links.ts';

test.each(Object.entries(released))('%s gives what it always gave', (link, drawn) => {
  expect(drawnBy(link)).toEqual(drawn);
});

import type { Page } from '@playwright/test';
import { solve } from '../../src/index.ts';
import { button, debug, expect, practise, region, test } from './page.ts';

/** Each page that has a worker: how to give it work, and how its answer shows. */
const USES = {
  'the debugger': {
    ask: (page: Page) => debug(page, 'board=7x7&start=c5'),
    expectAnswer: (page: Page) =>
      expect(page.getByRole('slider')).toHaveAttribute('aria-valuemax', '6188122'),
  },
  'the lab': {
    ask: (page: Page) => page.goto('#/lab?backtrack=0'),
    expectAnswer: (page: Page) => expect(page.locator('main')).toContainText('Got stuck from c5'),
  },
  'the checker': {
    async ask(page: Page) {
      await page.goto('#/check');
      // A short text is checked without a worker.
      const text = solve().path.join(' ') + ' '.repeat(4000);
      await page.getByRole('textbox', { name: 'What your program printed' }).fill(text);
    },
    expectAnswer: (page: Page) =>
      expect(region(page, 'Verdict')).toContainText(/(open|closed) tour/i),
  },
  Practice: {
    async ask(page: Page) {
      await practise(page, 'mode=free&path=c3,b1');
      await button(page, 'Can I still finish?').click();
    },
    expectAnswer: (page: Page) => expect(page.getByRole('status')).toHaveText(/^Yes/),
  },
};

/** It answers every call as Comlink does when the work throws. */
const THROWING_WORKER = `onmessage = ({ data: { id } }) => postMessage({
  id, type: 'HANDLER', name: 'throw', value: { isError: true, value: { message: 'out of memory' } },
})`;

test.use({ expectsErrors: true });

for (const [name, use] of Object.entries(USES)) {
  test(`${name} does the work itself if its worker does not load`, async ({ page }) => {
    let refused = 0;
    await page.route('**/*.worker-*', (route) => {
      refused++;
      return route.abort();
    });
    await use.ask(page);
    await use.expectAnswer(page);
    expect(refused).toBeGreaterThan(0);
  });

  test(`${name} shows an error that its work throws`, async ({ page }) => {
    await page.route('**/*.worker-*', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: THROWING_WORKER }),
    );
    await use.ask(page);
    await expect(page.getByRole('alert')).toContainText('out of memory');
  });
}

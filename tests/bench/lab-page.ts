import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../scripts/chromium.ts';
import { serveSite } from '../../scripts/site.ts';
import { longestTask } from './page.ts';
import { report } from './report.ts';

const HEAVY_RUNS = [
  'board=200&backtrack=0&show=visited',
  'experiment=compare',
  'experiment=compare&methods=warnsdorff&ties=order,centre&sizes=5..76&starts=all&backtrack=0',
  'experiment=orders',
  'experiment=count&board=6',
  'experiment=classification',
];

export async function benchLabPage() {
  const site = await serveSite();
  const browser = await chromium.launch(chromiumOptions());
  try {
    for (const query of HEAVY_RUNS) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      const done = page.locator('[data-status="done"]');
      await page.goto(`${site.url}#/lab?experiment=count&board=3`);
      await done.waitFor();
      let took = '';
      const longest = await longestTask(page, async () => {
        await page.goto(`${site.url}#/lab?${query}`);
        await page.getByRole('progressbar').waitFor();
        await done.waitFor({ timeout: 300_000 });
        took = await page.getByText(/^Took /).innerText();
        await Promise.all([page.waitForEvent('download'), page.getByText('CSV').click()]);
      });
      const measured = `${longest === 0 ? 'under 50' : longest.toFixed(0)} ms. ${took}`;
      report(`Longest task in #/lab?${query}`, measured, 'under 100 ms', longest < 100);
      await page.close();
    }
  } finally {
    await browser.close();
    site.stop();
  }
}

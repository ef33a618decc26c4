// Remakes the pictures in the docs from the built site.
import { chromium } from '@playwright/test';
import { chromiumOptions } from './chromium.ts';
import { serveSite } from './site.ts';

const PICTURES: Readonly<Record<string, string>> = {
  debugger: '#/debug?board=8x8&start=c5&step=44',
};

const site = await serveSite();
const browser = await chromium.launch(chromiumOptions());
for (const [name, address] of Object.entries(PICTURES)) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    deviceScaleFactor: 1.5,
  });
  await page.goto(site.url + address, { waitUntil: 'networkidle' });
  await page.screenshot({ path: `docs/${name}.png` });
}
await browser.close();
site.stop();

import { expect } from '../page.ts';
import { expectTranslatable, test } from './pseudo.ts';

test('the check notices bare English and text that is cut off', async ({ page }) => {
  await page.setContent('<p>[Ƥŀȧȧīƞ] c5</p><p translate="no">Ada</p>');
  await expectTranslatable(page);
  await page.setContent('<button title="Step">[Ƥŀȧȧīƞ]</button>');
  await expect(expectTranslatable(page, '', 500)).rejects.toThrow('not in the catalog');
  await page.setContent('<p style="width: 20px; overflow: hidden">[Ƥŀȧȧīƞ]</p>');
  await expect(expectTranslatable(page, '', 500)).rejects.toThrow('cut off');
});

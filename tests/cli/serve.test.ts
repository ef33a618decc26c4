import { expect, it, onTestFinished } from 'vitest';
import { serveSite } from '../../scripts/site.ts';

it('serves the whole page whatever range is asked for, and goes on serving', async () => {
  const { url, stop } = await serveSite();
  onTestFinished(stop);
  for (const range of ['bytes=5-2', 'bytes=-', 'bytes=x-y', 'bytes=999999-']) {
    const response = await fetch(url, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([
      200,
      expect.stringContaining('<title>Knightstep'),
    ]);
  }
});

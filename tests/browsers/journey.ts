// A short journey in the engines that Playwright cannot drive without its own patched builds.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { By, Key, until } from 'selenium-webdriver';
import { serveSite } from '../../scripts/site.ts';
import { BROWSERS } from './drivers.ts';

const PATIENCE = 30_000;

for (const [name, launch] of Object.entries(BROWSERS)) {
  void describe(name, () => {
    let site, browser;
    const find = (selector: string) => browser.driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
    const press = (...keys: string[]) => browser.driver.actions().sendKeys(...keys).perform();
    // WebKit's own click refuses a square of the board.
    const click = async (selector: string) =>
      browser.driver.actions().move({ origin: await find(selector) }).click().perform();

    async function open(route: string) {
      await browser.driver.get('about:blank');
      await browser.driver.get(`${site.url}#/${route}`);
    }

    async function expectText(pattern: RegExp) {
      await browser.driver.wait(until.elementTextMatches(await find('main'), pattern), PATIENCE);
    }

    before(async () => {
      site = await serveSite();
      browser = await launch();
      await browser.driver.manage().window().setRect({ width: 1280, height: 900 });
    });

    after(async () => {
      site?.stop();
      await browser?.stop();
    });

    void it('steps both ways, and is not called too old', async () => {
      await open('debug?start=c5&step=0');
      await find('main[data-step="0"]');
      await press(Key.END);
      await find('main[data-state="solved"]');
      await press(Key.HOME);
      await find('main[data-step="0"]');
      assert.equal(await (await find('#too-old')).isDisplayed(), false);
    });

    void it('draws the statechart the same after stepping as after loading', async () => {
      const picture = async () => {
        await find('main[data-step="42"] [data-taken]');
        await browser.driver.sleep(1000);
        return (await find('svg:has([data-taken])')).takeScreenshot();
      };
      await open('debug?start=c5&step=42');
      const loaded = await picture();
      await open('debug?start=c5&step=40');
      await find('main[data-step="40"] [data-taken]');
      await browser.driver.sleep(500);
      await press(Key.ARROW_RIGHT);
      await find('main[data-step="41"]');
      await press(Key.ARROW_RIGHT);
      assert.ok((await picture()) === loaded, 'The two pictures differ.');
    });

    void it('opens a menu', async () => {
      await open('debug');
      await click('button[popovertarget]');
      await find('[popover]:popover-open');
    });

    void it('keeps a move made in Practice over a reload', async () => {
      await open('practice?mode=free&board=5x5&start=a1');
      await click('[aria-label="Board"] [data-square="b3"]');
      await find('main[data-knight="b3"]');
      await browser.driver.navigate().refresh();
      await find('main[data-knight="b3"]');
    });

    void it('runs the lab in workers', async () => {
      await open('lab');
      await expectText(/Solved\s+64/);
    });

    void it('shows a lesson', async () => {
      await open('lessons/euler');
      await find('main [data-square]');
    });
  });
}

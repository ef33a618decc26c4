// A short journey in the engines that Playwright cannot drive without its own patched builds.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { By, Key, until } from 'selenium-webdriver';
import { serveSite } from '../../scripts/site.ts';
import { BROWSERS } from './drivers.ts';

const PATIENCE = 30_000;

/** A script that reads the colour of each arrowhead off a screenshot, since the fault is only in the painting. */
const greenArrowheads = (screenshot: string) => `
  const image = Object.assign(new Image(), { src: 'data:image/png;base64,${screenshot}' });
  return image.decode().then(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
    const pixels = canvas.getContext('2d');
    pixels.drawImage(image, 0, 0, innerWidth, innerHeight);
    return [...document.querySelectorAll('[data-transition]')].filter((arrow) => {
      const { x, y } = arrow.getPointAtLength(arrow.getTotalLength() - 3).matrixTransform(arrow.getScreenCTM());
      const [red, green] = pixels.getImageData(x, y, 1, 1).data;
      return green > red + 50;
    }).map((arrow) => arrow.dataset.transition);
  });`;

for (const [name, launch] of Object.entries(BROWSERS)) {
  void describe(name, () => {
    let site, browser;
    const find = (selector: string) =>
      browser.driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
    const press = (...keys: string[]) =>
      browser.driver
        .actions()
        .sendKeys(...keys)
        .perform();
    // WebKit's driver cannot aim at a square of the board by itself.
    async function click(selector: string) {
      const { x, y, width, height } = await browser.driver.executeScript(
        'return arguments[0].getBoundingClientRect().toJSON()',
        await find(selector),
      );
      await browser.driver
        .actions()
        .move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) })
        .click()
        .perform();
    }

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
      assert.deepEqual(await browser.driver.findElements(By.id('too-old')), []);
    });

    void it('moves the statechart’s green arrowhead with each step', async () => {
      await open('debug?start=c5&step=40');
      for (const step of [40, 41]) {
        await find(`main[data-step="${step}"] [data-taken]`);
        // A screenshot makes sure that this step has been painted.
        await browser.driver.takeScreenshot();
        await press(Key.ARROW_RIGHT);
      }
      await find('main[data-step="42"]');
      const green = await browser.driver.executeScript(
        greenArrowheads(await browser.driver.takeScreenshot()),
      );
      assert.deepEqual(green, ['chooseMin advance']);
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
      await expectText(/from 64 of 64 start squares/);
    });

    void it('shows a lesson', async () => {
      await open('lessons/euler');
      await find('main [data-square]');
    });
  });
}

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test as base } from '../page.ts';

const read = (name: string) => JSON.parse(readFileSync(`dist/messages/${name}.json`, 'utf8'));
const english: Record<string, { defaultMessage: string }> = read('en');

const LITERAL = 0;
const GROWTH = 1.4;

/** FormatJS accents every letter and doubles the vowels. This makes up the rest of the 40%. */
function lengthened(text: string) {
  const original = text.replaceAll(/([^\s\d])\1/gu, '$1').length;
  const missing = Math.round(original * GROWTH) - text.length;
  return missing > 0 ? text.replace(/\p{L}/u, (letter) => letter + 'ẋ'.repeat(missing)) : text;
}

const catalog = JSON.parse(JSON.stringify(read('en-XA')), (_, part) =>
  part?.type === LITERAL && 'value' in part ? { ...part, value: lengthened(part.value) } : part,
);

/** Greek has the plurals of English, and its lists, dates and units have no Latin letters. */
export const test = base.extend({
  page: async ({ page }, run) => {
    await page.addInitScript(
      (language) => Object.assign(globalThis, { knightstepLanguage: language }),
      {
        locale: 'el',
        catalog,
      },
    );
    await run(page);
  },
});

/** What a message with no placeholders reads as, to find a control by its English name. */
export function pseudo(text: string): string {
  const id = Object.keys(english).find((key) => english[key].defaultMessage === text);
  if (!id) throw new Error(`No message reads "${text}".`);
  return catalog[id].map(({ value }) => value).join('');
}

/**
 * Fails if the page shows English that is in no message, or text that is cut off, on a desktop or
 * a phone. Code, names and users' own text are marked `translate="no"`. `prose` is the source of a
 * lesson, which is translated as a whole page.
 */
export async function expectTranslatable(page: Page, prose = '', timeout = 3000) {
  const source = prose.replaceAll(/[*_`]/g, '').replaceAll(/\s+/g, ' ');
  // A message may quote a lesson's title.
  const isProse = (text: string) =>
    text.split(/\S*[ȧḗīǿŭẋ]\S*|[\]·]/).every((part) => source.includes(part.trim()));
  const bypassing = async () =>
    (await page.evaluate(englishOnPage)).filter((text) => !isProse(text));
  await expect.poll(bypassing, { timeout, message: 'not in the catalog' }).toEqual([]);
  for (const size of [
    { width: 390, height: 844 },
    { width: 1280, height: 720 },
  ]) {
    await page.setViewportSize(size);
    await expect
      .poll(() => page.evaluate(clippedOnPage), {
        timeout,
        message: `cut off at ${size.width}`,
      })
      .toEqual([]);
  }
}

function englishOnPage() {
  const texts = [document.title.replace('Knightstep', '')];
  // The last two speak to browsers that cannot run the messages.
  const isExempt = (element: Element) =>
    element.closest('[translate="no"], code, kbd, textarea, script, style, noscript');
  for (const element of document.body.querySelectorAll('*')) {
    if (isExempt(element)) continue;
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt', 'label']) {
      texts.push(element.getAttribute(name) ?? '');
    }
  }
  // Two letters and a number are a square of a wide board.
  const hasWord = (text: string) => /[A-Za-z]{3}|(?<!\p{L})[a-z]{2}(?![\p{L}\d])/u.test(text);
  return [...new Set(texts.filter(hasWord).map((text) => text.replaceAll(/\s+/g, ' ').trim()))];
}

function clippedOnPage() {
  const { scrollWidth, clientWidth } = document.documentElement;
  const clipped = scrollWidth > clientWidth ? ['(the page scrolls sideways)'] : [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent ?? '';
    if (!/[ȧḗīǿŭẋ]/.test(text) || !node.parentElement?.checkVisibility()) continue;
    range.selectNodeContents(node);
    const box = range.getBoundingClientRect();
    // What overflows a box that scrolls can still be reached.
    const reachable = { x: false, y: false };
    for (let frame = node.parentElement; frame; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      const edge = frame.getBoundingClientRect();
      if (style.display === 'contents') continue;
      // A box of one pixel holds text for screen readers alone.
      if (edge.width <= 1 && style.overflowX !== 'visible') break;
      reachable.x ||= /auto|scroll/.test(style.overflowX);
      reachable.y ||= /auto|scroll/.test(style.overflowY);
      const slack = box.height / 4 + 1;
      const across = box.left < edge.left - 1 || box.right > edge.right + 1;
      const down = box.top < edge.top - slack || box.bottom > edge.bottom + slack;
      if (
        (across && !reachable.x && style.overflowX !== 'visible') ||
        (down && !reachable.y && style.overflowY !== 'visible')
      ) {
        clipped.push(text);
        break;
      }
      if (style.position === 'fixed' || frame.matches(':modal, :popover-open')) break;
    }
  }
  return clipped;
}

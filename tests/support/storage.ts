import { vi } from 'vitest';

/** Stands in for `localStorage`, whose records are its own properties. */
class FakeStorage {
  #failure: string | null = null;

  /** Makes writing throw a DOMException of this name, or with null work again. */
  failWith(name: string | null) {
    this.#failure = name;
  }

  getItem(key: string): string | null {
    return this[key] ?? null;
  }

  setItem(key: string, text: string) {
    if (this.#failure) throw new DOMException('refused', this.#failure);
    this[key] = text;
  }
}

/** A page loaded with these records in storage. Import the modules under test after calling it. */
export function openPage(records: object = {}) {
  const storage = Object.assign(new FakeStorage(), records);
  const window = new EventTarget();
  const persist = vi.fn<() => Promise<boolean>>(async () => false);
  vi.resetModules();
  vi.stubGlobal('localStorage', storage);
  vi.stubGlobal('addEventListener', window.addEventListener.bind(window));
  vi.stubGlobal('navigator', { storage: { persist } });
  const writeInOtherTab = (key: string, text: string) => {
    storage[key] = text;
    window.dispatchEvent(Object.assign(new Event('storage'), { key }));
  };
  return { storage, persist, writeInOtherTab };
}

/** Test files share their modules and globals, so nothing of the page may be left. */
export function closePage() {
  vi.unstubAllGlobals();
  vi.resetModules();
}

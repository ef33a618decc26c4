import { useSyncExternalStore } from 'react';

export interface Settings {
  readonly theme: 'system' | 'light' | 'dark';
  /** Whether shortcuts such as N and B are on. They can clash with speech input. */
  readonly characterKeys: boolean;
}

const KEY = 'knightstep.settings';
const VERSION = 1;
const DEFAULTS: Settings = { theme: 'system', characterKeys: true };

/** Null if what is stored is damaged or newer, or storage is blocked: then it is left alone. */
function read(): Settings | null {
  try {
    const text = localStorage.getItem(KEY);
    if (text === null) return DEFAULTS;
    const { version, theme, characterKeys } = JSON.parse(text);
    const valid = ['system', 'light', 'dark'].includes(theme) && typeof characterKeys === 'boolean';
    return version === VERSION && valid ? { theme, characterKeys } : null;
  } catch {
    return null;
  }
}

let settings = read() ?? DEFAULTS;
const listeners = new Set<() => void>();

function publish(next: Settings): void {
  settings = next;
  for (const listener of listeners) listener();
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) publish(read() ?? settings);
});

export function changeSettings(change: Partial<Settings>): void {
  publish({ ...settings, ...change });
  try {
    if (read()) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings }));
  } catch {
    // Storage is full. The change still holds until the page is closed.
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSettings(): Settings {
  return useSyncExternalStore(subscribe, () => settings);
}

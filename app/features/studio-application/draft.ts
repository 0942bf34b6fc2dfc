import { useSyncExternalStore } from 'react';

const STORAGE_KEY = 'studioApplicationDraft';

export const emptyDraft = {
  step: 1,
  profilePic: '',
  name: '',
  slug: '',
  description: '',
  portfolioLinks: '',
  title: '',
  /** The rejected application that this draft mends. */
  mendedId: '',
};
export type Draft = typeof emptyDraft;

/** Keeps whatever is sound in a stored draft. */
export function parseDraft(stored: string | null): Draft {
  try {
    const found = JSON.parse(stored ?? '{}') as Record<string, unknown>;
    const sound = Object.entries(emptyDraft).map(([name, empty]) => [
      name,
      typeof found[name] === typeof empty ? found[name] : empty,
    ]);
    const draft = Object.fromEntries(sound) as Draft;
    return [1, 2, 3].includes(draft.step) ? draft : { ...draft, step: 1 };
  } catch {
    return emptyDraft;
  }
}

let current: Draft | undefined;
const listeners = new Set<() => void>();

function readDraft(): Draft {
  try {
    current ??= parseDraft(localStorage.getItem(STORAGE_KEY));
  } catch {
    current = emptyDraft;
  }
  return current;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function changeDraft(changes: Partial<Draft>): void {
  current = { ...readDraft(), ...changes };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(current));
  } catch {
    // Storage is full or forbidden: the draft then lasts as long as the page.
  }
  for (const listener of listeners) listener();
}

/** The application being written, kept in the browser through reloads and the sign-in. */
export function useDraft(): Draft {
  return useSyncExternalStore(subscribe, readDraft, () => emptyDraft);
}

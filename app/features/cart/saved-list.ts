import { useSyncExternalStore } from 'react';
import { parseSavedItems, type SavedItem } from './saved-item';

export interface SavedList {
  read: () => SavedItem[];
  write: (items: SavedItem[]) => void;
  remove: (...ids: string[]) => void;
  subscribe: (listener: () => void) => () => void;
}

const noItems: SavedItem[] = [];

/** A list in `localStorage` that every tab shares. Where storage is refused, it lasts as long as the page. */
export function createSavedList(key: string): SavedList {
  const listeners = new Set<() => void>();
  let lastStored: string | null = null;
  let items = noItems;

  function read(): SavedItem[] {
    try {
      const stored = localStorage.getItem(key);
      if (stored !== lastStored) items = parseSavedItems(stored);
      lastStored = stored;
    } catch {
      // The copy in memory serves.
    }
    return items;
  }

  function write(next: SavedItem[]): void {
    items = parseSavedItems(JSON.stringify(next));
    try {
      localStorage.setItem(key, JSON.stringify(items));
    } catch {
      // The copy in memory serves.
    }
    for (const listener of listeners) listener();
  }

  return {
    read,
    write,
    remove: (...ids) => write(read().filter((item) => !ids.includes(item.id))),
    subscribe(listener) {
      listeners.add(listener);
      window.addEventListener('storage', listener);
      return () => {
        listeners.delete(listener);
        window.removeEventListener('storage', listener);
      };
    },
  };
}

export function useSavedList(list: SavedList): SavedItem[] {
  return useSyncExternalStore(list.subscribe, list.read, () => noItems);
}

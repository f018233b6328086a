// What the browser keeps between visits, and shares between tabs. Where storage is full or forbidden, a value lasts
// as long as the page.

const unsaved = new Map<string, string>();

/** The value as it is stored now, which may be damaged: the caller checks its shape. */
export function stored(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

export function store(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

// Locks that tell a tab which games another is playing. The game needs its answer at once, so the browser's
// are asked for twice a second. A page that is not secure has none, and is given every lock.

const WATCH_MS = 500;

/** @type {Map<string, () => void>} */
const releases = new Map();
/** @type {Set<string | undefined>} */
let taken = new Set();

export async function watch() {
  const answer = await navigator.locks?.query().catch(() => undefined);
  if (answer) {
    taken = new Set(answer.held?.map((lock) => lock.name));
    setTimeout(watch, WATCH_MS);
  }
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function isTaken(name) {
  return releases.has(name) || taken.has(name);
}

/**
 * @param {string} name
 * @returns {boolean} Whether it was free.
 */
export function take(name) {
  if (isTaken(name)) {
    return false;
  }
  /** @type {Promise<void>} */
  const released = new Promise((resolve) => releases.set(name, resolve));
  navigator.locks?.request(name, () => released).catch(() => undefined);
  return true;
}

/** @param {string} name */
export function release(name) {
  releases.get(name)?.();
  releases.delete(name);
  taken.delete(name);
}

// The player's files in IndexedDB. A file is its pieces, in the order of their keys. To append is to add a
// piece, so two tabs can add to one file and lose nothing.

/**
 * @typedef {object} Piece
 * @property {string} path
 * @property {number} time In milliseconds, and later than that of the piece before it.
 * @property {number} tab
 * @property {Uint8Array<ArrayBuffer>} bytes
 */

const NAME = "minofall";
const VERSION = 1;
const STORE = "pieces";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @returns {Promise<IDBDatabase>} */
function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: ["path", "time", "tab"] });
    request.onerror = () => {
      opening = undefined;
      reject(request.error);
    };
    request.onsuccess = () => {
      request.result.onclose = () => (opening = undefined);
      resolve(request.result);
    };
  });
  return opening;
}

/**
 * @param {string} path
 * @returns {IDBKeyRange}
 */
function keysOf(path) {
  return IDBKeyRange.bound([path], [path, Infinity]);
}

/**
 * @param {string} [path] Without one, the pieces of every file.
 * @returns {Promise<Piece[]>}
 */
export async function readPieces(path) {
  const store = (await open()).transaction(STORE).objectStore(STORE);
  const request = store.getAll(path === undefined ? undefined : keysOf(path));
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Does all of it or none.
 * @param {string} path
 * @param {{ clears: boolean, pieces: Piece[] }} change
 * @returns {Promise<void>}
 */
export async function writePieces(path, { clears, pieces }) {
  const transaction = (await open()).transaction(STORE, "readwrite");
  const store = transaction.objectStore(STORE);
  if (clears) {
    store.delete(keysOf(path));
  }
  for (const piece of pieces) {
    store.put(piece);
  }
  // It then goes through even if the tab is closed now.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

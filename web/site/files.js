// The player's files, held in memory so that the game can use them without waiting. Each change goes on to the
// database, is tried again until it succeeds, and is then announced to other tabs.

import { readPieces, writePieces } from "./database.js";

/**
 * @typedef {import("./database.js").Piece} Piece
 * @typedef {{ clears: boolean, pieces: Piece[] }} Change
 */

const RETRY_MS = 1000;
const TAB = Math.random();

/** @type {Map<string, Piece[]>} */
const files = new Map();
/** What has yet to be handed to the database. @type {Map<string, Change>} */
const unsaved = new Map();
/** The files that are being saved or read again. @type {Set<string>} */
const busy = new Set();
/** The files that another tab has changed. @type {Set<string>} */
const stale = new Set();
/** @type {string[][]} */
const reports = [];
const otherTabs = new BroadcastChannel("minofall files");

/** Why the stored files could not be read. A write could then replace one unseen, so none is made. @type {unknown} */
let loadFailure;

export async function load() {
  otherTabs.onmessage = ({ data: path }) => stale.add(path);
  try {
    for (const piece of await readPieces()) {
      files.set(piece.path, files.get(piece.path) ?? []);
      files.get(piece.path)?.push(piece);
    }
  } catch (error) {
    // The player is told at the first write.
    loadFailure = error;
  }
  otherTabs.onmessage = ({ data: path }) => {
    stale.add(path);
    void bringUpToDate(path);
  };
  await Promise.all([...stale].map(bringUpToDate));
}

/**
 * @param {string} path
 * @returns {number | undefined}
 */
export function size(path) {
  return files.get(path)?.reduce((sum, piece) => sum + piece.bytes.length, 0);
}

/**
 * @param {string} path
 * @returns {number | undefined}
 */
export function modified(path) {
  return files.get(path)?.at(-1)?.time;
}

/**
 * @param {string} path
 * @returns {Uint8Array | undefined}
 */
export function read(path) {
  const pieces = files.get(path);
  if (!pieces) {
    return undefined;
  }
  const bytes = new Uint8Array(size(path) ?? 0);
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece.bytes, filled);
    filled += piece.bytes.length;
  }
  return bytes;
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
export function list(folder) {
  return [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes They may be the game's own memory, so they are copied.
 * @returns {Piece}
 */
function newPiece(path, bytes) {
  return { path, time: Math.max(Date.now(), (modified(path) ?? 0) + 1), tab: TAB, bytes: bytes.slice() };
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function append(path, bytes) {
  const piece = newPiece(path, bytes);
  files.set(path, [...(files.get(path) ?? []), piece]);
  save(path, { clears: false, pieces: [piece] });
}

/**
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function replace(path, bytes) {
  const piece = newPiece(path, bytes);
  files.set(path, [piece]);
  save(path, { clears: true, pieces: [piece] });
}

/** @param {string} path */
export function remove(path) {
  files.delete(path);
  save(path, { clears: true, pieces: [] });
}

/**
 * Makes a file that lasts only as long as the page.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function lend(path, bytes) {
  files.set(path, [newPiece(path, bytes)]);
}

/** @returns {string[] | undefined} A path and why it could not be saved, or a path alone once it has been. */
export function nextReport() {
  return reports.shift();
}

/**
 * @param {Change | undefined} first
 * @param {Change} second
 * @returns {Change}
 */
function joined(first, second) {
  return !first || second.clears ? second : { clears: first.clears, pieces: [...first.pieces, ...second.pieces] };
}

/**
 * @param {string} path
 * @param {Change} change
 */
function save(path, change) {
  unsaved.set(path, joined(unsaved.get(path), change));
  void bringUpToDate(path);
}

/** @param {string} path */
async function bringUpToDate(path) {
  if (busy.has(path)) {
    return;
  }
  busy.add(path);
  while (unsaved.has(path) || stale.has(path)) {
    await (unsaved.has(path) ? saveUntilDone(path) : readAgain(path));
  }
  busy.delete(path);
}

/** @param {string} path */
async function saveUntilDone(path) {
  let hasFailed = false;
  for (let change = unsaved.get(path); change; change = unsaved.get(path)) {
    unsaved.delete(path);
    try {
      await (loadFailure ? Promise.reject(loadFailure) : writePieces(path, change));
      otherTabs.postMessage(path);
    } catch (error) {
      unsaved.set(path, joined(change, unsaved.get(path) ?? { clears: false, pieces: [] }));
      if (!hasFailed) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        reports.push([path, isFull ? "the browser's storage is full" : "the browser refuses to store it"]);
      }
      hasFailed = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  if (hasFailed) {
    reports.push([path]);
  }
}

/** @param {string} path */
async function readAgain(path) {
  stale.delete(path);
  const pieces = await readPieces(path).catch(() => files.get(path) ?? []);
  if (unsaved.has(path)) {
    stale.add(path);
  } else if (pieces.length > 0) {
    files.set(path, pieces);
  } else {
    files.delete(path);
  }
}

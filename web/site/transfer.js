// Files on their way between the game and the player's own folders.

import { lend } from "./files.js";

// One byte more than the game takes of any file, so that it refuses a larger one by name.
const MOST_BYTES = 256 * 1024 * 1024 + 1;
const DOWNLOAD_MS = 60_000;

/** @type {string[]} */
const opened = [];

/** @param {FileList | null | undefined} picked */
async function open(picked) {
  for (const file of [...(picked ?? [])]) {
    const path = `opened/${file.name}`;
    lend(path, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
    opened.push(path);
  }
}

/** @returns {string[]} The paths of the files that have been picked or dropped since the last call. */
export function takeOpenedFiles() {
  return opened.splice(0);
}

export function pickFiles() {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.onchange = () => open(input.files);
  input.click();
}

export function acceptDroppedFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open(event.dataTransfer?.files);
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

// The bot, the coach and the solver share the one thread with the frames. They work in slices, between which
// the browser can draw.

const SLICE_MS = 5;

/** @type {(() => void)[]} */
const waiting = [];
let sliceEnds = 0;

// A message comes sooner than a timer, which may be held back for 4 ms.
const channel = new MessageChannel();
channel.port1.onmessage = () => {
  sliceEnds = performance.now() + SLICE_MS;
  waiting.shift()?.();
};

/** @returns {boolean} */
export function isSliceSpent() {
  return performance.now() > sliceEnds;
}

/** @param {() => void} callback */
export function inNextSlice(callback) {
  waiting.push(callback);
  channel.port2.postMessage(null);
}

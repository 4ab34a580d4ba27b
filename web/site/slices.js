// The bot, the coach and the solver share the one thread with the frames. They work in slices, between which
// the browser can draw.

const SHORTEST_SLICE_MS = 5;
const LONGEST_SLICE_MS = 50;

/** @type {(() => void)[]} */
const waiting = [];
let askedAt = 0;
let sliceEnds = 0;

// A message comes sooner than a timer, which may be held back for 4 ms.
const channel = new MessageChannel();
channel.port1.onmessage = () => {
  // Where frames are slow, there may be only one slice between two. It then takes a third of the time.
  const now = performance.now();
  sliceEnds = now + Math.min(Math.max((now - askedAt) / 2, SHORTEST_SLICE_MS), LONGEST_SLICE_MS);
  waiting.shift()?.();
};

/** @returns {boolean} */
export function isSliceSpent() {
  return performance.now() > sliceEnds;
}

/** @param {() => void} callback */
export function inNextSlice(callback) {
  askedAt = performance.now();
  waiting.push(callback);
  channel.port2.postMessage(null);
}

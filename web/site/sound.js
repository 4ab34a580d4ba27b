// A browser keeps sound off until the player has pressed something, and the engine never asks again.

export function resumeSoundOnFirstPress() {
  /** @type {AudioContext[]} */
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
  const follow = () => {
    for (const context of contexts.filter(({ state }) => state !== "closed")) {
      // A hidden tab runs too seldom to keep its sound whole.
      void (document.hidden ? context.suspend() : context.resume());
    }
  };
  for (const kind of ["keydown", "pointerup", "visibilitychange"]) {
    addEventListener(kind, follow, { capture: true });
  }
}

// Loads the player's files and the game, and starts it.

import * as files from "./files.js";
import * as locks from "./locks.js";
import startGame from "./minofall.js";
import * as page from "./page.js";
import { resumeSoundOnFirstPress } from "./sound.js";
import { acceptDroppedFiles } from "./transfer.js";

// It is compressed beforehand, so that its size does not depend on the host.
const PROGRAM = "minofall.wasm-gzip";

/** @returns {boolean} */
function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @returns {Promise<Response>} */
async function fetchProgram() {
  const response = await fetch(PROGRAM);
  if (!response.ok || !response.body) {
    throw new Error(`${PROGRAM}: ${response.status} ${response.statusText}`);
  }
  const size = Number(response.headers.get("Content-Length"));
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      page.showProgress(received, size);
      onward.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

async function start() {
  page.showMessage("loading");
  resumeSoundOnFirstPress();
  acceptDroppedFiles();
  const compiled = WebAssembly.compileStreaming(fetchProgram());
  if (!hasWebGl()) {
    return page.showFailure("noWebGl");
  }
  const [program] = await Promise.all([compiled, files.load(), locks.watch()]);
  page.watchForFailures();
  page.leaveKeysToBrowser();
  await startGame({ module_or_path: program });
  page.forgetLink();
  // Only a secure page has one.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

start().catch((error) => {
  console.error(error);
  page.showFailure("notLoaded");
});

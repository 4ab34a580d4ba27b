// wasm-bindgen writes minofall.js. This is the part of it that the page uses.

export default function startGame(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

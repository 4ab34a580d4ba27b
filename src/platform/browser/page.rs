//! The functions of the scripts in `web/site/`, which say what each does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    pub(super) fn read(path: &str) -> Option<Vec<u8>>;
    pub(super) fn size(path: &str) -> Option<f64>;
    pub(super) fn modified(path: &str) -> Option<f64>;
    pub(super) fn list(folder: &str) -> Vec<String>;
    pub(super) fn replace(path: &str, bytes: &[u8]);
    pub(super) fn append(path: &str, bytes: &[u8]);
    pub(super) fn remove(path: &str);
    #[wasm_bindgen(js_name = nextReport)]
    pub(super) fn next_report() -> Option<Vec<String>>;
}

#[wasm_bindgen(raw_module = "./locks.js")]
extern "C" {
    pub(super) fn take(name: &str) -> bool;
    pub(super) fn release(name: &str);
    #[wasm_bindgen(js_name = isTaken)]
    pub(super) fn is_taken(name: &str) -> bool;
}

#[wasm_bindgen(raw_module = "./slices.js")]
extern "C" {
    #[wasm_bindgen(js_name = isSliceSpent)]
    pub(super) fn is_slice_spent() -> bool;
    #[wasm_bindgen(js_name = inNextSlice)]
    pub(super) fn in_next_slice(callback: JsValue);
}

#[wasm_bindgen(raw_module = "./transfer.js")]
extern "C" {
    pub(super) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFiles)]
    pub(super) fn pick_files();
    #[wasm_bindgen(js_name = takeOpenedFiles)]
    pub(crate) fn take_opened_files() -> Vec<String>;
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = linkValue)]
    pub(crate) fn link_value(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = hasTouchScreen)]
    pub(crate) fn has_touch_screen() -> bool;
    #[wasm_bindgen(js_name = showScreen)]
    pub(crate) fn show_screen(name: &str);
}

#[wasm_bindgen]
extern "C" {
    pub(super) fn prompt(question: &str, text: &str) -> Option<String>;
}

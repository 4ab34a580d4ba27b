// The page around the canvas: the cover that it loads behind, and its link.

const ENGLISH = {
  loading: "Loading…",
  noWebGl: "Minofall needs WebGL 2, which this browser does not offer. Turn on hardware acceleration, or try another browser.",
  notLoaded: "Minofall could not be loaded. Check the connection, and reload the page.",
  stopped: "Minofall has stopped. Reload the page to go on from your last shape.",
};

/**
 * These are needed before the game and its own words have loaded. The translations are a model's.
 * @type {Record<string, typeof ENGLISH>}
 */
const MESSAGES = {
  en: ENGLISH,
  ru: {
    loading: "Загрузка…",
    noWebGl: "Для Minofall нужен WebGL 2, а в этом браузере его нет. Включите аппаратное ускорение или откройте другой браузер.",
    notLoaded: "Не удалось загрузить Minofall. Проверьте соединение и обновите страницу.",
    stopped: "Игра остановилась. Обновите страницу, чтобы продолжить с последней фигуры.",
  },
  vi: {
    loading: "Đang tải…",
    noWebGl: "Minofall cần WebGL 2, nhưng trình duyệt này không có. Hãy bật tăng tốc phần cứng, hoặc dùng trình duyệt khác.",
    notLoaded: "Không tải được Minofall. Hãy kiểm tra kết nối rồi tải lại trang.",
    stopped: "Minofall đã dừng. Hãy tải lại trang để chơi tiếp từ khối cuối cùng.",
  },
};

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/** @param {keyof typeof ENGLISH} name */
export function showMessage(name) {
  const languages = navigator.languages.map((locale) => locale.split("-")[0]);
  const language = languages.find((code) => code in MESSAGES) ?? "en";
  message.lang = language;
  message.textContent = MESSAGES[language][name];
}

/** @param {keyof typeof ENGLISH} name */
export function showFailure(name) {
  showMessage(name);
  progress.hidden = true;
  cover.hidden = false;
}

/**
 * @param {number} received
 * @param {number} size It is 0 if the host does not say.
 */
export function showProgress(received, size) {
  if (size > 0) {
    progress.value = received / size;
  }
}

/**
 * The game names its screen as the first frame is drawn, and whenever it changes.
 * @param {string} name
 */
export function showScreen(name) {
  if (!document.body.dataset.screen) {
    cover.hidden = true;
    canvas.focus();
  }
  document.body.dataset.screen = name;
}

export function watchForFailures() {
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      showFailure("stopped");
    }
  });
  canvas.addEventListener("webglcontextlost", () => showFailure("stopped"));
}

/** The game takes every other key, so that none scrolls the page. */
export function leaveKeysToBrowser() {
  const keep = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "F5" || event.key === "F12") {
      event.stopPropagation();
    }
  };
  addEventListener("keydown", keep, { capture: true });
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function linkValue(name) {
  // A fumen has plus signs, which would be read as spaces.
  return new URLSearchParams(location.search.replaceAll("+", "%2B")).get(name) ?? undefined;
}

/** A reload is to offer the game in progress, and not to start the link's anew. */
export function forgetLink() {
  history.replaceState(null, "", location.pathname);
}

/** @returns {boolean} */
export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

// Plays the built site in Chromium. `scripts/web test` runs it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

const { SITE, MINOFALL, CHROMIUM } = process.env;
const PATIENCE_MS = 90_000;
const DESKTOP = { viewport: { width: 800, height: 600 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
// An empty board, and the queue T, S, Z.
const T_FIRST = "v115@vhAAgWdAFLDmClcJSAVDEHBEooRBUoAVBzn88AQiTe?ETBAAA";

const scratch = mkdtempSync(join(tmpdir(), "minofall-"));
let server, browser, address;

before(async () => {
  server = await serve(SITE, 0);
  address = `http://localhost:${server.address().port}/any/folder/`;
  browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--enable-unsafe-swiftshader"] });
});

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

async function eventually(what, check) {
  for (const start = Date.now(); !(await check()); await sleep(100)) {
    assert.ok(Date.now() - start < PATIENCE_MS, `gave up waiting until ${what}`);
  }
}

function desktop(...words) {
  return execFileSync(MINOFALL, words, { encoding: "utf8" });
}

class Tab {
  static async open(context, link = "") {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.log = "";
    tab.page.on("console", (message) => (tab.log += `${message.text()}\n`));
    // Choosers are only caught some time after the first listener is added.
    tab.page.on("filechooser", () => {});
    await tab.page.goto(address + link);
    return tab;
  }

  async isAt(screen) {
    await this.page.waitForSelector(`body[data-screen=${screen}]`, { timeout: PATIENCE_MS });
    await this.frames();
  }

  async frames() {
    for (let frame = 0; frame < 3; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
    await this.frames();
  }

  /** One finger, through these points. */
  async touch(points, pauseMs = 0) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) => this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const sent = [];
    for (const [index, [x, y]] of points.entries()) {
      sent.push(send(index === 0 ? "touchStart" : "touchMove", [{ x, y }]));
      await sleep(pauseMs);
    }
    await Promise.all([...sent, send("touchEnd", [])]);
    await this.frames();
  }

  /** What has reached the browser's storage, by path. */
  stored() {
    return this.page.evaluate(async () => {
      const texts = {};
      for (const { path, bytes } of await (await import("./database.js")).readPieces()) {
        texts[path] = (texts[path] ?? "") + new TextDecoder().decode(bytes);
      }
      return texts;
    });
  }

  /** What the desktop's `verify` says of each stored replay, the oldest first. */
  async games() {
    const replays = Object.entries(await this.stored()).filter(([path]) => path.startsWith("replays/"));
    return replays.map(([, text]) => {
      writeFileSync(join(scratch, "stored.replay"), text);
      return JSON.parse(desktop("verify", join(scratch, "stored.replay")));
    });
  }

  async hasPlaced(shapes) {
    await eventually(`${shapes} shapes are stored`, async () => (await this.games()).at(-1)?.shapes === shapes);
    return (await this.games()).at(-1);
  }

  async history() {
    const lines = ((await this.stored())["history.jsonl"] ?? "").split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  async topOut() {
    await eventually("the game is over", async () => {
      await this.press("Space");
      return (await this.page.getAttribute("body", "data-screen")) === "Over";
    });
    // The result ignores keys for a moment.
    await sleep(1500);
  }

  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const file = join(scratch, download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  async pick(file, act) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), act()]);
    await chooser.setFiles(file);
  }
}

const down = (times) => Array(times).fill("ArrowDown");

test("the whole site is within 12 MB, gzipped", () => {
  const bytes = readdirSync(SITE).reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
  assert.ok(bytes <= 12_000_000, `${bytes} bytes`);
});

test("a game is played by keys, reloaded, continued, reviewed, and downloaded for the desktop", async () => {
  const tab = await Tab.open(await browser.newContext(DESKTOP), "?mode=classic&seed=7");
  await tab.isAt("Running");
  await eventually("a shape has been dropped", async () => {
    await tab.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "Space");
    await sleep(1000);
    return (await tab.games()).length > 0;
  });
  const [before] = await tab.games();
  assert.equal(before.seed, 7);

  await tab.page.reload();
  await tab.isAt("Menu");
  await tab.press("Enter");
  await tab.isAt("Paused");
  assert.deepEqual((await tab.games())[0].board, before.board);
  await tab.press("Escape");
  await tab.topOut();
  await tab.press("v");
  await tab.isAt("Review");
  await eventually("the review is done", async () => (await tab.history()).some((line) => line.reviewed));

  await tab.page.reload();
  await tab.isAt("Menu");
  await tab.press(...down(4), "Enter");
  await tab.isAt("Records");
  const file = await tab.download(() => tab.press("e"));
  const verified = JSON.parse(desktop("verify", file));
  const [{ game }] = await tab.history();
  assert.ok(verified.shapes > before.shapes);
  for (const figure of ["score", "lines", "shapes"]) {
    assert.equal(verified[figure], game.result[figure]);
  }
  const { reviewed } = (await tab.history()).find((line) => line.reviewed);
  assert.equal(Math.round(JSON.parse(desktop("review", file)).accuracy), reviewed.accuracy);

  await tab.pick(file, () => tab.press("i"));
  await tab.isAt("Watch");
});

test("a link's fumen is played by touch, and paused by its button", async () => {
  const tab = await Tab.open(await browser.newContext(PHONE), `?fumen=${T_FIRST}`);
  await tab.isAt("Running");
  await tab.touch([[220, 400]]);
  await tab.touch([[250, 400], [220, 401], [190, 403], [160, 402]], 60);
  await tab.touch([[200, 300], [210, 380], [250, 460]]);
  assert.deepEqual((await tab.hasPlaced(1)).board, [".#........", ".##.......", ".#........"]);
  await tab.touch([[200, 500], [200, 440], [200, 380]]);
  await tab.touch([[200, 300], [200, 380], [200, 460]]);
  assert.deepEqual((await tab.hasPlaced(2)).board, [".#........", ".####.....", ".#..##...."]);
  await tab.touch([[350, 46]]);
  await tab.isAt("Paused");
});

test("the bot plays, and a hidden tab pauses", async () => {
  const tab = await Tab.open(await browser.newContext(DESKTOP), "?mode=versus&level=5");
  await tab.isAt("Running");
  await eventually("the bot has dropped ten shapes", async () => {
    const stored = Object.entries(await tab.stored()).find(([path]) => path.startsWith("replays/"));
    await (stored ? sleep(500) : tab.press("Space"));
    return stored?.[1].match(/,1,{"press":"drop"}/g)?.length >= 10;
  });
  await tab.isAt("Running");
  // A headless tab is never really hidden.
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.isAt("Paused");
});

test("a lesson opens, and the site plays offline after one visit", async () => {
  const context = await browser.newContext(PHONE);
  const tab = await Tab.open(context);
  await tab.isAt("Menu");
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await context.setOffline(true);
  const { port } = server.address();
  server.close();
  server.closeAllConnections();
  try {
    await tab.page.reload();
    await tab.isAt("Menu");
    await tab.press("t");
    await tab.isAt("Exercise");
  } finally {
    server = await serve(SITE, port);
  }
});

test("two tabs keep each other's games, and all data goes to a desktop and back", async () => {
  const context = await browser.newContext(DESKTOP);
  const first = await Tab.open(context, "?mode=classic");
  await first.isAt("Running");
  const second = await Tab.open(context, "?mode=classic");
  await second.isAt("Running");
  await second.topOut();
  if ((await first.page.getAttribute("body", "data-screen")) === "Paused") {
    await first.press("Escape");
  }
  await first.topOut();
  await first.page.close();
  assert.equal((await second.history()).length, 2);

  const toGeneral = async (tab) => {
    await tab.isAt("Menu");
    await tab.press(...down(6), "Enter");
    await tab.isAt("Settings");
    await tab.press("Tab", "Tab", "Tab");
    await tab.frames();
  };
  await second.press("Escape");
  await toGeneral(second);
  const exported = await second.download(() => second.press(...down(2), "Enter"));
  const games = await second.games();
  await context.close();
  const data = join(scratch, "data");
  desktop("--data-dir", data, "import", exported);
  assert.equal(readFileSync(join(data, "history.jsonl"), "utf8").trim().split("\n").length, 2);
  const fromDesktop = desktop("--data-dir", data, "export", join(scratch, "back")).trim();

  const other = await Tab.open(await browser.newContext(PHONE));
  await toGeneral(other);
  await other.press(...down(3));
  await other.pick(fromDesktop, () => other.press("Enter"));
  await eventually("both games are in", async () => (await other.games()).length === 2);
  assert.deepEqual(await other.games(), games);
});

test("full storage gives a notice, and nothing is lost once there is room", async () => {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block" });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const origin = new URL(address).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const tab = await Tab.open(context, "?mode=practice");
  await tab.isAt("Running");
  await tab.press("Space", "Space");
  await eventually("there is a notice", () => tab.log.includes("the browser's storage is full"));
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.hasPlaced(2);
});

test("refused storage gives a notice, and the game plays", async () => {
  const context = await browser.newContext(DESKTOP);
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  const tab = await Tab.open(context, "?mode=practice");
  await tab.isAt("Running");
  await eventually("there is a notice", () => tab.log.includes("the browser refuses to store it"));
});

test("a bad link opens the menu with a notice", async () => {
  const tab = await Tab.open(await browser.newContext(DESKTOP), "?mode=sprint&seed=soon");
  await tab.isAt("Menu");
  assert.match(tab.log, /This link cannot be played: invalid value 'soon'/);
});

test("without WebGL there is a plain message, in the player's language", async () => {
  const context = await browser.newContext({ locale: "ru-RU" });
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const tab = await Tab.open(context);
  await tab.page.getByText("нужен WebGL 2").waitFor();
});

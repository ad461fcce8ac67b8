// What the browser tests share: one headless Chromium, which may load nothing but local files and may print nothing.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, afterEach, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const axe = require("axe-core");
const puppeteer = require("puppeteer-core");
const { toolsIn } = require("../bench/tools.cjs");

const troubles = [];
const shared = {
  tools: toolsIn(process.argv[2]),
  samples: path.join(__dirname, "../../sample_records"),
  work: fs.mkdtempSync(path.join(os.tmpdir(), "kifu-browser-")),
  screens: { desktop: { width: 1200, height: 800 }, phone: { width: 320, height: 568 } },
  /** Set before the first test. */
  page: undefined,

  write(name, text) {
    const file = path.join(shared.work, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    return file;
  },
  async open(file, hash = "") {
    await shared.page.goto("about:blank");
    await shared.page.goto(pathToFileURL(file).href + hash);
  },
  texts: (selector) => shared.page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent)),
  count: async (selector) => (await shared.texts(selector)).length,
  reach: (title) =>
    shared.page.waitForFunction((text) => document.querySelector("#current strong")?.textContent === text, {}, title),

  /** Gets to an element with the Tab key alone. */
  async tabTo(selector) {
    for (let presses = 0; presses < 400; ++presses) {
      if (await shared.page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
      await shared.page.keyboard.press("Tab");
    }
    assert.fail(`the keyboard cannot reach ${selector}`);
  },
  async press(selector) {
    await shared.tabTo(selector);
    await shared.page.keyboard.press("Enter");
  },
  isOnScreen: (selector) =>
    shared.page.$eval(selector, (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight + 1;
    }),

  /** Nothing overflows, and axe-core finds nothing serious in either colour scheme. */
  async expectUsable() {
    assert.ok(await shared.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), shared.page.url());
    await shared.page.evaluate(axe.source);
    for (const value of ["dark", "light"]) {
      await shared.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      const { violations } = await shared.page.evaluate(() => globalThis.axe.run({ preload: false }));
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
        `${value} ${shared.page.url()}`,
      );
    }
  },
};

let browser;
before(async () => {
  // Chromium's sandbox does not start for root. The pages are our own, and no name can be resolved.
  const args = [...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), "--host-resolver-rules=MAP * ~NOTFOUND"];
  browser = await puppeteer.launch({ executablePath: process.env.CHROMIUM, pipe: true, args });
  const page = (shared.page = await browser.newPage());
  await page.setViewport(shared.screens.desktop);
  page.on("console", (message) => troubles.push(message.text()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("dialog", (dialog) => troubles.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || troubles.push(request.url()));
});
afterEach(() => assert.deepEqual(troubles.splice(0), []));
after(async () => {
  await browser?.close();
  fs.rmSync(shared.work, { recursive: true });
});

/** Opens the page of the first game whose file name starts so. */
shared.openGame = (site, stem) => {
  const pages = fs.readdirSync(path.join(site, "games"));
  return shared.open(
    path.join(
      site,
      "games",
      pages.find((name) => name.startsWith(stem)),
    ),
  );
};

module.exports = shared;

// Run by scripts/test-browser: node report.cjs TOOLS. It opens reports from disk in headless Chromium.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { before, test } = require("node:test");
const { HtmlValidate } = require("html-validate");
const browser = require("./browser.cjs");

const { tools, samples, work, texts, count, reach } = browser;
const site = path.join(work, "site");
let page;

before(() => {
  const hostile = "</script><img src=x onerror=alert(1)>";
  const fork = browser.write(
    "fork.sgf",
    `(;SZ[9]PB[${hostile}];B[aa]C[${hostile}]LB[ee:<img>];W[ba](;B[ee])(;B[ff];W[ab];B[aa]))`,
  );
  tools.run("report", ["--no-config", "--lang", "en", "-d", site, samples, fork]);
});

function open(...names) {
  page = browser.page;
  return browser.open(path.join(...names));
}
const pageOf = (stem) => fs.readdirSync(path.join(site, "games")).find((name) => name.startsWith(stem));

/** The replay's board as rows, like the positions of kifu-info: a name for each cell, with v before white's pieces. */
const boardRows = (size) =>
  page.$$eval(
    "#replay .pieces > *",
    (pieces, side) => {
      const rows = Array.from({ length: side }, () => Array(side).fill("."));
      for (const piece of pieces) {
        const isWhite = piece.classList.contains("white");
        const [x, y] =
          piece.tagName === "g"
            ? piece.getAttribute("transform").match(/\d+/g)
            : [piece.cx.baseVal.value, piece.cy.baseVal.value];
        const stone = isWhite ? "O" : "X";
        rows[(y - 20) / 40][(x - 20) / 40] = piece.tagName === "g" ? (isWhite ? "v" : "") + piece.textContent : stone;
      }
      return rows.map((row) => row.join(""));
    },
    size,
  );

test("the index filters, and a link leads to a finding and its board", async () => {
  await open(site, "index.html");
  assert.ok((await count("#games tbody tr")) > 40);
  await page.select("#severity", "note");
  assert.deepEqual(await texts("#games .badge"), ["damaged-text", "recorded-foul", "unknown-allow"]);
  await page.click('.chart a[data-rule="double-pawn"]');
  assert.equal(await count("#games tbody tr"), 1);
  await Promise.all([page.waitForNavigation(), page.click("#games tbody a")]);

  await reach("start position");
  assert.equal((await boardRows(9))[6], "歩歩歩歩歩歩歩歩歩");
  for (let step = 0; step < 8; ++step) await page.keyboard.press("ArrowRight");
  await page.click("#forward");
  await reach("9 ▲５五歩打");
  assert.deepEqual((await boardRows(9)).slice(2, 5), ["v歩v歩v歩v歩v歩v歩v角.v歩", "......v歩飛.", "........."]);
  assert.deepEqual(await texts("#replay .hand"), ["△ white: 歩", "▲ black: 歩"]);
  assert.equal(await count("#replay .culprit"), 2);
  assert.match((await texts("#remarks"))[0], /double-pawn/);
});

test("the index searches and sorts", async () => {
  await open(site, "index.html");
  await page.type("#search", "FAULTY/Illegal");
  await page.click("#games th button");
  await page.click("#games th button");
  assert.deepEqual(await texts("#games .badge"), ["illegal-promotion", "illegal-move", "illegal-drop"]);
});

test("a link opens the variation that holds a finding, and text stays text", async () => {
  await open(site, "games", pageOf("fork"));
  await page.click(".to-replay a");
  await reach("5 black A9");
  await page.waitForFunction(() => location.hash === "#v1m5");
  assert.deepEqual((await boardRows(9)).slice(0, 2), [".O.......", "O........"]);
  assert.equal(await count("#replay .cross"), 1);
  await page.click("#moves .choice a");
  await reach("3 black E5");
  await page.click('#moves a[href="#m1"]');
  await reach("1 black A9");
  assert.match((await texts(".comment"))[0], /^<\/script><img/);
  assert.equal(await count("img"), 0);
});

test("a Go game replays to the position that kifu-info gives, with its shapes", async () => {
  const [{ final }] = tools.rows("info", [path.join(samples, "games/even.sgf")]);
  await open(site, "games", pageOf("even-sgf"));
  await page.keyboard.press("End");
  assert.deepEqual(await boardRows(final.indexOf("/")), final.split("/"));
  assert.ok((await texts("#moves small")).includes("hane"));
  assert.equal(await count("#profile table"), 2);
});

test("findings and boards show without JavaScript, and fit a phone", async () => {
  page = browser.page;
  await page.setJavaScriptEnabled(false);
  await page.setViewport({ width: 360, height: 700 });
  for (const name of ["index.html", `games/${pageOf("piece-count")}`, `games/${pageOf("king-in-check")}`]) {
    await open(site, name);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360), name);
  }
  assert.ok((await (await page.$(".finding svg")).boundingBox()).width > 280);
  assert.equal(await count(".finding .check"), 1);
  await page.setJavaScriptEnabled(true);
});

test("an index of 50,000 games shows a page of them at a time", async () => {
  const games = Array.from({ length: 50_000 }, (_, index) => `(;PB[player${index}x];B[aa])`);
  fs.writeFileSync(path.join(work, "many.sgfs"), games.join("\n"));
  tools.run("report", ["--no-config", "-d", path.join(work, "many"), path.join(work, "many.sgfs")]);
  await open(work, "many/index.html");
  await page.click("#later");
  assert.deepEqual(await texts("#range"), ["101–200 / 50000"]);
  await page.type("#search", "r49999x");
  assert.equal(await count("#games tbody tr"), 1);
});

test("every page is valid HTML", async () => {
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  for (const name of ["index.html", ...fs.readdirSync(path.join(site, "games")).map((each) => `games/${each}`)]) {
    const { results } = await validator.validateString(fs.readFileSync(path.join(site, name), "utf8"));
    assert.deepEqual(
      results.flatMap((result) => result.messages.map(({ message }) => message)),
      [],
      name,
    );
  }
});

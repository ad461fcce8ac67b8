// Run by scripts/test-browser: node reading.cjs TOOLS. It goes a reader's ways through a club's site, by keyboard alone.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { before, describe, test } = require("node:test");
const browser = require("./browser.cjs");

const { tools, samples, work, write, texts, count, reach, press, tabTo, isOnScreen, expectUsable } = browser;

write("club/handicap.kifu", "手合割：香落ち\n下手：髙橋 道雄\n上手：師匠\n棋戦：例会\n1 ３四歩(33)\n2 ５五角打\n");
write("club/resigns.kifu", "1 ７六歩(77)\n2 投了\n変化：2手\n*another way\n2 ３四歩(33)\n");
write("club/mate.usi", "position sfen 4k4/9/4P4/9/9/9/P8/9/4K4 b G 1 moves 9g9f\n");
write("club/lesson.sgf", "(;SZ[9]RE[B+1];B[cc]LB[ee:A][gg:B]TR[cc]C[compare A and B](;W[ee])(;C[or else];W[gg]))");
write("club/long.sgf", `(;SZ[9];B[cc]C[${"many words ".repeat(10_000)}])`);
write("many.sgfs", Array.from({ length: 250 }, (_, index) => `(;PB[player${index}];B[aa])`).join("\n"));
for (const name of ["faulty/recorded-foul", "faulty/piece-count", "faulty/unlikely-score", "games/mino"]) {
  for (const file of fs.readdirSync(path.join(samples, path.dirname(name)))) {
    if (file.startsWith(`${path.basename(name)}.`))
      fs.copyFileSync(path.join(samples, path.dirname(name), file), path.join(work, "club", file));
  }
}

for (const lang of ["en", "ja"]) {
  const site = path.join(work, `site-${lang}`);
  const large = path.join(work, `large-${lang}`);
  const either = (english, japanese) => (lang === "ja" ? japanese : english);
  const report = (...options) => tools.run("report", ["--no-config", "--lang", lang, ...options]);
  report("-d", large, path.join(work, "many.sgfs"), path.join(work, "club/handicap.kifu"));
  const extras = ["--title", "Our <club>", "--downloads", "--show", "openings,count", "--enable", "missed-mate"];
  report("-d", site, ...extras, path.join(work, "club"));
  const openIndex = (folder = site, hash = "") => browser.open(path.join(folder, "index.html"), hash);
  const openGame = (stem) => browser.openGame(site, stem);
  const key = (name) => browser.page.keyboard.press(name);
  const type = async (text) => {
    await tabTo("#search");
    await browser.page.keyboard.type(text);
  };

  for (const [screen, size] of Object.entries(browser.screens)) {
    describe(`${lang} on a ${screen}`, () => {
      before(() => browser.page.setViewport(size));

      test("the search finds a name in its usual form and without its space", async () => {
        await openIndex();
        await type("高橋道雄");
        assert.deepEqual((await texts("#games tbody td")).slice(1, 5), ["髙橋 道雄", "師匠", "", "例会"]);
        assert.deepEqual(await texts("h1"), ["Our <club>"]);
      });

      test("the address keeps the search, the order and the page", async () => {
        await openIndex(large);
        await type("player");
        await press("#games th:nth-child(2) button");
        await key("Enter");
        await press("#later");
        assert.ok(await isOnScreen("#games tbody tr"));
        const rows = await texts("#games tbody tr");
        assert.match(rows[0], /player149/);
        await browser.page.reload();
        assert.deepEqual(await texts("#games tbody tr"), rows);
        await openIndex(large, new URL(browser.page.url()).hash);
        assert.deepEqual(await texts("#games tbody tr"), rows);
        assert.match((await texts("#why-no-link"))[0], /--all/);
      });

      test("Back leaves a game after any number of steps, and finds the search again", async () => {
        await openIndex();
        await type("lesson");
        await tabTo("#games tbody a");
        await Promise.all([browser.page.waitForNavigation(), key("Enter")]);
        await press('#moves a[href="#m1"]');
        await key("ArrowRight");
        await browser.page.waitForFunction(() => location.hash === "#m2");
        await browser.page.goBack();
        assert.equal(await count("#games tbody tr"), 1);
      });

      test("filters offer only what matches, and an empty result says so", async () => {
        await openIndex();
        await type("handicap");
        assert.deepEqual((await texts("#rule option:enabled")).slice(1), [either("illegal-drop", "打てない駒")]);
        assert.equal(await count("#severity option:enabled"), 2);
        await type("zzz");
        assert.equal(await count("#no-match:not([hidden])"), 1);
        await press("#clear");
        assert.ok((await count("#games tbody tr")) > 5);
      });

      test("a handicap game has its own names for the sides, and a drop has no arrow", async () => {
        await openGame("handicap");
        assert.match((await texts(".finding h3"))[0], either(/illegal-drop.*black/, /打てない駒.*下手/));
        assert.match((await texts(".finding .hand"))[0], either(/white/, /上手/));
        assert.deepEqual([await count(".finding .arrow"), await count(".finding circle.drop")], [0, 1]);
        if (lang === "ja") assert.doesNotMatch((await texts("body > :not(script)")).join(), /先手|後手|Check/);
      });

      test("a variation that replaces a resignation is no part of the game", async () => {
        await openGame("resigns");
        await key("End");
        await reach(either("resignation", "投了"));
        await press('#lines a[data-line="1"]');
        await reach("2 △３四歩(33)");
        assert.deepEqual(await texts(".line-name, .comment"), [either("Variation 1", "変化1"), "another way"]);
        await press('#lines a[data-line="0"]');
        await reach("1 ▲７六歩(77)");
      });

      test("a lesson keeps its labels, and each comment stays with its move", async () => {
        await openGame("lesson");
        await key("ArrowRight");
        assert.deepEqual(await texts("#replay .marks text"), ["A", "B"]);
        assert.deepEqual([await count("#replay .sign"), await count("#moves .commented")], [1, 1]);
        assert.deepEqual(await texts(".comment"), ["compare A and B"]);
        await key("ArrowRight");
        await key("]");
        assert.deepEqual(await texts(".comment"), ["or else"]);
        assert.match((await texts("#about"))[0], either(/by 1 point[^s]/, /1目/));
      });

      test("a note has its own mark, and a comment that is cut says so", async () => {
        await openGame("recorded-foul");
        assert.deepEqual([await count("#moves .badge.note"), await count("#moves .error")], [1, 0]);
        await openGame("long");
        await key("End");
        assert.match((await texts("#remarks .aside"))[0], either(/left out/, /省略/));
      });

      test("a clean game opens on its board and buttons, which can be turned", async () => {
        await openGame("mino");
        assert.ok((await isOnScreen("#replay svg")) && (await count(".finding")) === 0);
        await key("ArrowRight");
        assert.ok((await isOnScreen("#replay svg")) && (await isOnScreen(".controls")));
        await press("#turn");
        assert.equal(await count("svg.turned"), 1);
        const link = await browser.page.$eval("#download", (node) => [node.download, decodeURIComponent(node.href)]);
        assert.match(link.join(), /^mino\.kifu,data:.*７六歩/s);
        assert.match((await texts("#about"))[0], either(/Opening/, /戦法/));
      });

      test("a missed mate can be stepped through, and a count shows the territory", async () => {
        await openGame("mate");
        await press('.to-replay a[href^="#mate"]');
        await reach("1 ▲５二金打");
        await openGame("unlikely-score");
        assert.ok((await count("#count .marks rect")) > 4);
      });

      test("every kind of page fits and is accessible", async () => {
        await openIndex();
        await expectUsable();
        for (const stem of ["piece-count", "lesson", "unlikely-score"]) {
          await openGame(stem);
          await key("ArrowRight");
          await expectUsable();
        }
      });
    });
  }
}

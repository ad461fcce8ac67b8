// Run by scripts/test-browser: node lessons.cjs TOOLS. It reads lessons and problems as a pupil would, and prints them.
const assert = require("node:assert/strict");
const path = require("node:path");
const { before, describe, test } = require("node:test");
const browser = require("./browser.cjs");

const { tools, samples, work, write, texts, count, reach, press, tabTo, expectUsable } = browser;

write(
  "class/marks.sgf",
  "(;GN[Shapes]GC[Week one\nBring stones];B[cc]AR[aa:cc]DD[dd:ee]LB[ff:vital point]TB[gg];W[pp]VW[aa:gg];B[dc]VW[]DD[])",
);
write("class/problem.sgf", "(;AB[ab][bb][cb][ca]AW[ac][bc][cc][db][da][dc](;B[aa]N[失敗])(;B[ba];W[aa]N[正解]))");
write("class/tsume.usi", "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*5b\n");
write("class/foul.sgf", "(;SZ[9]PB[Tim]PW[ann]RE[W+R]DT[1 May];B[aa];W[aa];B[bb])");
write("class/late.sgf", "(;SZ[9]PB[ann]PW[bob]RE[B+T];B[aa])");

const isShown = (selector) => browser.page.$eval(selector, (node) => node.checkVisibility());
const key = (name) => browser.page.keyboard.press(name);

for (const lang of ["en", "ja"]) {
  const either = (english, japanese) => (lang === "ja" ? japanese : english);
  const report = (name, ...options) => {
    tools.run("report", ["--no-config", "--lang", lang, "-d", path.join(work, name + lang), ...options]);
    return path.join(work, name + lang);
  };
  const site = report("site", "--enable", "nonstandard", path.join(work, "class"));
  const own = report("own", "--player", "ann", path.join(work, "class"));
  const openGame = (stem) => browser.openGame(site, stem);

  for (const [screen, size] of Object.entries(browser.screens)) {
    describe(`${lang} on a ${screen}`, () => {
      before(() => browser.page.setViewport(size));

      test("markup belongs to its node, and dimming and the view last", async () => {
        await openGame("marks");
        assert.deepEqual(await texts("h1, #introduction"), ["Shapes", "Week one\nBring stones\n"]);
        const seen = () =>
          Promise.all(
            [".link:not(.rim)", ".dimmed", ".pieces > *", ".labels text"].map((part) => count(`#stage ${part}`)),
          );
        await key("ArrowRight");
        assert.deepEqual(await seen(), [1, 1, 1, 38]);
        assert.deepEqual(await texts("#remarks .aside"), ["vi… = vital point"]);
        await expectUsable();
        await key("ArrowRight");
        assert.deepEqual(await seen(), [0, 1, 1, 14]);
        await key("ArrowRight");
        assert.deepEqual(await seen(), [0, 0, 3, 38]);
      });

      test("a problem opens cropped, with its answer hidden", async () => {
        await openGame("problem");
        assert.deepEqual(await texts("#task strong"), [either("Black to play", "黒番")]);
        assert.deepEqual([await count("#stage .labels text"), await count("#profile")], [9, 0]);
        await key("End");
        assert.deepEqual(
          [await isShown("#moves"), await isShown("#lines"), await count("#stage .pieces > *")],
          [false, false, 10],
        );
        await expectUsable();
        await press("#reveal");
        assert.ok(await isShown("#lines"));
        assert.match((await texts("#lines a")).join("\n"), /失敗\n.*正解$/);
        await openGame("tsume");
        assert.match((await texts("#stage .hand"))[0], /残り全部/);
      });

      test("a line that stops at an illegal move says so", async () => {
        await openGame("foul");
        await key("End");
        await reach(either("2 white A9", "2 白 A9"));
        assert.equal(await count("#remarks .stop"), 1);
      });

      test("the index finds names alone, names the rule that was asked for, and is found again", async () => {
        await browser.open(path.join(site, "index.html"));
        await tabTo("#search");
        await browser.page.keyboard.type("Tim");
        assert.equal(await count("#games tbody tr"), 1);
        const rules = await browser.page.$$eval("#rule option:enabled", (all) =>
          all.slice(1).map((each) => [each.value, each.text]),
        );
        assert.ok(rules.length > 1);
        for (const [id, name] of rules) {
          await browser.page.select("#rule", id);
          assert.deepEqual(await texts("#games .badge"), [name]);
        }
        await Promise.all([browser.page.waitForNavigation(), browser.page.click("#games tbody a")]);
        await Promise.all([browser.page.waitForNavigation(), browser.page.click("header nav a")]);
        assert.equal(await count("#games tbody tr"), 1);
      });

      test("the index sums up its player", async () => {
        await browser.open(path.join(own, "index.html"));
        assert.deepEqual(await texts("#player tbody tr:last-child td"), ["2", "2", "0", "0", "0"]);
        await expectUsable();
      });
    });
  }

  test(`no printed diagram is split between columns, in ${lang}`, async () => {
    const paper = report("paper", "--format", "print", path.join(work, "class"), path.join(samples, "games"));
    await browser.page.setViewport(browser.screens.desktop);
    await browser.open(path.join(paper, "index.html"));
    // Pages break as columns do, and only columns can be measured.
    await browser.page.addStyleTag({
      content: "body { columns: 182mm; column-fill: auto; height: 250mm; width: 182mm }",
    });
    const parts = await browser.page.$$eval("figure", (figures) =>
      figures.map((figure) => figure.getClientRects().length),
    );
    assert.ok(parts.length > 10);
    assert.deepEqual(new Set(parts), new Set([1]));
  });
}

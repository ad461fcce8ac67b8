// Run by scripts/test-browser: node graph.cjs TOOLS. It tests the graph of evaluations in a report.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { before, test } = require("node:test");
const { HtmlValidate } = require("html-validate");
const browser = require("./browser.cjs");

const { tools, work, screens, texts, count, reach } = browser;
const languages = ["en", "ja"];

before(() => {
  const go = browser.write(
    "go.sgf",
    "(;SZ[9]PB[<img src=x>]SBKV[50];B[aa]SBKV[25]C[<img src=x>];W[bb]SBKV[37]" +
      "(;B[cc]SBKV[31];W[dd];B[ee]SBKV[60];W[ff]SBKV[60])(;B[gg]))",
  );
  const shogi = browser.write(
    "shogi.kifu",
    `手合割：平手
手数----指手---------消費時間--
1 ７六歩(77)
**解析 0 候補1 評価値 0 読み筋 △８四歩(83) ▲６八銀(79)
2 ３四歩(33)
**解析 0 候補1 評価値 600
3 ２六歩(27)
`,
  );
  for (const language of languages)
    tools.run("report", ["--no-config", "--lang", language, "-d", path.join(work, language), go, shogi]);
});

function pageOf(game, language = "en") {
  const folder = path.join(work, language, "games");
  const name = fs.readdirSync(folder).find((each) => each.startsWith(game));
  return path.join(folder, name);
}
const cursor = () => browser.page.$eval("#graph .cursor", (line) => line.getAttribute("x1"));

test("a click on the graph moves the replay, and the replay moves the cursor", async () => {
  await browser.open(pageOf("go"));
  assert.deepEqual(await texts("#mistakes .grade"), ["✖ blunder", "◆ mistake", "○ inaccuracy"]);
  const { x, y, width } = await (await browser.page.$("#graph .plot")).boundingBox();
  await browser.page.mouse.click(x + (width * 4) / 6, y + 5);
  await reach("4 white D6");
  await browser.page.click("#back");
  assert.equal(await cursor(), "50%");
  await browser.page.click("#graph .blunder");
  await reach("1 black A9");
  assert.equal(await count("img"), 0);
});

test("the keys go from mistake to mistake, and out of a variation", async () => {
  await browser.open(pageOf("go"), "#v1m3");
  assert.equal(await count("#graph .at-fork"), 1);
  await browser.tabTo("#graph [role=slider]");
  for (const [key, title] of [
    ["ArrowRight", "3 black C7"],
    ["PageUp", "2 white B8"],
    ["Home", "start position"],
    ["PageDown", "1 black A9"],
    ["End", "6 white F4"],
  ]) {
    await browser.page.keyboard.press(key);
    assert.deepEqual(await texts("#current strong"), [title]);
  }
  assert.equal(await cursor(), "100%");
});

test("a listed mistake opens in the replay with its better line", async () => {
  await browser.open(pageOf("shogi"));
  await browser.press("#mistakes a");
  await reach("2 △３四歩(33)");
  assert.match((await texts("#remarks p"))[0], /blunder .* Better: △８四歩 ▲６八銀$/);
});

test("the graph is a picture without JavaScript", async () => {
  await browser.page.setJavaScriptEnabled(false);
  await browser.open(pageOf("go"));
  assert.ok((await (await browser.page.$("#graph .curve")).boundingBox()).width > 500);
  assert.equal(await count("#review a, #graph [tabindex]"), 0);
  await browser.page.setJavaScriptEnabled(true);
});

test("the pages are valid, and usable on a phone in both languages", async () => {
  const validator = new HtmlValidate({ extends: ["html-validate:standard"] });
  await browser.page.setViewport(screens.phone);
  for (const file of languages.flatMap((language) => [pageOf("go", language), pageOf("shogi", language)])) {
    assert.deepEqual((await validator.validateString(fs.readFileSync(file, "utf8"))).results, []);
    await browser.open(file, "#m2");
    await browser.expectUsable();
  }
});

// Run by scripts/test-browser: node page.cjs TOOLS [FOLDER]... It opens the page from disk, and compares its findings
// with kifu-lint's on the samples and on the files of those folders.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const zlib = require("node:zlib");
const browser = require("./browser.cjs");

const { tools, samples, work, write, texts, count, reach, press, tabTo, isOnScreen, expectUsable } = browser;
const pageFile = path.join(__dirname, "../../build/page/index.html");

async function open(lang = "en") {
  await browser.open(pageFile);
  await browser.page.select("#language", lang);
  // Keeps what would be downloaded.
  await browser.page.evaluate(() => {
    URL.createObjectURL = (blob) => (globalThis.saved = blob) && "";
    HTMLAnchorElement.prototype.click = function () {
      globalThis.savedName = this.download;
    };
  });
}

async function give(files, shown = "#games, #about") {
  await (await browser.page.$("#files")).uploadFile(...files);
  await browser.page.waitForSelector(shown, { timeout: 300_000 });
}

async function saveWith(button) {
  await browser.page.$eval(button, (node) => {
    globalThis.saved = undefined;
    node.click();
  });
  await browser.page.waitForFunction(() => globalThis.saved);
  return Buffer.from(
    await browser.page.evaluate(async () => [...new Uint8Array(await globalThis.saved.arrayBuffer())]),
  );
}

test("it is one file of at most 2 MB compressed", () => {
  assert.ok(zlib.gzipSync(fs.readFileSync(pageFile)).length <= 2_000_000);
});

test("it finds what kifu-lint finds", async () => {
  const folders = [samples, ...process.argv.slice(3)];
  const isRecord = (name) => /\.(sgfs?|gib|ngf|ug[fi]|kifu?|ki2u?|bod|csa|jkf|usi|sfen)$/i.test(name);
  // The page knows a file by its name alone, so each gets a number.
  const files = folders
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
    .filter((file) => isRecord(file) && fs.statSync(file).isFile())
    .map((file, number) => write(`flat/${number}-${path.basename(file)}`, fs.readFileSync(file)));
  await open();
  await give(files);
  const found = (await saveWith("#save-findings")).toString().trim().split("\n").map(JSON.parse);
  const wanted = tools
    .rows("lint", ["--no-config", ...files])
    .map((row) => ({ ...row, path: path.basename(row.path) }));
  assert.ok(wanted.length > 30);
  assert.deepEqual(found, wanted);
});

test("it reads each encoding that is guessed, and writes Shift_JIS", async () => {
  const comments = {
    CP932: "黒の勝ちです。これは良い手でした。",
    "EUC-JP": "黒の勝ちです。これは良い手でした。",
    GB18030: "黑棋中盘胜，这是一步好棋，白棋应该在这里防守。",
    Big5: "黑棋中盤勝，這是一步好棋，白棋應該在這裡防守。",
    CP949: "흑이 불계로 이겼습니다. 좋은 수입니다.",
    "ISO-8859-1": "Très bon coup, déjà joué",
  };
  for (const [encoding, comment] of Object.entries(comments)) {
    const file = path.join(work, `${encoding}.sgf`);
    tools.run("convert", ["--output-encoding", encoding, "-o", file, write("plain.sgf", `(;C[${comment}];B[aa])`)]);
    fs.writeFileSync(file, fs.readFileSync(file, "latin1").replace(/CA\[.*?\]/, ""), "latin1");
    await open();
    await give([file], "#about");
    assert.deepEqual(await texts(".comment"), [comment]);
  }
  const record = write("utf16.kif", Buffer.from("\uFEFF先手：髙橋\n1 ７六歩(77)\n", "utf16le"));
  await open();
  await give([record], "#about");
  tools.run("convert", ["-o", path.join(work, "native.kif"), record]);
  assert.deepEqual(await saveWith("#save"), fs.readFileSync(path.join(work, "native.kif")));
});

for (const [screen, lang] of [
  ["desktop", "en"],
  ["phone", "ja"],
]) {
  test(`a pasted record is checked, replayed and saved by keyboard, in ${lang} on a ${screen}`, async () => {
    await browser.page.setViewport(browser.screens[screen]);
    await open(lang);
    await expectUsable();
    await tabTo("#pasted");
    await browser.page.keyboard.sendCharacter("先手：<img src=x>\n1 ７六歩(77)\n*a note\n2 ３五歩(33)\n");
    await press("#check");
    await browser.page.waitForSelector(".finding svg");
    assert.match((await texts(".finding h3"))[0], lang === "ja" ? /指せない手/ : /illegal-move/);
    await browser.page.keyboard.press("ArrowRight");
    await reach("1 ▲７六歩(77)");
    await browser.page.select("#format", "usi");
    assert.equal((await saveWith("#save")).toString(), "position startpos moves 7g7f 3c3e\n");
    assert.match((await texts("#status"))[0], lang === "ja" ? /コメント1件/ : /lacks 1 comment/);
    await expectUsable();
    await browser.page.goBack();
    await browser.page.waitForSelector("#games");
    await expectUsable();
    assert.equal(await count("img"), 0);
  });
}

test("it saves a file with the fixes of kifu-lint --fix", async () => {
  const file = write("fix.sgf", "(;CA[gb2312]PB[聂卫平];B[aa])");
  await open();
  await give([file], "#about");
  const saved = await saveWith("#fix");
  tools.run("lint", ["--no-config", "--fix", file]);
  assert.match(saved.toString(), /UTF-8/);
  assert.deepEqual(saved, fs.readFileSync(file));
});

const shown = async (selector) => (await texts(selector)).join("\n");
const follow = (link) => browser.page.click(`#games a[href="${link}"]`);
const isShown = (selector) => browser.page.$eval(selector, (node) => node.checkVisibility());

async function answerTo(file) {
  await give([file], "#about");
  await press("#analyse");
  await browser.page.waitForSelector("#answer");
  assert.ok(await isOnScreen("#answer p"));
  return shown("#answer p");
}

for (const [screen, size] of Object.entries(browser.screens)) {
  for (const lang of ["en", "ja"]) {
    const either = (english, japanese) => (lang === "ja" ? japanese : english);
    const start = () => browser.page.setViewport(size).then(() => open(lang));

    test(`each search states its answer, in ${lang} on a ${screen}`, async () => {
      for (const [name, record, answer] of [
        [
          "mate.usi",
          "position sfen 4k4/9/4P4/9/9/9/P8/9/4K4 b G 1 moves 9g9f\n",
          either(/missed a mate in 1/, /1手詰を逃し/),
        ],
        ["none.usi", "position startpos moves 7g7f\n", either(/No missed mate/, /見つかりません/)],
        ["resigned.sgf", "(;RE[W+R];B[aa])", either(/Not counted.*resignation/, /数えられません（白中押し勝ち/)],
        ["counted.sgf", "(;SZ[3]KM[0.5]RU[Chinese]RE[B+8.5];B[bb];W[];B[])", either(/B\+8\.5/, /黒8目半勝ち/)],
        [
          "tsume.usi",
          "position sfen 4k4/9/4P4/9/9/9/9/9/9 b 2G 1 moves G*5b\n",
          either(/mate in 1[^]*unsound/, /1手詰[^]*不完全/),
        ],
        ["life.sgf", "(;AB[ab:db][da]AW[ac:ec][ea:eb];B[ba])", either(/black lives at B19/, /B19に打って生き/)],
      ]) {
        await start();
        assert.match(await answerTo(write(name, record)), answer);
      }
      await expectUsable();
      await browser.page.goBack();
      await (await browser.page.waitForSelector("#games tbody a")).click();
      await browser.page.waitForSelector("#answer");
    });

    test(`an encoding is shown with its file and then forgotten, in ${lang} on a ${screen}`, async () => {
      await start();
      await give([write("first.sgf", "(;PB[é];B[aa])")], "#about");
      assert.ok(await isShown("#encoding"));
      await browser.page.select("#encoding", "ISO-8859-1");
      await browser.page.waitForFunction(() => document.querySelector("#view h1")?.textContent.includes("Ã©"));
      await browser.page.keyboard.press("Tab");
      await browser.page.keyboard.press("Tab");
      assert.equal(await browser.page.evaluate(() => document.activeElement.id), "save");
      await browser.page.click("#another");
      assert.ok(await isOnScreen("#choose"));
      await give([write("second.sgf", "(;PB[本因坊];B[aa])")], "#about");
      await browser.page.waitForFunction(() => document.querySelector("#view h1")?.textContent.includes("本因坊"));
    });
  }
}

test("a search holds nothing up, and can be cancelled", async () => {
  const book = "(;AB[ae:ge][ga:gd]AW[af:hf][ha:he]PL[W])".repeat(300);
  await open();
  await give([write("book.sgf", `(;${book})`)], "#about");
  await browser.page.click("#analyse");
  assert.match((await saveWith("#save")).toString(), /AB/);
  await browser.page.click("#cancel");
  assert.deepEqual([await isShown("#analyse"), await count("#answer")], [true, 0]);
});

test("no advice names an option or a tool", async () => {
  const faulty = path.join(samples, "faulty");
  for (const lang of ["en", "ja"]) {
    await open(lang);
    await give([...fs.readdirSync(faulty).map((name) => path.join(faulty, name)), write("letter.kif", "Dear Ann")]);
    assert.doesNotMatch(await shown("#view main"), /--[a-z]/);
    for (const link of await browser.page.$$eval("#games tbody a", (all) => all.map((each) => each.hash))) {
      await follow(link);
      await browser.page.waitForSelector("#about");
      assert.doesNotMatch(await shown(".finding .aside, .hints"), /--[a-z]|kifu-/);
      await browser.page.evaluate(() => history.back());
      await browser.page.waitForSelector("#games");
    }
  }
});

test("repairs are offered for a whole file", async () => {
  await open();
  await give([write("two.sgf", "(;B[aa])(;CA[gb2312]PB[聂卫平];B[bb])")]);
  assert.match((await saveWith("#repairs button")).toString(), /B\[aa\].*UTF-8/);
  await follow("#0-1");
  await browser.page.waitForSelector("#fix:not([hidden])");
});

test("it takes a folder and a zip, and names all that it cannot read", async () => {
  const long = `(;C[${"words ".repeat(30_000)}];B[aa])`;
  for (const name of ["2020/名人.sgf", "b.sgf", ".git/c.sgf", "._b.sgf", "notes.pdf"]) write(`club/${name}`, long);
  const zip = (name, ...options) =>
    execFileSync("zip", ["-qr", ...options, name, "club"], { cwd: work }) && path.join(work, name);
  const names = () => texts("#games tbody a");
  await open();
  await (await browser.page.$("#folder")).uploadFile(path.join(work, "club"));
  await browser.page.waitForSelector("#games");
  assert.deepEqual(await names(), ["club/2020/名人.sgf", "club/b.sgf"]);
  assert.match(await shown("#status"), /passed over.* 3 /);

  const whole = fs.readFileSync(zip("stored.zip", "-0"));
  const changed = write("changed.zip", Buffer.from(whole.toString("latin1").replaceAll("B[aa]", "B[ab]"), "latin1"));
  const empty = Array.from({ length: 210 }, (_, number) => write(`empty/${number}.kif`, ""));
  await open();
  await give([
    zip("a.zip"),
    path.join(work, "stored.zip"),
    zip("locked.zip", "-Px"),
    changed,
    write("cut.zip", whole.subarray(0, 999)),
    ...empty,
  ]);
  await browser.page.type("#search", "zip");
  assert.deepEqual(
    await names(),
    ["a.zip", "stored.zip"].flatMap((each) => [`${each}!club/2020/名人.sgf`, `${each}!club/b.sgf`]),
  );
  assert.match(
    await shown("#unreadable li"),
    /^(locked.*password.*\n){2}(changed.*damaged.*\n){2}cut.*damaged[^]*209\.kif/,
  );
});

test("it reads the names of an older zip", async () => {
  const name = Buffer.from("c4f4cec0c6bd", "hex").toString("latin1");
  execFileSync("zip", ["-qj", path.join(work, "old.zip"), write("NNNNNN.sgf", "(;B[aa])")]);
  const bytes = fs.readFileSync(path.join(work, "old.zip"), "latin1").replaceAll("NNNNNN", name);
  await open();
  await give([write("old.zip", Buffer.from(bytes, "latin1"))], "#about");
  assert.match(await shown(".path"), /old\.zip!聂卫平\.sgf/);
});

test("a change of language during a check starts it again", async () => {
  const files = Array.from({ length: 300 }, (_, number) => write(`some/${number}.sgf`, "(;RE[B+R];B[aa])"));
  await open();
  await (await browser.page.$("#files")).uploadFile(...files);
  await browser.page.select("#language", "ja");
  await browser.page.waitForSelector("#games");
  assert.doesNotMatch(await shown("#view main"), /wins|Games/);
});

test("an empty, binary, packed or huge file gets a message, and the others are read", async () => {
  const huge = write("huge.sgf", "");
  fs.truncateSync(huge, 3_000_000_000);
  await open();
  const bad = [write("empty.kif", ""), write("binary.sgf", zlib.gzipSync("x".repeat(999))), write("a.7z", "7z"), huge];
  await give([...bad, path.join(samples, "games/even.sgf")]);
  assert.match((await texts("#unreadable li")).join("\n"), /empty.*\n.*not a.*record.*\n.*unpack.*\n.*32 MB/);
  assert.match((await texts("#games tbody")).join(), /even\.sgf/);
});

test("it shows progress and takes input while it checks 1,000 files", async () => {
  const game = fs.readFileSync(path.join(samples, "games/even.kifu"));
  const files = Array.from({ length: 1000 }, (_, number) => write(`many/${number}.kifu`, game));
  await open();
  await browser.page.evaluate(() => {
    globalThis.frames_ = new Set();
    setInterval(() => globalThis.frames_.add(document.getElementById("progress").value), 0);
  });
  await give(files);
  assert.deepEqual(await texts("#range"), ["1–100 / 1000"]);
  assert.ok((await browser.page.evaluate(() => globalThis.frames_.size)) > 10);
});

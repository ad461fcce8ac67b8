// Run by scripts/interop: node interop.cjs TOOLS FOLDER...
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const Board = require("@sabaki/go-board");
const sgf = require("@sabaki/sgf");
const { JKFPlayer } = require("json-kifu-format");
const tsshogi = require("tsshogi");

const { toolsIn } = require("../bench/tools.cjs");
const { bookChecks } = require("./books.cjs");
const { reviewChecks } = require("./reviews.cjs");

const [tools, ...folders] = process.argv.slice(2);
const { run } = toolsIn(tools);

/** Shift_JIS is only what a file means when it declares nothing else. */
function textOf(file) {
  const bytes = fs.readFileSync(file);
  const isShiftJis = /\.ki[f2]$/.test(file) && !bytes.subarray(0, 40).includes("UTF-8");
  return new TextDecoder(isShiftJis ? "shift_jis" : "utf-8").decode(bytes);
}

function tsshogiReader(importer) {
  return (file) => {
    const record = importer(textOf(file));
    if (record instanceof Error) throw record;
    let moves = 0;
    record.forEach((node) => (moves += node.move instanceof tsshogi.Move ? 1 : 0));
    record.goto(0);
    record.resetAllBranchSelection();
    record.goto(Number.MAX_SAFE_INTEGER);
    return { final: record.position.sfen.replace(/ \d+$/, ""), moves };
  };
}

function kifuForJsReader(parser) {
  return (file) => {
    const player = JKFPlayer[parser](textOf(file));
    const countMoves = (line) =>
      line.reduce((sum, entry) => sum + (entry.move ? 1 : 0) + countMoves((entry.forks ?? []).flat()), 0);
    player.goto(Infinity);
    const position = tsshogi.Position.newBySFEN(player.shogi.toSFENString());
    return { final: position.sfen.replace(/ \d+$/, ""), moves: countMoves(player.kifu.moves) };
  };
}

function readWithGnuGo(file, game) {
  const input = `loadsgf ${file}\nlist_stones black\nlist_stones white\n`;
  const { stdout } = spawnSync("/usr/games/gnugo", ["--mode", "gtp", "--allow-all-suicide"], {
    input,
    encoding: "utf8",
  });
  const [loaded, black = "", white = ""] = stdout.split("\n\n");
  if (!loaded.startsWith("=")) throw new Error(loaded);
  const side = parseInt(game.size);
  const rows = Array.from({ length: side }, () => Array(side).fill("."));
  for (const [stones, sign] of [
    [black, "X"],
    [white, "O"],
  ]) {
    for (const [, column, row] of stones.matchAll(/([A-T])(\d+)/g))
      rows[side - row]["ABCDEFGHJKLMNOPQRST".indexOf(column)] = sign;
  }
  return { final: rows.map((row) => row.join("")).join("/") };
}

function readWithSabaki(file) {
  const [root] = sgf.parse(textOf(file));
  let board = Board.fromDimensions(...root.data.SZ[0].split(":").map(Number));
  for (let node = root; node; node = node.children[0]) {
    for (const [name, sign] of [
      ["AB", 1],
      ["AW", -1],
      ["AE", 0],
    ]) {
      for (const point of node.data[name] ?? []) board.set(sgf.parseVertex(point), sign);
    }
    for (const [name, sign] of [
      ["B", 1],
      ["W", -1],
    ]) {
      if (node.data[name]) board = board.makeMove(sign, sgf.parseVertex(node.data[name][0]));
    }
  }
  let moves = 0;
  for (const waiting = [root]; waiting.length > 0; ) {
    const node = waiting.pop();
    if (node.data.B || node.data.W) moves += 1;
    waiting.push(...node.children);
  }
  return { final: board.signMap.map((row) => row.map((sign) => "O.X"[sign + 1]).join("")).join("/"), moves };
}

const readers = [
  ["tsshogi", "kif", tsshogiReader(tsshogi.importKIF)],
  ["tsshogi", "kifu", tsshogiReader(tsshogi.importKIF)],
  ["tsshogi", "ki2", tsshogiReader(tsshogi.importKI2)],
  ["tsshogi", "csa", tsshogiReader(tsshogi.importCSA)],
  ["tsshogi", "jkf", tsshogiReader(tsshogi.importJKFString)],
  ["Kifu for JS", "kif", kifuForJsReader("parseKIF")],
  ["Kifu for JS", "ki2u", kifuForJsReader("parseKI2")],
  ["Kifu for JS", "csa", kifuForJsReader("parseCSA")],
  ["Sabaki", "sgf", readWithSabaki],
  ["GNU Go", "sgf", readWithGnuGo],
];

// What a peer cannot read although the format spells it so: the peer, the reason, and how to tell such a game.
const knownLimits = [
  ["GNU Go", "a board that is not square or is larger than 19x19", (game) => !/^(1?\d)x\1$/.test(game.size)],
  [
    "GNU Go",
    "stones that are cleared with AE, or set up after a move",
    (game, file) => /AE\[|;[BW]\[[^]*A[BW]\[/.test(textOf(file)),
  ],
  [
    "Kifu for JS",
    "the lines 手数＝, 盤面反転 and 盤面回転",
    (game, file) => /^(手数＝|盤面反転|盤面回転)/m.test(textOf(file)),
  ],
  [
    "Kifu for JS",
    "the closing line of a rare ending, where that line is all that states it",
    (game, file) =>
      ["declaration", "forfeit", "move-limit", "other"].includes(game.ending) && /^まで/m.test(textOf(file)),
  ],
];

const games = run("info", ["--format", "jsonl", ...folders])
  .split("\n")
  .filter(Boolean)
  .map(JSON.parse);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "kifu-interop-"));
// Numbered links give every source an output name of its own.
const numbers = new Map([...new Set(games.map((game) => game.path))].map((source, number) => [source, number]));
fs.mkdirSync(path.join(scratch, "in"));
for (const [source, number] of numbers) {
  fs.symlinkSync(path.resolve(source), path.join(scratch, "in", number + path.extname(source)));
}
const hasFoul = (game) => game.ending === "foul" || game.ending === "forfeit" || game.ending === "void";

let passed = 0;
let failed = 0;
const excused = new Map();
for (const [peer, target, read] of readers) {
  const folder = path.join(scratch, target);
  if (!fs.existsSync(folder))
    run("convert", ["--to", target, "--split", "--skip-invalid", "-d", folder, path.join(scratch, "in")]);
  // The column of kifu-info that counts the moves which the format holds.
  const count = target === "csa" ? "moves" : "nodes";
  for (const game of games.filter((row) => (row.game === "go") === (target === "sgf") && row.errors === 0)) {
    const file = path.join(
      scratch,
      target,
      `${numbers.get(game.path)}${game.index > 1 ? `-${game.index}` : ""}.${target}`,
    );
    if (!fs.existsSync(file) && hasFoul(game)) continue;
    try {
      const { final, moves = game[count] } = read(file, game);
      if (final !== game.final) throw new Error(`it ends in ${final}, not ${game.final}`);
      if (moves !== game[count]) throw new Error(`it has ${moves} moves, not ${game[count]}`);
      passed += 1;
    } catch (error) {
      const limit = knownLimits.find(([name, , applies]) => name === peer && applies(game, file));
      if (limit) {
        excused.set(limit, (excused.get(limit) ?? 0) + 1);
        continue;
      }
      console.log(`${game.path} #${game.index} as ${target} in ${peer}: ${error.message}`);
      failed += 1;
    }
  }
}
for (const [name, check] of [...reviewChecks(run, scratch, textOf), ...bookChecks(run, scratch, textOf, folders)]) {
  try {
    check();
    passed += 1;
  } catch (error) {
    console.log(`${name}: ${error.message}`);
    failed += 1;
  }
}
fs.rmSync(scratch, { recursive: true });
for (const [[peer, reason], count] of excused) console.log(`${peer} cannot read ${reason}: ${count} games`);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = passed > 0 && failed === 0 ? 0 : 1;

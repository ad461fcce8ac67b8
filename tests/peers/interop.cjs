// Run by scripts/interop: node interop.cjs TOOLS FOLDER...
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const Board = require("@sabaki/go-board");
const sgf = require("@sabaki/sgf");
const tsshogi = require("tsshogi");

const { toolsIn } = require("../bench/tools.cjs");

const [tools, ...folders] = process.argv.slice(2);
const { run } = toolsIn(tools);

function shogiReader(importer, encoding) {
  return (bytes) => {
    const record = importer(new TextDecoder(encoding).decode(bytes));
    if (record instanceof Error) throw record;
    let moves = 0;
    record.forEach((node) => (moves += node.move instanceof tsshogi.Move ? 1 : 0));
    record.goto(0);
    record.resetAllBranchSelection();
    record.goto(Number.MAX_SAFE_INTEGER);
    return { final: record.position.sfen.replace(/ \d+$/, ""), moves };
  };
}

function readGo(bytes) {
  const [root] = sgf.parse(bytes.toString("utf8"));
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

// The last item is the column of kifu-info that counts the moves which the format holds.
const targets = [
  ["kif", "shogi", shogiReader(tsshogi.importKIF, "shift_jis"), "nodes"],
  ["kifu", "shogi", shogiReader(tsshogi.importKIF, "utf-8"), "nodes"],
  ["ki2", "shogi", shogiReader(tsshogi.importKI2, "shift_jis"), "nodes"],
  ["csa", "shogi", shogiReader(tsshogi.importCSA, "utf-8"), "moves"],
  ["jkf", "shogi", shogiReader(tsshogi.importJKFString, "utf-8"), "nodes"],
  ["sgf", "go", readGo, "nodes"],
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
for (const [target, kind, read, count] of targets) {
  run("convert", [
    "--to",
    target,
    "--split",
    "--skip-invalid",
    "-d",
    path.join(scratch, target),
    path.join(scratch, "in"),
  ]);
  for (const game of games.filter((row) => row.game === kind && row.errors === 0)) {
    const file = path.join(
      scratch,
      target,
      `${numbers.get(game.path)}${game.index > 1 ? `-${game.index}` : ""}.${target}`,
    );
    if (!fs.existsSync(file) && hasFoul(game)) continue;
    try {
      const { final, moves } = read(fs.readFileSync(file));
      if (final !== game.final) throw new Error(`it ends in ${final}, not ${game.final}`);
      if (moves !== game[count]) throw new Error(`it has ${moves} moves, not ${game[count]}`);
      passed += 1;
    } catch (error) {
      console.log(`${game.path} #${game.index} as ${target}: ${error.message}`);
      failed += 1;
    }
  }
}
fs.rmSync(scratch, { recursive: true });
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = passed > 0 && failed === 0 ? 0 : 1;

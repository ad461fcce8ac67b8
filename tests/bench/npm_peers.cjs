// What npm's libraries make of a list of files. Each gives the moves that it got through, and its seconds of CPU.
const fs = require("node:fs");
const boardmatcher = require("@sabaki/boardmatcher");
const Board = require("@sabaki/go-board");
const sgf = require("@sabaki/sgf");
const tsshogi = require("tsshogi");

function timed(work) {
  const before = process.cpuUsage();
  const moves = work();
  const { user, system } = process.cpuUsage(before);
  return { moves, cpu: (user + system) / 1e6 };
}

/** Calls `visit(board, sign, vertex)` before each move of the main line, and returns how many there were. */
function replayGo(file, visit) {
  const [root] = sgf.parse(fs.readFileSync(file, "utf8"));
  let board = Board.fromDimensions(...(root?.data.SZ?.[0] ?? "19").split(":").map(Number));
  let moves = 0;
  for (let node = root; node; node = node.children[0]) {
    for (const point of node.data.AB ?? []) board.set(sgf.parseVertex(point), 1);
    for (const point of node.data.AW ?? []) board.set(sgf.parseVertex(point), -1);
    if (!node.data.B && !node.data.W) continue;
    const [sign, vertex] = [node.data.B ? 1 : -1, sgf.parseVertex((node.data.B ?? node.data.W)[0])];
    visit(board, sign, vertex);
    board = board.makeMove(sign, vertex);
    moves += 1;
  }
  return moves;
}

/** A file that a peer refuses counts no moves. */
const sum = (files, movesOf) =>
  files.reduce((moves, file) => {
    try {
      return moves + movesOf(file);
    } catch {
      return moves;
    }
  }, 0);

function readShogi(files, format, encoding) {
  const decoder = new TextDecoder(encoding);
  const importer = format === "csa" ? tsshogi.importCSA : tsshogi.importKIF;
  const movesOf = (file) =>
    importer(decoder.decode(fs.readFileSync(file))).moves.filter((node) => node.move instanceof tsshogi.Move).length;
  return timed(() => sum(files, movesOf));
}

/** A plain script: it counts each move of the first 30 in its position. */
function countBook(files, format) {
  const importer = format === "csa" ? tsshogi.importCSA : tsshogi.importKIF;
  const counts = new Map();
  const movesOf = (file) => {
    const record = importer(fs.readFileSync(file, "utf8"));
    record.goto(0);
    for (let sfen = record.position.sfen; record.current.ply < 30 && record.goForward(); sfen = record.position.sfen) {
      const key = `${sfen} ${record.current.move.usi}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    return record.current.ply;
  };
  return timed(() => sum(files, movesOf));
}

const readGo = (files) => timed(() => sum(files, (file) => replayGo(file, () => {})));

/** Only the naming counts, and not reading or playing. */
function nameGo(files) {
  let cpu = 0;
  const name = (board, sign, vertex) => (cpu += timed(() => boardmatcher.nameMove(board.signMap, sign, vertex)).cpu);
  return { moves: sum(files, (file) => replayGo(file, name)), cpu };
}

module.exports = { countBook, nameGo, readGo, readShogi };

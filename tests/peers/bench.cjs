// Run by scripts/bench: node bench.cjs TOOLS FOLDER...
const { spawnSync } = require("node:child_process");
const path = require("node:path");
const boardmatcher = require("@sabaki/boardmatcher");
const Board = require("@sabaki/go-board");
const sgf = require("@sabaki/sgf");

const [tools, ...folders] = process.argv.slice(2);
const output = (tool, args) =>
  spawnSync(path.join(tools, tool), ["--quiet", ...args], { encoding: "utf8", maxBuffer: 1 << 30 }).stdout;

/** The median of nine runs, in seconds of user and system time. */
function cpuSeconds(tool, args) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@" >/dev/null 2>&1';
  const times = Array.from({ length: 9 }, () => {
    const { stderr } = spawnSync("bash", ["-c", script, "bench", path.join(tools, tool), "-j", "1", ...args], {
      encoding: "utf8",
    });
    return stderr
      .trim()
      .split(" ")
      .reduce((sum, seconds) => sum + Number(seconds), 0);
  });
  return times.sort((a, b) => a - b)[4];
}

/** Counts only the naming, and not reading or playing, over the main lines of the first games. */
function boardmatcherMovesASecond(games) {
  let moves = 0;
  let microseconds = 0;
  for (const file of new Set(games.slice(0, 60).map((game) => game.path))) {
    const [root] = sgf.parse(output("kifu-convert", ["--to", "sgf", file]));
    let board = Board.fromDimensions(...root.data.SZ[0].split(":").map(Number));
    for (let node = root; node; node = node.children[0]) {
      for (const point of node.data.AB ?? []) board.set(sgf.parseVertex(point), 1);
      for (const point of node.data.AW ?? []) board.set(sgf.parseVertex(point), -1);
      if (!node.data.B && !node.data.W) continue;
      const [sign, vertex] = [node.data.B ? 1 : -1, sgf.parseVertex((node.data.B ?? node.data.W)[0])];
      const before = process.cpuUsage();
      boardmatcher.nameMove(board.signMap, sign, vertex);
      const { user, system } = process.cpuUsage(before);
      microseconds += user + system;
      moves += 1;
      board = board.makeMove(sign, vertex);
    }
  }
  return (moves / microseconds) * 1e6;
}

for (const folder of folders) {
  const games = output("kifu-info", ["--format", "jsonl", folder]).split("\n").filter(Boolean).map(JSON.parse);
  const moves = games.reduce((sum, game) => sum + game.nodes, 0);
  const isGo = games[0].game === "go";
  const lint = cpuSeconds("kifu-lint", [folder]);
  const convert = cpuSeconds("kifu-convert", ["--to", isGo ? "sgf" : "csa", folder]);
  console.log(`${folder}: ${games.length} games, ${moves} moves`);
  console.log(`  lint     ${lint.toFixed(3)} s`);
  console.log(`  convert  ${convert.toFixed(3)} s, ${(convert / lint).toFixed(1)} times lint`);
  if (!isGo) continue;
  const tag = cpuSeconds("kifu-tag", ["--format", "jsonl", folder]);
  const theirs = boardmatcherMovesASecond(games.filter((game) => game.nodes !== null));
  console.log(
    `  tag      ${tag.toFixed(3)} s, ${Math.round(moves / tag)} moves a second, ${Math.round(moves / tag / theirs)} times boardmatcher's ${Math.round(theirs)}`,
  );
}

// GNU Go as a peer, through the Go Text Protocol.
const { spawnSync } = require("node:child_process");

const gnugo = (commands) => ["bash", "-c", 'PATH=$PATH:/usr/games gnugo --mode gtp <<<"$0"', commands.join("\n")];

function answersTo(commands) {
  const [program, ...options] = gnugo(commands);
  return spawnSync(program, options, { encoding: "utf8" })
    .stdout.split("\n\n")
    .map((answer) => answer.slice(2));
}

/** The mean of the stones' lines, counted from both of the nearest edges. */
function meanHeight(stones, size) {
  const line = (number) => Math.min(number, size + 1 - number);
  const height = (stone) => line("ABCDEFGHJKLMNOPQRSTUVWXYZ".indexOf(stone[0]) + 1) + line(Number(stone.slice(1)));
  return stones.reduce((sum, stone) => sum + height(stone), 0) / stones.length;
}

/** Black attacks or defends the three largest chains of the side that is nearer to the edges. */
function problemCommands(file) {
  const [, size, ...sides] = answersTo([
    `loadsgf ${file}`,
    "query_boardsize",
    "worm_stones black",
    "worm_stones white",
  ]);
  const [black, white] = sides.slice(0, 2).map((side) => side.split("\n").map((chain) => chain.trim().split(" ")));
  const defends = meanHeight(black.flat(), Number(size)) < meanHeight(white.flat(), Number(size));
  const largest = (defends ? black : white).sort((a, b) => b.length - a.length).slice(0, 3);
  return [`loadsgf ${file}`, ...largest.map((chain) => `${defends ? "owl_defend" : "owl_attack"} ${chain[0]}`)];
}

const gnugoCounting = (files) => gnugo(files.flatMap((file) => [`loadsgf ${file}`, "final_score"]));
const gnugoSolving = (files) => gnugo(files.flatMap(problemCommands));

module.exports = { gnugoCounting, gnugoSolving };

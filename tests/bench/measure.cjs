// Measures one command, given as an array.
const { spawnSync } = require("node:child_process");

const shell = (script, command) => spawnSync("bash", ["-c", script, "bench", ...command], { encoding: "utf8" }).stderr;
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

function timeOnce(command) {
  const [wall, user, system] = shell('TIMEFORMAT="%3R %3U %3S"; time "$@" >/dev/null 2>&1', command)
    .split(" ")
    .map(Number);
  return { wall, cpu: user + system };
}

/** Runs the commands in turn, so that a slow spell of the machine falls on them all. Gives each one's median seconds. */
function time(commands, runs = 9) {
  const rounds = Array.from({ length: runs }, () => commands.map(timeOnce));
  const of = (index, key) => median(rounds.map((round) => round[index][key]));
  return commands.map((_, index) => ({ wall: of(index, "wall"), cpu: of(index, "cpu") }));
}

/** `feed` is a shell command whose output is the standard input. */
function peakMebibytes(command, feed = "true") {
  return Number(shell(`${feed} | env time -f '%M' "$@" 2>&1 >/dev/null | tail -n 1 >&2`, command)) / 1024;
}

function instructions(command) {
  return Number(
    shell('valgrind --tool=callgrind --callgrind-out-file=/dev/null "$@" >/dev/null', command).match(
      /Collected : (\d+)/,
    )[1],
  );
}

module.exports = { instructions, median, peakMebibytes, time };

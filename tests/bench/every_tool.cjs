// The parts of the benchmark that give every tool its usual job. `bench` holds what bench.cjs shares with them.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { peakMebibytes, time } = require("./measure.cjs");

const isMain = ({ format }) => format === "csa" || format === "sgf";

/** Each is the name of a tool and its options. None of them changes its input. */
function usualJobs({ work }, set) {
  const isGo = set.format === "sgf";
  return [
    ["lint", "--no-config"],
    ["info"],
    ["convert", "--to", isGo ? "sgf" : "csa"],
    isGo ? ["tag", "--stats"] : ["convert", "--to", "hcpe"],
    ["report", "--no-config", "-d", path.join(work, `usual-${set.format}`)],
    ["find", "--position", `${set.files[0]}@30`],
    ["book", "--format", "jsonl"],
    ["diff", "--copies"],
    ["edit", "--set", "event=Winter Cup"],
    ["review", "--summary"],
    isGo ? ["solve", "--count"] : ["solve", "--move", "30"],
  ];
}

const titleOf = (set, [name, ...options]) => `${set.format}, ${name}${options.includes("hcpe") ? " to hcpe" : ""}`;

function showGrowth({ tool, show, seconds, times, mebibytes }, title, [name, ...options], inputs) {
  const commands = inputs.map((paths) => tool(name, 1, ...options, ...paths));
  const [once, tenfold] = time(commands, 3);
  const [smallPeak, largePeak] = commands.map((command) => mebibytes(peakMebibytes(command)));
  show(title, seconds(once.cpu), smallPeak, `then ${times(tenfold.cpu / once.cpu, "the CPU")}`, largePeak);
}

/** The tools that search get fewer games, since each takes far longer. */
function growth(bench, sets) {
  console.log("Each tool on one thread: the CPU and peak memory, and the same for ten times the games");
  for (const set of sets.filter(isMain)) {
    const isGo = set.format === "sgf";
    const trees = [1, 10].map((rounds) => [bench.treeOf(set, rounds)]);
    const few = (share) =>
      [1, 10].map((rounds) =>
        Array(rounds)
          .fill(set.files.slice(0, set.files.length / share + 1))
          .flat(),
      );
    const fewer = { solve: few(isGo ? 1000 : 10), review: isGo ? trees : few(1000) };
    for (const job of usualJobs(bench, set)) showGrowth(bench, titleOf(set, job), job, fewer[job[0]] ?? trees);
    for (const [tree] of trees) fs.rmSync(tree, { recursive: true });
  }
}

function small(bench, sets) {
  console.log("Each tool on one file, from start to exit");
  for (const set of sets.filter(isMain)) {
    const jobs = usualJobs(bench, set);
    const timed = time(jobs.map(([name, ...options]) => bench.tool(name, 2, ...options, set.files[0])));
    bench.show(set.format, ...jobs.map(([name], index) => `${name} ${(timed[index].wall * 1000).toFixed(0)} ms`));
  }
}

/** One game, with a comment on every move. The moves from there on are repeated as a variation, in several rounds. */
function commentedGame({ tools, work }, set, rounds) {
  const isGo = set.format === "sgf";
  const plain = tools.run("convert", ["--to", isGo ? "sgf" : "kifu", "--strip", "comments,variations", set.files[0]]);
  const moves = plain.match(isGo ? /;[BW]\[\w*\]/g : /^ *\d+ .+[)打]/gm);
  const withComment = (move, round) => {
    const words = `この手は${round}番目の候補です。This keeps the shape, and leaves the other side less to aim at.`;
    return isGo ? `${move}C[${words}]` : `${move}\n*${words}\n`;
  };
  const branch = (start, round) =>
    moves
      .slice(start, start + 8)
      .map((move) => withComment(move, round))
      .join("");
  const branches = (start, wrap) =>
    Array.from({ length: rounds }, (_, round) => wrap(branch(start, round + 1))).join("");
  const head = plain.slice(0, plain.indexOf(moves[0]));
  const main = moves.map((move) => withComment(move, 0));
  const starts = [...moves.keys()].reverse();
  const text = isGo
    ? `${head}(${main.join("(")}${starts.map((start) => `)${branches(start, (line) => `(${line})`)}`).join("")})`
    : head +
      main.join("") +
      starts.map((start) => branches(start, (line) => `\n変化：${start + 1}手\n${line}`)).join("");
  const file = path.join(work, `commented-${rounds}.${isGo ? "sgf" : "kifu"}`);
  fs.writeFileSync(file, text);
  return file;
}

function commented(bench, sets) {
  console.log("One commented game with 10 variations at each move, and the same with 100");
  for (const set of sets.filter(isMain)) {
    const inputs = [10, 100].map((rounds) => [commentedGame(bench, set, rounds)]);
    const writing = [
      ["convert", "--to", set.format === "sgf" ? "sgf" : "kifu", "--strict"],
      ["report", "--all", "--no-config", "-d", path.join(bench.work, "commented")],
      ["report", "--format", "print", "--no-config", "-d", path.join(bench.work, "printed")],
    ];
    for (const job of [...usualJobs(bench, set).filter(([name]) => !["convert", "report"].includes(name)), ...writing])
      showGrowth(
        bench,
        titleOf({ format: path.extname(inputs[0][0]).slice(1) }, job) + (job.includes("print") ? " to print" : ""),
        job,
        inputs,
      );
  }
}

/** Each is past one of the limits in docs/formats.md. */
function oversizedInputs({ work }) {
  const texts = {
    "bytes.sgf": () => `(;C[${"x".repeat(129 << 20)}])`,
    "nodes.sgf": () => `(${";".repeat(16_000_001)})`,
    "values.sgf": () => `(;${"XX[]".repeat(8_000_001)})`,
    "setup.sgf": () => `(;SZ[52]${";AB[aa:ZZ]".repeat(6000)})`,
    "nesting.sgf": () => "(;".repeat(500_001) + ")".repeat(500_001),
    "comments.csa": () => `V2.2\nPI\n+\n${"'\n".repeat(8_000_001)}`,
    "nesting.jkf": () => `{"moves":${"[".repeat(500_001)}`,
  };
  const files = Object.entries(texts).map(([name, text]) => {
    fs.writeFileSync(path.join(work, name), text());
    return path.join(work, name);
  });
  const layers = path.join(work, "layers.sgf.gz");
  spawnSync("bash", ["-c", `echo '(;)' ${"| gzip ".repeat(7)} >"$0"`, layers]);
  return [...files, layers];
}

/** A tool must end with a status of its own that is not 0, and say why. */
function limits(bench, sets) {
  console.log("Input past each limit, with 2 GB of address space: the longest time that a tool takes to refuse it");
  const inputs = oversizedInputs(bench);
  for (const set of sets.filter(({ format }) => format === "sgf")) {
    for (const [name, ...options] of usualJobs(bench, set)) {
      const runs = inputs
        .filter((input) => name !== "tag" || input.includes(".sgf"))
        .map((input) => {
          const start = performance.now();
          const command = ["-c", 'ulimit -v 2000000; exec "$@"', "bench", ...bench.tool(name, 2, ...options, input)];
          const { status, stdout, stderr } = spawnSync("bash", command, { encoding: "utf8", maxBuffer: 1 << 30 });
          const isRefused = [1, 2].includes(status) && !/bad_alloc/.test(stdout + stderr);
          return { input: path.basename(input), wall: (performance.now() - start) / 1000, isRefused, status };
        });
      const slowest = runs.reduce((a, b) => (b.wall > a.wall ? b : a));
      const others = runs.filter((run) => !run.isRefused).map((run) => `NOT REFUSED: ${run.input} (${run.status})`);
      bench.show(name, `${bench.seconds(slowest.wall)} for ${slowest.input}`, ...others);
    }
  }
}

module.exports = { usualJobs, parts: { growth, small, commented, limits } };

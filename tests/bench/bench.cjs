// Run by scripts/bench: node bench.cjs TOOLS [FOLDER]...
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const everyTool = require("./every_tool.cjs");
const { gnugoCounting, gnugoSolving } = require("./gnugo.cjs");
const { instructions, median, peakMebibytes, time } = require("./measure.cjs");
const { mistype, seededRandom } = require("./mistype.cjs");
const peers = require("./npm_peers.cjs");
const otherInterfaces = require("./other_interfaces.cjs");
const { toolsIn } = require("./tools.cjs");

const [folder, ...given] = process.argv.slice(2);
const tools = toolsIn(folder);
const helper = (name) => path.join(folder, "../bench", `bench-${name}`);
const work = fs.mkdtempSync(path.join(os.tmpdir(), "kifu-bench-"));
process.on("exit", () => fs.rmSync(work, { recursive: true }));

const tool = (name, jobs, ...args) => [tools.pathOf(name), "--quiet", "-j", String(jobs), ...args];
const lint = (jobs, ...paths) => tool("lint", jobs, "--no-config", "--no-hints", ...paths);
const show = (title, ...facts) => console.log(`  ${title.padEnd(22)} ${facts.join(", ")}`);
const whole = (number) => Math.round(number).toLocaleString("en");
const seconds = (number) => `${number.toFixed(3)} s`;
const times = (ratio, what) => `${ratio.toFixed(ratio < 3 ? 2 : 1)} times ${what}`;
const mebibytes = (number) => `${number.toFixed(0)} MiB`;

function newFolder(name) {
  fs.mkdirSync(path.join(work, name));
  return path.join(work, name);
}

function makeGames(format) {
  const source = path.join(work, "games.txt");
  fs.writeFileSync(source, spawnSync(helper("games"), [format], { maxBuffer: 1 << 30 }).stdout);
  const into = newFolder(`random-${format}`);
  tools.run("convert", ["--to", format, "--split", "-d", into, source]);
  return into;
}

function describe(place, title = place) {
  const games = tools.rows("info", [place]);
  if (games.length === 0) throw new Error(`no games in ${place}`);
  const files = [...new Set(games.map((game) => game.path))];
  const { format, encoding } = games[0];
  return {
    place,
    title,
    files,
    format,
    encoding,
    games: games.length,
    moves: games.reduce((sum, game) => sum + game.nodes, 0),
  };
}

/** The same bytes in CP932, less the characters that it lacks. */
function inCp932(set) {
  const into = newFolder(`cp932-${path.basename(set.place)}`);
  set.files.forEach((file, index) =>
    spawnSync("iconv", ["-c", "-f", "UTF-8", "-t", "CP932", "-o", path.join(into, `${index}.kif`), file]),
  );
  return describe(into, `${set.title} in CP932`);
}

function showPeers(set, ours) {
  const showPeer = (name, { moves, cpu }) =>
    show(name, `${whole(moves)} moves read`, seconds(cpu), times(cpu / moves / (ours / set.moves), "our CPU a move"));
  if (set.format === "sgf") return showPeer("@sabaki/sgf, go-board", peers.readGo(set.files));
  if (set.format !== "csa" && set.format !== "kif") return;
  showPeer("tsshogi", peers.readShogi(set.files, set.format, set.encoding === "CP932" ? "shift_jis" : "utf-8"));
  // libosl skips the moves of a KIF file in UTF-8 without a word.
  if (set.format === "kif" && set.encoding !== "CP932") return;
  const list = path.join(work, "list");
  fs.writeFileSync(list, set.files.join("\n"));
  const command = ["bash", "-c", 'exec "$0" <"$1"', helper("osl"), list];
  const moves = Number(spawnSync(command[0], command.slice(1), { encoding: "utf8", maxBuffer: 1 << 30 }).stdout);
  showPeer("libosl", { moves, cpu: time([command], 3)[0].cpu });
}

function showHints(set) {
  const format = { sgf: "sgf", csa: "csa" }[set.format] ?? "kifu";
  const into = fs.mkdtempSync(path.join(work, "slips"));
  tools.run("convert", [
    "--to",
    format,
    "--split",
    "--strip",
    "comments,variations",
    "-d",
    into,
    ...set.files.slice(0, 1000),
  ]);
  const random = seededRandom(1);
  for (const file of fs.readdirSync(into).map((name) => path.join(into, name))) {
    const text = fs.readFileSync(file, "utf8");
    fs.writeFileSync(file, mistype(text, format, random)?.text ?? text);
  }
  const errors = tools.rows("lint", ["--no-config", into]).filter((finding) => finding.severity === "error").length;
  const [without, withHints] = time([lint(1, into), tool("lint", 1, "--no-config", into)], 5);
  show("hints", `${((1000 * (withHints.cpu - without.cpu)) / errors).toFixed(2)} ms for each of ${errors} errors`);
}

/** The peer is timed on naming alone, while our runs also read and check the games. */
function showTagging(set) {
  const options = [["--stats"], ["--format", "jsonl"]];
  const rounds = Array.from({ length: 3 }, () => {
    const theirs = peers.nameGo(set.files.filter((_, index) => index % Math.ceil(set.files.length / 100) === 0));
    const commands = options.map((option) => tool("tag", 1, ...option, set.place));
    return { theirs: theirs.moves / theirs.cpu, ours: time(commands, 3).map(({ cpu }) => set.moves / cpu) };
  });
  const theirs = median(rounds.map((round) => round.theirs));
  show("@sabaki/boardmatcher", `${whole(theirs)} moves a second`);
  options.forEach((option, index) => {
    const rate = median(rounds.map((round) => round.ours[index]));
    show(`tag ${option.join(" ")}`, `${whole(rate)} moves a second`, times(rate / theirs, "as many"));
  });
}

function speed(sets) {
  const recoded = sets.filter((set) => set.format === "kif" && set.encoding === "UTF-8").map(inCp932);
  for (const set of [...sets, ...recoded]) {
    console.log(`${set.title}: ${whole(set.games)} games, ${whole(set.moves)} moves, one thread`);
    const isGo = set.format === "sgf";
    const [floor, linted, converted] = time([
      [helper("read"), set.place],
      lint(1, set.place),
      tool("convert", 1, "--to", isGo ? "sgf" : "csa", set.place),
    ]);
    const count = instructions(lint(1, set.place)) - instructions(lint(1, set.files[0]));
    show("reading alone", seconds(floor.cpu));
    show(
      "lint",
      seconds(linted.cpu),
      times(linted.cpu / floor.cpu, "reading"),
      `${whole(count / set.moves)} instructions a move`,
    );
    show(
      "",
      `${whole(set.games / linted.cpu)} games and ${whole(set.moves / linted.cpu)} moves a second`,
      mebibytes(peakMebibytes(lint(1, set.place))),
    );
    showPeers(set, linted.cpu);
    if (recoded.includes(set)) continue;
    show("convert", seconds(converted.cpu), times(converted.cpu / linted.cpu, "lint"));
    showHints(set);
    if (!isGo) continue;
    showTagging(set);
  }
  const [{ wall }] = time([[tools.pathOf("lint"), sets[0].files[0]]], 101);
  console.log(`One file, from start to exit: ${(wall * 1000).toFixed(0)} ms`);
}

/** One file of about that many bytes. */
function collectionOf(set, bytes) {
  const separator = Buffer.from(set.format === "csa" ? "\n/\n" : "\n");
  const all = Buffer.concat(set.files.flatMap((file) => [fs.readFileSync(file), separator]));
  const file = path.join(work, `${bytes}.${set.format}`);
  const rounds = Math.ceil(30e6 / all.length) * (bytes / 30e6);
  fs.writeFileSync(file, "");
  for (let round = 0; round < rounds; ++round) fs.appendFileSync(file, all);
  return file;
}

/** Two separate runs at once share nothing, so they show the most that this machine's second core can give. */
function threads(sets) {
  console.log("Two threads against one, by the clock (and two separate runs at once)");
  for (const set of sets) {
    const gain = (paths) => {
      const twoRuns = ["bash", "-c", '"$@" & "$@"; wait', "bench", ...lint(1, ...paths)];
      const [one, two, apart] = time([lint(1, ...paths), lint(2, ...paths), twoRuns], 15).map(({ wall }) => wall);
      return `${(one / two).toFixed(2)} (${((2 * one) / apart).toFixed(2)})`;
    };
    show(
      set.format,
      `${gain(Array(10).fill(set.place))} on the folder ten times over`,
      `${gain([collectionOf(set, 120e6)])} on one collection`,
    );
  }
}

/** Copies of the set's files, with fifty in a folder and ten folders in each folder above. */
function treeOf(set, rounds) {
  const top = fs.mkdtempSync(path.join(work, "tree"));
  for (let index = 0; index < rounds * set.files.length; ++index) {
    const into = path.join(top, String(Math.floor(index / 500)), String(Math.floor(index / 50) % 10));
    if (index % 50 === 0) fs.mkdirSync(into, { recursive: true });
    fs.copyFileSync(set.files[index % set.files.length], path.join(into, `${index}.${set.format}`));
  }
  return top;
}

function serial(sets) {
  console.log("The share of reading and checking that only one thread can do at a time");
  for (const set of sets) {
    const tree = treeOf(set, 1);
    spawnSync("zip", ["-qr", `${tree}.zip`, "."], { cwd: tree });
    spawnSync("tar", ["czf", `${tree}.tar.gz`, "."], { cwd: tree });
    const collection = collectionOf(set, 30e6);
    const inputs = { tree, collection, zip: `${tree}.zip`, "one folder": set.place, "tar.gz": `${tree}.tar.gz` };
    const share = (place) => median([1, 2, 3, 4, 5].map(() => Number(spawnSync(helper("stages"), [place]).stdout)));
    show(set.format, ...Object.entries(inputs).map(([name, place]) => `${name} ${(100 * share(place)).toFixed(1)}%`));
  }
}

/** Instructions do not move between runs, so a few hundred games are enough. */
function writing(sets) {
  console.log("Writing on one thread: instructions, against linting the same 300 files");
  for (const set of sets) {
    const out = ["-d", path.join(work, "exports")];
    const others = set.format === "sgf" ? ["svg"] : ["jkf", "kif", "hcpe"];
    const jobs = [
      ["info", "--format", "jsonl"],
      ["info", "--moves", "--format", "csv"],
      ["info", "--moves", "--format", "jsonl"],
      ...others.map((format) => ["convert", "--to", format, ...out]),
      ["report", "--all", "--no-config", ...out],
      ["report", "--format", "print", "--no-config", ...out],
      ...(set.format === "sgf" ? [["tag", "--format", "jsonl"]] : []),
    ];
    const files = set.files.slice(0, 300);
    const start = instructions(lint(1, files[0]));
    const linted = instructions(lint(1, ...files)) - start;
    for (const [name, ...options] of jobs) {
      const count = instructions(tool(name, 1, ...options, ...files)) - start;
      const title = [name, ...options.filter((option) => !out.includes(option) && option !== "--no-config")].join(" ");
      show(`${set.format}, ${title}:`, times(count / linted, "lint"));
      fs.rmSync(out[1], { recursive: true, force: true });
    }
  }
}

function python(sets) {
  const interpreter = path.join(folder, "../conda/python/bin/python");
  if (!fs.existsSync(interpreter)) return console.log("To measure the Python module, run scripts/test-python first.");
  console.log("Python on one thread: the CPU against kifu-info, and peak memory for the games once and ten times");
  for (const set of sets) {
    const places = Array(10).fill(set.place);
    for (const job of ["info", set.format === "sgf" ? "go" : "shogi"]) {
      const script = [interpreter, path.join(__dirname, "python_bench.py"), job];
      const [ours, theirs] = time([[...script, ...places], tool("info", 1, "--format", "jsonl", ...places)], 3);
      const peaks = [[set.place], places].map((paths) => mebibytes(peakMebibytes([...script, ...paths])));
      show(
        `${set.format}, ${job === "info" ? "info()" : "arrays"}`,
        times(ours.cpu / theirs.cpu, "kifu-info"),
        ...peaks,
      );
    }
  }
  const run = (...args) =>
    spawnSync(interpreter, ["-W", "ignore", path.join(__dirname, "python_bench.py"), ...args], { encoding: "utf8" })
      .stdout;
  const secondsForANode = (place) =>
    run("walk", place)
      .split(" ")
      .reduce((nodes, cpu) => cpu / nodes);
  for (const set of sets) {
    console.log(
      `Python's calls in ${set.format}: microseconds a game, for 1, 50 and 500 games\n${run("calls", set.place).trimEnd()}`,
    );
    if (set.format !== "sgf") continue;
    const sabaki = peers.readGo(set.files);
    show("all positions", times(sabaki.cpu / sabaki.moves / secondsForANode(set.place), "as fast as Sabaki's board"));
    const [short, long] = [20_000, 200_000].map((moves) => {
      fs.writeFileSync(path.join(work, "line.sgf"), `(${";B[];W[]".repeat(moves / 2)})`);
      return secondsForANode(path.join(work, "line.sgf"));
    });
    show("a node of a long line", times(long / short, "one of a tenth as long"));
  }
}

function memory([set]) {
  console.log(`Peak memory on two threads, and the CPU against a tenth of the input, in ${set.format}`);
  const showGrowth = (title, small, large) =>
    show(
      title,
      mebibytes(peakMebibytes(large)),
      times(
        time([large, small], 3).reduce((a, b) => a.cpu / b.cpu),
        "a tenth",
      ),
    );
  const collection = collectionOf(set, 300e6);
  showGrowth(
    `${whole(fs.statSync(collection).size / 1e6)} MB collection`,
    lint(2, collectionOf(set, 30e6)),
    lint(2, collection),
  );
  fs.rmSync(collection);

  const folderOf = (count) => {
    const into = newFolder(`files-${count}`);
    for (let index = 0; index < count; ++index)
      fs.copyFileSync(set.files[index % set.files.length], path.join(into, `${index}.${set.format}`));
    return into;
  };
  showGrowth("200,000 files", lint(2, folderOf(20_000)), lint(2, folderOf(200_000)));

  const stream = (count) => `node '${path.join(__dirname, "tar_stream.cjs")}' '${set.files[0]}' ${count}`;
  const cpuOf = (count) =>
    Number(
      spawnSync("bash", ["-c", `${stream(count)} | env time -f '%U+%S' "$@"`, "bench", ...lint(2, "-")], {
        encoding: "utf8",
        maxBuffer: 1 << 30,
      })
        .stderr.trim()
        .split("\n")
        .at(-1)
        .split("+")
        .reduce((a, b) => Number(a) + Number(b)),
    );
  const typical = (count) => median([1, 2, 3].map(() => cpuOf(count)));
  show(
    "million-game tar pipe",
    mebibytes(peakMebibytes(lint(2, "-"), stream(1e6))),
    times(typical(1e6) / typical(1e5), "a tenth"),
  );
}

function report(sets) {
  console.log("Report on all the folders, two threads");
  for (const options of [[], ["--all"]]) {
    const site = newFolder(`site${options}`);
    const command = tool("report", 2, "--no-config", "-d", site, ...options, ...sets.map((set) => set.place));
    const [{ wall }] = time([command], 1);
    const pages = fs.readdirSync(site, { recursive: true }).filter((name) => name.startsWith("games/"));
    const sizes = pages.map((name) => fs.statSync(path.join(site, name)).size / 1000);
    const extent =
      pages.length > 0 ? `median ${whole(median(sizes))} kB, largest ${whole(Math.max(...sizes))} kB` : "-";
    show(
      options[0] ?? "games with findings",
      seconds(wall),
      mebibytes(peakMebibytes(command)),
      `${whole(pages.length)} pages`,
      extent,
    );
  }
}

/** Each query is taken from the middle of the first game, so few games end their search early. */
function search(sets) {
  console.log("Searching on one thread: the CPU against linting, and peak memory");
  for (const set of sets) {
    const position = ["--position", `${set.files[0]}@30`];
    const queries =
      set.format === "sgf"
        ? { position, corner: [...position, "--region", "aa:jj"], "free pattern": ["--pattern", "XOXO/OXOX/X..O"] }
        : { position, pieces: ["--pieces", "K9i L9h S8h G7i k1a"] };
    for (const [name, query] of Object.entries(queries)) {
      const command = tool("find", 1, ...query, set.place);
      const [linted, found] = time([lint(1, set.place), command], 15);
      show(`${set.format}, ${name}`, times(found.cpu / linted.cpu, "lint"), mebibytes(peakMebibytes(command)));
    }
  }
}

/** Games of random moves, a tenth of them twice, so that the index grows as it does with a real archive. */
function manyGames(count) {
  const file = path.join(work, `many-${count}.sgf`);
  const { below } = seededRandom(count);
  const letter = () => String.fromCharCode(97 + below(19));
  fs.writeFileSync(file, "");
  for (let done = 0; done < count; done += 1000) {
    const games = Array.from({ length: 900 }, () => {
      const points = new Set(Array.from({ length: 240 }, () => letter() + letter()));
      return `(;GM[1]${[...points].map((point, index) => `;${"BW"[index % 2]}[${point}]`).join("")})\n`;
    });
    fs.appendFileSync(file, [...games, ...games.slice(0, 100)].join(""));
  }
  return file;
}

function copies(sets) {
  console.log("Finding copies on one thread");
  const command = (place) => tool("diff", 1, "--copies", place);
  for (const set of sets) {
    const [linted, found] = time([lint(1, set.place), command(set.place)], 15);
    show(set.format, times(found.cpu / linted.cpu, "lint"));
  }
  const commands = [1e6, 1e5].map(manyGames).map(command);
  const [large, small] = time(commands, 3);
  show("a million games", mebibytes(peakMebibytes(commands[0])), times(large.cpu / small.cpu, "a tenth"));
}

/** A million games, whose first moves are those of the set. Each then leaves them at some point, as real games do. */
function millionOpenings(set) {
  const file = path.join(work, "openings.sgf");
  const { below } = seededRandom(36);
  const points = (text) => [...text.matchAll(/;[BW]\[(..)\]/g)].slice(0, 150).map((match) => match[1]);
  const games = set.files.map((name) => points(fs.readFileSync(name, "latin1")));
  const gameOf = () => {
    const moves = [...games[below(games.length)].slice(0, below(40)), ...games[below(games.length)].slice(40)];
    return `(;GM[1]${[...new Set(moves)].map((point, index) => `;${"BW"[index % 2]}[${point}]`).join("")})\n`;
  };
  fs.writeFileSync(file, "");
  for (let done = 0; done < 1e6; done += 1000) fs.appendFileSync(file, Array.from({ length: 1000 }, gameOf).join(""));
  return file;
}

function book(sets) {
  console.log("Making a book of 30 moves on one thread");
  for (const set of sets) {
    const isGo = set.format === "sgf";
    const kinds = isGo ? [["sgf"], ["jsonl"], ["sgf", "--corner"]] : [["kifu"], ["jsonl"], ["db"]];
    const commands = kinds.map((kind) => tool("book", 1, "--format", ...kind, set.place));
    const [linted, ...made] = time([lint(1, set.place), ...commands], 15);
    kinds.forEach((kind, index) =>
      show(`${set.format} to ${kind.join(" ")}`, times(made[index].cpu / linted.cpu, "lint")),
    );
    if (isGo) {
      const command = tool("book", 1, "--format", "jsonl", millionOpenings(set));
      show(
        "a million games",
        mebibytes(peakMebibytes(command)),
        `corners ${mebibytes(peakMebibytes([...command, "--corner"]))}`,
      );
    } else if (set.encoding !== "CP932" && ["csa", "kif"].includes(set.format)) {
      show("a script on tsshogi", times(peers.countBook(set.files, set.format).cpu / made[2].cpu, "our CPU"));
    }
  }
}

/** Each game's position five moves before its end, when the winner is usually to move. */
function solveMates(set) {
  const lines = tools
    .run("convert", ["--to", "usi", "--skip-invalid", "--main-line", ...set.files.slice(0, 500)])
    .trim();
  const shortened = path.join(work, "shortened.usi");
  const games = lines.split("\n").map((line) => line.split(" "));
  const long = games.filter((words) => words.length > 50);
  fs.writeFileSync(shortened, long.map((words) => `${words.slice(0, -5).join(" ")}\n`).join(""));
  const positions = tools.rows("info", [shortened]).map((row) => row.final.split(" ").slice(0, 3).join(" "));
  const options = ["--move", "last", shortened];
  const decided = tools.rows("solve", options).filter((row) => row.verdict !== "unknown").length;
  const [{ cpu }] = time([tool("solve", 1, "--format", "jsonl", ...options)], 3);
  const peer = spawnSync(helper("osl_solve"), { input: positions.join("\n"), encoding: "utf8" });
  const [peerDecided, peerCpu] = peer.stdout.split(" ").map(Number);
  show("mates", `${decided} of ${positions.length} decided`, seconds(cpu));
  show("libosl", `${peerDecided} decided`, seconds(peerCpu), times(peerCpu / cpu, "our CPU"));
}

function countGames(set) {
  const files = tools
    .rows("info", [set.place])
    .filter((game) => game.ending === "score")
    .slice(0, 10)
    .map((game) => game.path);
  if (files.length === 0) return;
  const [ours, theirs] = time([tool("solve", 1, "--count", ...files), gnugoCounting(files)], 1);
  show("counting", `${files.length} games`, seconds(ours.cpu));
  show("GNU Go", seconds(theirs.cpu), times(theirs.cpu / ours.cpu, "our CPU"));
}

function solveProblems(problems) {
  const answers = tools.rows("solve", [problems]);
  const files = answers.map((answer) => answer.path);
  const decided = answers.filter((answer) => answer.verdict !== "unknown").length;
  const [ours, theirs] = time([tool("solve", 1, problems), gnugoSolving(files)], 1);
  show("life and death", `${decided} of ${files.length} decided`, seconds(ours.cpu));
  show("GNU Go", seconds(theirs.cpu), `we take ${times(ours.cpu / theirs.cpu, "its CPU")}`);
}

function solve(sets) {
  console.log("Solving on one thread");
  for (const set of sets) {
    if (set.format === "csa") solveMates(set);
    if (set.format === "sgf") countGames(set);
  }
  if (process.env.PROBLEMS) solveProblems(process.env.PROBLEMS);
}

const micro = () => spawnSync(helper("micro"), { stdio: "inherit" });

const sets = (given.length > 0 ? given : ["csa", "kifu", "sgf"].map(makeGames)).map((place) =>
  describe(place, path.basename(place)),
);
console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores`);
const parts = { speed, writing, search, book, copies, solve, threads, serial, memory, report, python };
const build = path.join(folder, "..");
const bench = { build, work, tools, tool, lint, show, seconds, times, mebibytes, treeOf, collectionOf };
for (const [name, part] of Object.entries({ ...everyTool.parts, ...otherInterfaces.parts }))
  parts[name] = () => part(bench, sets);
parts.micro = micro;
(async () => {
  for (const name of process.env.PARTS?.split(",") ?? Object.keys(parts)) await parts[name](sets);
})();

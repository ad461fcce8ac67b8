// Run by scripts/measure-copies: node copies.cjs TOOLS FOLDER...
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { seededRandom } = require("./mistype.cjs");
const { toolsIn } = require("./tools.cjs");

const [folder, ...inputs] = process.argv.slice(2);
const tools = toolsIn(folder);
const work = fs.mkdtempSync(path.join(os.tmpdir(), "kifu-copies-"));
process.on("exit", () => fs.rmSync(work, { recursive: true }));
const { below, pick } = seededRandom(Number(process.env.SEED ?? 1));
const letter = (number) => String.fromCharCode(97 + number);

/** A game as its start and its moves, each of which is a side and a play. */
function readGame(row) {
  const isGo = row.game === "go";
  const text = tools.run("convert", ["--to", isGo ? "sgf" : "csa", "--strip", "comments,variations", row.path]);
  const moves = [...text.matchAll(isGo ? /;([BW])\[([a-z]*)\]/g : /^([+-])(\d{4}[A-Z]{2})/gm)];
  const start = isGo ? (text.match(/A[BW](\[[a-z]{2}\])+/g) ?? []).join("") : text.match(/^(P.*\n)+[+-]\n/m)[0];
  return { isGo, size: parseInt(row.size), start, moves: moves.map(([, side, play]) => ({ side, play })) };
}

function misplace(game) {
  const move = pick(game.moves);
  const old = move.play;
  while (move.play === old)
    move.play = game.isGo
      ? letter(below(game.size)) + letter(below(game.size))
      : `${old.slice(0, 2)}${1 + below(9)}${1 + below(9)}${old.slice(4)}`;
}

const damages = {
  "nothing else": () => {},
  "cut by a third": (game) => game.moves.splice(Math.ceil((game.moves.length * 2) / 3)),
  "passes added": ({ moves, isGo }) => {
    const at = below(2) === 0 ? moves.length : below(moves.length);
    const [first, second] = moves[at - 1]?.side === "B" ? "WB" : "BW";
    if (isGo) moves.splice(at, 0, { side: first, play: "" }, { side: second, play: "" });
  },
  "moves exchanged": ({ moves }) => {
    const at = below(moves.length - 2);
    [moves[at], moves[at + 2]] = [moves[at + 2], moves[at]];
  },
  "one misplaced": misplace,
  "two misplaced": (game) => [1, 2].forEach(() => misplace(game)),
  "pair lost": ({ moves }) => moves.splice(below(moves.length - 1), 2),
};

/** With no headers, or with names in another script, and in Go turned at random. */
function writeGame({ isGo, size, start, moves }, name) {
  const names = pick([null, ["흑돌", "백돌"], ["Чёрные", "Белые"]]);
  if (!isGo) {
    const lines = moves.map(({ side, play }) => `${side}${play}\n`).join("");
    const players = names ? `N+${names[0]}\nN-${names[1]}\n` : "";
    return fs.writeFileSync(`${name}.csa`, `'CSA encoding=UTF-8\nV2.2\n${players}${start}${lines}`);
  }
  const symmetry = below(8);
  const turned = (point) => {
    const [x, y] = [0, 1].map((axis) => point.charCodeAt(axis) - 97);
    const image = [symmetry & 1 ? size - 1 - x : x, symmetry & 2 ? size - 1 - y : y];
    return `[${(symmetry & 4 ? image.reverse() : image).map(letter).join("")}]`;
  };
  const body = start + moves.map(({ side, play }) => `;${side}[${play}]`).join("");
  const players = names ? `PB[${names[0]}]PW[${names[1]}]` : "";
  fs.writeFileSync(
    `${name}.sgf`,
    `(;CA[UTF-8]SZ[${size}]${players}${body.replace(/\[([a-z]{2})\]/g, (_, point) => turned(point))})`,
  );
}

/** For each path, the first path of its group. */
function groupsAmong(paths) {
  const firsts = new Map();
  const groups = new Map();
  for (const row of tools.rows("diff", ["--copies", ...paths])) {
    if (!firsts.has(row.group)) firsts.set(row.group, row.path);
    groups.set(row.path, firsts.get(row.group));
  }
  return (file) => groups.get(file) ?? file;
}

const games = tools.rows("info", inputs);
const originals = games.filter((row) => row.moves >= 30 && row.errors === 0);
const planted = Array.from({ length: 1000 }, (_, index) => {
  const row = pick(originals);
  const damage = Object.keys(damages)[index % Object.keys(damages).length];
  const game = readGame(row);
  damages[damage](game);
  writeGame(game, path.join(work, String(index)));
  return { original: row.path, copy: path.join(work, `${index}.${game.isGo ? "sgf" : "csa"}`), damage };
});

const before = groupsAmong(inputs);
const after = groupsAmong([...inputs, work]);
const isFound = ({ original, copy }) => after(original) === after(copy);
for (const damage of Object.keys(damages)) {
  const cases = planted.filter((each) => each.damage === damage);
  console.log(`  ${damage.padEnd(16)} ${cases.filter(isFound).length} of ${cases.length}`);
}
console.log(`Found ${planted.filter(isFound).length} of ${planted.length} copies among ${games.length} games`);
for (const { original, damage } of planted.filter((each) => !isFound(each)))
  console.log(`  missed ${original}: ${damage}`);

// A group is mixed if its records come from games that were apart before the planting.
const sources = new Map();
for (const [file, source] of [
  ...games.map((row) => [row.path, row.path]),
  ...planted.map((each) => [each.copy, each.original]),
])
  sources.set(after(file), (sources.get(after(file)) ?? new Set()).add(before(source)));
console.log(`Groups that join unlike games: ${[...sources.values()].filter((set) => set.size > 1).length}`);
const grouped = games.filter((row) => before(row.path) !== row.path).length;
console.log(`Games of the folders themselves that are copies of another: ${grouped}`);

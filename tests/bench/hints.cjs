// Run by scripts/measure-hints: node hints.cjs TOOLS FOLDER...
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { mistype, seededRandom } = require("./mistype.cjs");
const { toolsIn } = require("./tools.cjs");

const [folder, ...inputs] = process.argv.slice(2);
const tools = toolsIn(folder);
const work = fs.mkdtempSync(path.join(os.tmpdir(), "kifu-hints-"));
process.on("exit", () => fs.rmSync(work, { recursive: true }));

/** The legal games in one format, by their names without the extension. */
function convert(input, format) {
  const into = fs.mkdtempSync(path.join(work, format));
  tools.run("convert", [
    "--to",
    format,
    "--split",
    "--skip-invalid",
    "--strip",
    "comments,times,variations",
    "-d",
    into,
    input,
  ]);
  const files = fs
    .readdirSync(into, { recursive: true })
    .filter((name) => name.endsWith(format))
    .sort();
  return new Map(files.map((name) => [name.slice(0, -format.length), fs.readFileSync(path.join(into, name), "utf8")]));
}

function measure(input, format, usi) {
  const random = seededRandom(Number(process.env.SEED ?? 1));
  const into = fs.mkdtempSync(path.join(work, "slips"));
  const truths = new Map();
  for (const [name, text] of convert(input, format)) {
    const slip = mistype(text, format, random);
    if (!slip) continue;
    const file = path.join(into, `${truths.size}.${format}`);
    fs.writeFileSync(file, slip.text);
    const play =
      format === "sgf"
        ? slip.moves[slip.move - 1].slice(3, 5)
        : usi.get(name).trim().split(" moves ")[1].split(" ")[slip.move - 1];
    truths.set(file, { ...slip, play });
  }
  const errors = tools
    .rows("lint", ["--no-config", into])
    .filter((finding) => finding.severity === "error" && finding.move);
  const cases = errors.map(({ path: file, move, hints }) => {
    const truth = truths.get(file);
    const rank = hints.findIndex(
      (hint) => hint.move === truth.move && (truth.slip === "swap" ? hint.kind === "swap" : hint.play === truth.play),
    );
    return { slip: truth.slip, isLate: move > truth.move, hasHints: hints.length > 0, rank };
  });
  console.log(`${input} as ${format}: ${truths.size} slips, of which ${cases.length} make a move illegal`);
  show("all", cases);
  show(
    "showing later",
    cases.filter((each) => each.isLate),
  );
  show(
    "with any hint",
    cases.filter((each) => each.hasHints),
  );
  for (const slip of new Set(cases.map((each) => each.slip).sort()))
    show(
      slip,
      cases.filter((each) => each.slip === slip),
    );
}

function show(title, cases) {
  const share = (accepts) => `${((100 * cases.filter(accepts).length) / cases.length).toFixed(1)}%`.padStart(6);
  console.log(
    `  ${title.padEnd(15)} ${String(cases.length).padStart(5)}  first ${share((each) => each.rank === 0)}  among three ${share((each) => each.rank >= 0)}`,
  );
}

for (const input of inputs) {
  const usi = convert(input, "usi");
  for (const format of usi.size > 0 ? ["csa", "kifu", "ki2u"] : ["sgf"]) measure(input, format, usi);
}

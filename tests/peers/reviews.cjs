// The part of scripts/interop in which other programs read what kifu-review writes.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const zlib = require("node:zlib");
const sgf = require("@sabaki/sgf");
const tsshogi = require("tsshogi");

function checkWithTsshogi(text) {
  const record = tsshogi.importKIF(text);
  if (record instanceof Error) throw record;
  const scores = record.moves.map((node) => Number(/^#評価値=(-?\d+)$/m.exec(node.comment)?.[1]));
  assert.deepEqual(scores.slice(0, 5), [50, 50, 50, -900, -900]);
  assert.match(record.moves[3].comment, /^【悪手】$/m);
  assert.equal(record.moves[3].branch.move.usi, "9g9f");
  record.goto(2);
  const [line, error] = tsshogi.parseMoves(record.position, /^#読み筋=(.*)$/m.exec(record.current.comment)[1]);
  if (error) throw error;
  assert.equal(line[0].usi, "9g9f");
}

function checkWithSabaki(text) {
  const nodes = [];
  for (let [node] = sgf.parse(text); node; node = node.children[0]) nodes.push(node);
  const numbers = (key) => nodes.map((node) => Number(node.data[key][0]));
  assert.deepEqual(numbers("SBKV"), [55, 55, 55, 10, 10]);
  assert.deepEqual(numbers("SBKS"), [1, 1, 1, -14, -14]);
  assert.deepEqual(nodes[3].data.BM, ["2"]);
  assert.deepEqual(nodes[2].children[1].data.B, ["ee"]);
  // As KaTrain's loader unpacks it.
  const [ownership, policy, analysis] = nodes[2].data.KT.map((value) => zlib.gunzipSync(Buffer.from(value, "base64")));
  assert.equal(ownership.length + policy.length, 0);
  assert.deepEqual(JSON.parse(analysis).moves.E5.pv, ["E5"]);
}

/** Pairs of a name and a function that throws if the check fails. */
function reviewChecks(run, scratch, textOf) {
  const reviewed = (name, record, words) => {
    const engine = `"${process.execPath}" "${path.join(__dirname, "scripted-engine.cjs")}" ${words}`;
    fs.writeFileSync(path.join(scratch, name), record);
    run("review", ["--engine", engine, "-d", path.join(scratch, "reviewed"), path.join(scratch, name)]);
    return textOf(path.join(scratch, "reviewed", name.replace(".usi", ".kif")));
  };
  const shogi = "position startpos moves 7g7f 3c3d 2g2f 8c8d\n";
  const go = "(;GM[1]SZ[9]KM[6.5];B[cc];W[gg];B[aa];W[cg])\n";
  return [
    ["a review in tsshogi", () => checkWithTsshogi(reviewed("game.usi", shogi, ""))],
    ["a review in Sabaki", () => checkWithSabaki(reviewed("game.sgf", go, "analysis"))],
  ];
}

module.exports = { reviewChecks };

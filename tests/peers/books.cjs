// The part of scripts/interop in which other programs read the trees that kifu-book writes.
const assert = require("node:assert/strict");
const path = require("node:path");
const sgf = require("@sabaki/sgf");
const tsshogi = require("tsshogi");

/** The comments of all the moves, depth first. */
function commentsInTsshogi(text) {
  const record = tsshogi.importKIF(text);
  if (record instanceof Error) throw record;
  const comments = [];
  record.forEach((node) => node.move instanceof tsshogi.Move && comments.push(node.comment.split("\n")[0]));
  return comments;
}

function commentsInSabaki(text) {
  const below = (node) => node.children.flatMap((child) => [child.data.C[0].split("\n")[0], ...below(child)]);
  return below(sgf.parse(text)[0]);
}

/** Pairs of a name and a function that throws if the check fails. */
function bookChecks(run, scratch, textOf, folders) {
  const check = (name, commentsIn, ...options) => {
    const make = (file) => {
      run("book", ["--min-games", "1", ...options, "--force", "-o", path.join(scratch, file), ...folders]);
      return textOf(path.join(scratch, file));
    };
    const counts = make("outline.txt").match(/(?<=\S {2})[^;\n]+/g);
    const comments = commentsIn(make(name)).map((comment) => comment.split(";")[0]);
    assert.deepEqual(comments.sort(), counts.sort());
  };
  return [
    ["a book in tsshogi", () => check("book.kifu", commentsInTsshogi, "--game", "shogi")],
    ["a book in Sabaki", () => check("book.sgf", commentsInSabaki, "--game", "go")],
    ["a tree of corners in Sabaki", () => check("corners.sgf", commentsInSabaki, "--corner")],
  ];
}

module.exports = { bookChecks };

// Makes one slip of a transcriber in a record that kifu-convert has written, by changing its text alone.

/** Gives the same numbers on every machine. */
function seededRandom(seed) {
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  return { below, pick, other: (items, item) => pick([...items].filter((each) => each !== item)) };
}

const digitSets = ["123456789", "１２３４５６７８９", "一二三四五六七八九"];
const kanjiPieces = ["成香", "成桂", "成銀", "歩", "香", "桂", "銀", "金", "角", "飛", "玉", "と", "馬", "龍"];
const csaPieces = ["FU", "KY", "KE", "GI", "KA", "HI", "TO", "NY", "NK", "NG", "UM", "RY", "KI", "OU"];

// Each slip gives the move's new text, or the old one where it does not apply.
function digit(move, random) {
  const places = [...move].flatMap((c, at) => (digitSets.some((set) => set.includes(c)) ? [at] : []));
  if (places.length === 0) return move;
  const at = random.pick(places);
  const set = digitSets.find((digits) => digits.includes(move[at]));
  return move.slice(0, at) + random.other(set, move[at]) + move.slice(at + 1);
}

const csaPiece = (move, random) => move.slice(0, 5) + random.other(csaPieces, move.slice(5));

function csaPromotion(move) {
  const index = csaPieces.indexOf(move.slice(5));
  return index < 12 ? move.slice(0, 5) + csaPieces[(index + 6) % 12] : move;
}

const kanjiPiece = (move, random) =>
  move.replace(new RegExp(kanjiPieces.join("|")), (name) => random.other(kanjiPieces, name));
const kanjiPromotion = (move) =>
  /打/.test(move)
    ? move
    : move.replace(/(不?成)?(\(..\))?$/, (_, word, from) => (word === "成" ? "" : "成") + (from ?? ""));
const modifier = (move, random) =>
  move.replace(/[左直右上寄引]+/, (word) => (random.below(2) ? "" : random.other("左直右上寄引", word)));

function neighbour(move, random) {
  const at = 3 + random.below(2);
  const letter = String.fromCharCode(move.charCodeAt(at) + random.pick([-1, 1]));
  return /[a-s]/.test(letter) ? move.slice(0, at) + letter + move.slice(at + 1) : move;
}

const transposed = (move) => (move.length === 6 ? move.slice(0, 3) + move[4] + move[3] + "]" : move);

// Half of the slips are of one digit or letter. "swap" and "lost" concern the order of the moves, and not their text.
const notations = {
  csa: { move: /^[+-]\d{4}[A-Z]{2}/gm, slips: [digit, digit, digit, csaPiece, csaPromotion, "swap"] },
  kifu: {
    move: /(?<=^ *\d+ )[１-９同]\S*?(?:[^ \n]*?)(?:打|\(\d\d\))/gm,
    slips: [digit, digit, digit, kanjiPiece, kanjiPromotion, "swap"],
  },
  ki2u: { move: /[▲△][^ ▲△\r\n]+/g, slips: [digit, digit, digit, digit, kanjiPiece, kanjiPromotion, modifier, "swap"] },
  sgf: { move: /;[BW]\[[a-s]{0,2}\]/g, slips: [neighbour, neighbour, transposed, "lost"] },
};

/** Returns the new text, the number of the move, the name of the slip, and the moves as they were. */
function mistype(text, format, random) {
  const { move: pattern, slips } = notations[format];
  const moves = text.match(pattern) ?? [];
  const slip = random.pick(slips);
  for (let attempt = 0; attempt < 100 && moves.length > 2; ++attempt) {
    const at = random.below(moves.length - (slip === "swap" ? 2 : 0));
    const changed = [...moves];
    if (slip === "swap") [changed[at], changed[at + 2]] = [moves[at + 2], moves[at]];
    else changed[at] = slip === "lost" ? "" : slip(moves[at], random);
    if (changed[at] === moves[at]) continue;
    let next = 0;
    return { text: text.replace(pattern, () => changed[next++]), move: at + 1, slip: slip.name ?? slip, moves };
  }
  return null;
}

module.exports = { mistype, seededRandom };

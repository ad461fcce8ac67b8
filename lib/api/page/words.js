// The page's own words, in English and Japanese. Those of findings and boards come from the library.
/* exported WORDS */
const WORDS = {
  name: ["Check a Go or shogi record", "囲碁・将棋の棋譜を検査する"],
  private: [
    "Your records stay in this browser. The page has no server and uses no network.",
    "棋譜はこのブラウザの中だけで処理されます。サーバーはなく、通信もしません。",
  ],
  drop: [
    "Drop record files, a folder or a zip on this page.",
    "棋譜のファイル、フォルダ、zip をこのページにドロップしてください。",
  ],
  choose: ["Choose files", "ファイルを選ぶ"],
  chooseFolder: ["Choose a folder", "フォルダを選ぶ"],
  another: ["Check other files", "ほかのファイルを検査"],
  formats: [
    "KIF, KI2, CSA, JKF, SFEN, BOD, SGF, GIB, NGF and UGF.",
    "KIF、KI2、CSA、JKF、SFEN、BOD、SGF、GIB、NGF、UGF に対応しています。",
  ],
  encoding: ["Encoding", "文字コード"],
  automatic: ["automatic", "自動"],
  paste: ["Or paste a record", "または棋譜を貼り付けてください"],
  pasted: ["pasted", "貼り付けた棋譜"],
  check: ["Check it", "検査する"],
  nothingPasted: ["Paste a record first.", "先に棋譜を貼り付けてください。"],
  checking: ["Checking…", "検査中…"],
  searching: ["Searching…", "解析中…"],
  cancel: ["Cancel the search", "解析を中止"],
  cancelled: ["The search was cancelled.", "解析を中止しました。"],
  searchFailed: [
    "The search failed. The browser may be out of memory.",
    "解析できませんでした。ブラウザのメモリが足りない可能性があります。",
  ],
  passedOver: [
    "Files passed over, as hidden or not named like records:",
    "隠しファイルか棋譜の拡張子でないため、読まなかったファイル:",
  ],
  noRecords: ["There is no record file in what you chose.", "選んだものの中に棋譜のファイルがありません。"],
  tooLarge: ["this file is larger than 32 MB, the limit of this page", "このページの上限の32 MBを超えています"],
  packed: [
    "this page cannot open such an archive; unpack it first",
    "このページでは開けない書庫です。先に展開してください",
  ],
  locked: [
    "it has a password, or is packed in a way that this page cannot open; unpack it first",
    "パスワード付きか、このページでは開けない方式で圧縮されています。先に展開してください",
  ],
  damaged: [
    "the zip is damaged or cut short, or too large for this page; try to unpack it first",
    "zip が壊れているか、途中で切れているか、大きすぎます。先に展開してみてください",
  ],
  unreadable: [
    "the browser could not read this; it may be too large, or changed since you chose it",
    "ブラウザが読めませんでした。大きすぎるか、選んだあとに変更された可能性があります",
  ],
  oldBrowser: [
    "This browser cannot run the page. Please update it.",
    "このブラウザでは動作しません。更新してください。",
  ],
  saveFindings: ["Save the findings as JSON lines", "指摘を JSON Lines で保存"],
  format: ["Format", "形式"],
  save: ["Save in this format", "この形式で保存"],
  fix: ["Save with the safe fixes", "安全な修正をして保存"],
  repairs: ["Files that can be repaired", "修正できるファイル"],
  findMissed: ["Look for missed mates", "詰み逃しを探す"],
  count: ["Count the game", "地を数える"],
  solve: ["Solve and check the problem", "問題を解いて検査する"],
};

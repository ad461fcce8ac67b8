// The page's own words, in English and Japanese. Those of findings and boards come from the library.
/* exported WORDS */
const WORDS = {
  name: ["Check a Go or shogi record", "囲碁・将棋の棋譜を検査する"],
  private: [
    "Your records stay in this browser. The page has no server and uses no network.",
    "棋譜はこのブラウザの中だけで処理されます。サーバーはなく、通信もしません。",
  ],
  drop: ["Drop record files on this page.", "棋譜のファイルをこのページにドロップしてください。"],
  choose: ["Choose files", "ファイルを選ぶ"],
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
  tooLarge: [
    "this file is larger than 32 MB, the limit of this page; kifu-lint takes any size",
    "このページの上限の32 MBを超えています。kifu-lint なら大きさに制限はありません",
  ],
  packed: ["this is an archive or a compressed file; unpack it first", "書庫か圧縮ファイルです。先に展開してください"],
  unreadable: [
    "the browser could not read this; it may be a folder, or too large, or changed since you chose it",
    "ブラウザが読めませんでした。フォルダか、大きすぎるか、選んだあとに変更された可能性があります",
  ],
  oldBrowser: [
    "This browser cannot run the page. Please update it.",
    "このブラウザでは動作しません。更新してください。",
  ],
  saveFindings: ["Save the findings as JSON lines", "指摘を JSON Lines で保存"],
  format: ["Format", "形式"],
  save: ["Save in this format", "この形式で保存"],
  fix: ["Save with the safe fixes", "安全な修正をして保存"],
  analyse: ["Look for missed mates, or count the game", "詰み逃しの検出・地の計算"],
  analysed: [
    "The search is done. Whatever it found is shown on this page.",
    "解析が終わりました。見つかったものはこのページに表示しています。",
  ],
};

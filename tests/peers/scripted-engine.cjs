// A USI engine, or with the argument "analysis" a KataGo, for which the third move loses the game.
const isGo = process.argv.includes("analysis");
let played = 0;

function answerUsi(line) {
  if (line === "usi") console.log("id name Scripted\nusiok");
  if (line === "isready") console.log("readyok");
  if (line === "quit") process.exit(0);
  if (line.startsWith("position")) played = line.split(" moves ")[1]?.split(" ").length ?? 0;
  if (!line.startsWith("go")) return;
  const isBlack = played % 2 === 0;
  const score = (played < 3 ? 50 : -900) * (isBlack ? 1 : -1);
  const move = isBlack ? "9g9f" : "9c9d";
  console.log(`info depth 5 nodes 100 score cp ${score} pv ${move}\nbestmove ${move}`);
}

function answerKataGo(line) {
  if (!line.startsWith("{")) return console.log(JSON.stringify({ error: "could not parse input line as json" }));
  const query = JSON.parse(line);
  if (query.action) return console.log(JSON.stringify({ ...query, version: "1.0", models: [] }));
  for (const turnNumber of query.analyzeTurns ?? [query.moves.length]) {
    const value = turnNumber < 3 ? { winrate: 0.55, scoreLead: 1 } : { winrate: 0.1, scoreLead: -14 };
    const rootInfo = { ...value, visits: 10 };
    const moveInfos = [{ ...rootInfo, move: "E5", order: 0, pv: ["E5"] }];
    console.log(JSON.stringify({ id: query.id, turnNumber, isDuringSearch: false, rootInfo, moveInfos }));
  }
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", isGo ? answerKataGo : answerUsi);

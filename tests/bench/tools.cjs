const { spawnSync } = require("node:child_process");
const path = require("node:path");

/** Runs the tools of one folder by their short names. */
function toolsIn(folder) {
  const pathOf = (tool) => path.join(folder, `kifu-${tool}`);
  const run = (tool, args) =>
    spawnSync(pathOf(tool), ["--quiet", ...args], { encoding: "utf8", maxBuffer: 1 << 30 }).stdout;
  const rows = (tool, args) =>
    run(tool, ["--format", "jsonl", ...args])
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  return { pathOf, run, rows };
}

module.exports = { toolsIn };

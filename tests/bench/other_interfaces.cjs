// The parts of the benchmark that compare the browser page and the Windows tools with this machine's tools.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");
const { usualJobs } = require("./every_tool.cjs");
const { time } = require("./measure.cjs");

async function page({ build, lint, show, seconds, times }, sets) {
  const file = path.join(build, "page/index.html");
  if (!fs.existsSync(file)) return console.log("To measure the page, run scripts/test-browser first.");
  console.log("The browser page, by the clock: from choosing the files until their findings are shown");
  // Chromium's sandbox does not start for root. The page is our own, and no name can be resolved.
  const args = [...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), "--host-resolver-rules=MAP * ~NOTFOUND"];
  const executablePath = process.env.CHROMIUM ?? spawnSync("which", ["chromium"], { encoding: "utf8" }).stdout.trim();
  const browser = await puppeteer.launch({ executablePath, pipe: true, args });
  const secondsFor = async (files) => {
    const tab = await browser.newPage();
    await tab.goto(pathToFileURL(file).href);
    const start = performance.now();
    await (await tab.$("#files")).uploadFile(...files);
    await tab.waitForSelector("#games, #about", { timeout: 600_000 });
    const wall = (performance.now() - start) / 1000;
    await tab.close();
    return wall;
  };
  for (const set of sets) {
    const facts = [];
    for (const files of [1, 100, 1000].map((count) => set.files.slice(0, count))) {
      const wall = await secondsFor(files);
      facts.push(`${files.length}: ${seconds(wall)} (${times(wall / time([lint(1, ...files)])[0].wall, "lint")})`);
    }
    show(set.format, ...facts);
  }
  await browser.close();
}

/** Wine is slow to open a file, which Windows is not. So the games are in one collection. */
function windows(bench, sets) {
  const program = path.join(bench.build, "package/windows/build/bin/kifu.exe");
  if (!fs.existsSync(program)) return console.log("To measure under Wine, run scripts/test-windows first.");
  console.log(
    "Under Wine, by the clock, on one thread: one file, and a collection of 30 MB against this machine's build",
  );
  const libraries = path.join(bench.build, "conda/windows-iconv/Library/bin");
  const settings = [`WINEPREFIX=${path.join(bench.build, "wine/prefix")}`, "WINEDEBUG=-all", `WINEPATH=Z:${libraries}`];
  const wine = (...args) => ["env", ...settings, "LC_ALL=C.UTF-8", ...args];
  const run = ([command, ...args]) => spawnSync(command, args, { stdio: "ignore" });
  run(wine("wineserver", "--persistent"));
  run(wine("wine", "wineboot"));
  for (const set of sets.filter(({ format }) => format === "csa" || format === "sgf")) {
    const collection = bench.collectionOf(set, 30e6);
    for (const [name, ...options] of usualJobs(bench, set)) {
      // The tools that search would take hours, and a report writes many files.
      const large = ["solve", "review", "report"].includes(name) ? set.files[0] : collection;
      const native = (input) => bench.tool(name, 1, ...options, input);
      const emulated = (input) => wine("wine", program, name, ...native(input).slice(1));
      const [one, theirs, ours] = time([emulated(set.files[0]), emulated(large), native(large)], 3);
      const ratio = large === collection ? [bench.times(theirs.wall / ours.wall, "as long")] : [];
      bench.show(`${set.format}, ${name}`, bench.seconds(one.wall), ...ratio);
    }
  }
  run(wine("wineserver", "--kill"));
}

module.exports = { parts: { page, windows } };

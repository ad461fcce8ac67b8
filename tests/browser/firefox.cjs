// Run by scripts/test-browser: node firefox.cjs TOOLS. The main ways through a report and the page, in a second browser.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");
const { toolsIn } = require("../bench/tools.cjs");

const work = fs.mkdtempSync(path.join(os.tmpdir(), "kifu-firefox-"));
const problem = path.join(work, "problem.usi");
fs.writeFileSync(problem, "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1 moves G*5b\n");
let browser;
let page;

before(async () => {
  // With these it resolves no name, and so contacts nobody.
  const extraPrefsFirefox = { "network.dns.disabled": true, "network.proxy.type": 0 };
  browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, extraPrefsFirefox });
  page = await browser.newPage();
});
after(async () => {
  await browser?.close();
  fs.rmSync(work, { recursive: true });
});

const waitForText = (selector, text) =>
  page.waitForFunction((where, part) => document.querySelector(where)?.textContent.includes(part), {}, selector, text);

test("a report is searched, and its problem is shown and answered", async () => {
  toolsIn(process.argv[2]).run("report", ["--no-config", "--lang", "en", "-d", path.join(work, "site"), problem]);
  await page.goto(`${pathToFileURL(path.join(work, "site/index.html"))}#search=problem`);
  await page.goto(await page.$eval("#games tbody a", (link) => link.href));
  await page.click("#reveal");
  await waitForText("#current", "５二金打");
  assert.match(await page.$eval("header nav a", (link) => link.hash), /search=problem/);
});

test("the page opens a zip and solves its problem", async () => {
  execFileSync("zip", ["-qj", path.join(work, "a.zip"), problem]);
  await page.goto(pathToFileURL(path.join(__dirname, "../../build/page/index.html")).href);
  await page.select("#language", "en");
  await (await page.$("#files")).uploadFile(path.join(work, "a.zip"));
  await (await page.waitForSelector("#analyse")).click();
  await waitForText("#answer", "a mate in 1");
});

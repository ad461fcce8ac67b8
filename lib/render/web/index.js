// Written by kifu-report. Sorts, searches and filters the table of games, and shows one page of it at a time.
"use strict";

/** Starts the table of the document. The address keeps what the reader has chosen, so Back and a shared link restore it. */
function startIndex() {
  const PAGE_SIZE = 100;
  const [PATH, RESULT, FINDING, SEVERITY, RULES, PAGE] = [0, 5, 6, 7, 8, 9];
  const COLUMNS = ["record", "black", "white", "date", "event", "result", "finding"];
  const USUAL = { search: "", rule: "", severity: "", sort: "finding", page: "1" };
  const element = (id) => document.getElementById(id);
  const { games, severities, rules, otherForms, usualForms } = JSON.parse(element("data").textContent);
  const table = element("games");
  const headings = [...table.querySelectorAll("th")];
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const usualCharacters = [...usualForms];
  const usualFormOf = new Map([...otherForms].map((form, place) => [form, usualCharacters[place]]));
  const KANA_DISTANCE = "ア".charCodeAt(0) - "あ".charCodeAt(0);
  const texts = new Map();
  const sortings = new Map();
  let chosen;

  // As --player folds a name.
  const folded = (text) =>
    text
      .normalize("NFKC")
      .toUpperCase()
      .toLowerCase()
      .replaceAll("ς", "σ")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_DISTANCE))
      .replace(/\p{Script=Han}/gu, (form) => usualFormOf.get(form) ?? form);

  /** The result and the finding are our own words, in which a name such as Tim would be found by chance. */
  function textOf(game) {
    if (!texts.has(game)) texts.set(game, folded(game.slice(0, RESULT).join("\n")).replaceAll(" ", ""));
    return texts.get(game);
  }

  const choices = () => new URLSearchParams(Object.entries(chosen).filter(([key, value]) => value !== USUAL[key]));
  const fits = ([id, level], { rule, severity }) =>
    (!rule || id === rule) && (!severity || severities[level] === severity);

  /** The worst one among those that the filters ask for. */
  function findingOf(game) {
    const worst = [game[FINDING], game[SEVERITY]];
    if (fits(worst, chosen)) return worst;
    return game[RULES].filter((each) => fits(each, chosen)).sort((a, b) => b[1] - a[1])[0] ?? worst;
  }

  /** A game's page gets the choices, for its link back to this view. */
  const linkOf = (page) => (page.startsWith("#") || !String(choices()) ? page : `${page}?${choices()}`);

  function rowOf(game) {
    const row = document.createElement("tr");
    const cells = headings.map((_, column) => Object.assign(row.insertCell(), { textContent: game[column] }));
    const fill = (column, name, properties) =>
      cells[column].replaceChildren(Object.assign(document.createElement(name), properties));
    if (game[PAGE]) fill(PATH, "a", { href: linkOf(game[PAGE]), textContent: game[PATH] });
    const [rule, level] = findingOf(game);
    if (rule) fill(FINDING, "span", { className: `badge ${severities[level]}`, textContent: rules[rule] });
    return row;
  }

  function sortedGames() {
    const column = COLUMNS.indexOf(chosen.sort.replace(/^-/, ""));
    const sign = chosen.sort.startsWith("-") ? -1 : 1;
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const compare = (a, b) =>
      (column === FINDING ? b[SEVERITY] - a[SEVERITY] : 0) || collator.compare(a[column], b[column]);
    // Empty cells come last either way.
    const order = (a, b) => !a[column] - !b[column] || sign * compare(a, b);
    if (!sortings.has(chosen.sort)) sortings.set(chosen.sort, [...games].sort(order));
    return sortings.get(chosen.sort);
  }

  function passes(game, { rule, severity }) {
    if (severity === "none") return !rule && game[RULES].length === 0;
    return !(rule || severity) || game[RULES].some((each) => fits(each, { rule, severity }));
  }

  /** A filter offers only what would leave a game, given the search and the other filter. */
  function offerChoices(found) {
    for (const filter of ["rule", "severity"]) {
      element(filter).value = chosen[filter];
      for (const option of element(filter).options) {
        const isUseful = (game) => passes(game, { ...chosen, [filter]: option.value });
        option.hidden = option.disabled = Boolean(option.value) && !option.selected && !found.some(isUseful);
      }
      element(filter).parentElement.hidden = !chosen[filter] && games.every((game) => game[RULES].length === 0);
    }
  }

  function show() {
    const words = folded(chosen.search)
      .split(/[\s*]+/)
      .filter(Boolean);
    const found = sortedGames().filter((game) => words.every((word) => textOf(game).includes(word)));
    const shown = found.filter((game) => passes(game, chosen));
    const pages = Math.max(1, Math.ceil(shown.length / PAGE_SIZE));
    const page = Math.min(Math.max(1, parseInt(chosen.page) || 1), pages);
    const rows = shown.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    chosen.page = String(page);
    offerChoices(found);
    table.tBodies[0].replaceChildren(...rows.map(rowOf));
    element("range").textContent =
      `${(page - 1) * PAGE_SIZE + 1}–${(page - 1) * PAGE_SIZE + rows.length} / ${shown.length}`;
    element("earlier").disabled = page === 1;
    element("later").disabled = page === pages;
    element("pager").hidden = shown.length === 0;
    element("no-match").hidden = shown.length > 0;
  }

  function choose(changes) {
    chosen = { ...chosen, page: "1", ...changes };
    show();
    history.replaceState(history.state, "", `#${choices()}`);
  }

  function readAddress() {
    if (!table.isConnected) return;
    const given = new URLSearchParams(location.hash.slice(1));
    chosen = Object.fromEntries(Object.entries(USUAL).map(([key, usual]) => [key, given.get(key) ?? usual]));
    if (!COLUMNS.includes(chosen.sort.replace(/^-/, ""))) chosen.sort = USUAL.sort;
    element("search").value = chosen.search;
    show();
  }

  function goToTable() {
    table.focus({ preventScroll: true });
    element("filters").scrollIntoView();
  }

  headings.forEach((heading, column) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...heading.childNodes);
    heading.append(button);
    const name = COLUMNS[column];
    button.addEventListener("click", () => choose({ sort: chosen.sort === name ? `-${name}` : name }));
  });
  for (const link of document.querySelectorAll(".chart a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      element("search").value = "";
      choose({ search: "", rule: link.dataset.rule, severity: "" });
      goToTable();
    });
  }
  for (const [id, step] of Object.entries({ earlier: -1, later: 1 })) {
    element(id).addEventListener("click", () => {
      choose({ page: String(Number(chosen.page) + step) });
      goToTable();
    });
  }
  element("clear").addEventListener("click", () => {
    element("search").value = "";
    choose({ search: "", rule: "", severity: "" });
    goToTable();
  });
  element("filters").addEventListener("input", ({ target }) => choose({ [target.id]: target.value }));
  element("filters").hidden = false;
  window.addEventListener("hashchange", readAddress);
  // Going back to the page may restore its fields after this script has set them.
  window.addEventListener("pageshow", readAddress);
  readAddress();
}

if (document.getElementById("games")) startIndex();

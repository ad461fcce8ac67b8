// Written by kifu-report. Sorts, searches and filters the table of games, and shows one page of it at a time.
"use strict";
(() => {
  const PAGE_SIZE = 100;
  const PATH = 0,
    FINDING = 5,
    SEVERITY = 6,
    RULES = 7,
    PAGE = 8;
  const element = (id) => document.getElementById(id);
  const { games, severities } = JSON.parse(element("data").textContent);
  const headings = [...document.querySelectorAll("#games th")];
  const folded = (text) => text.normalize("NFKC").toLowerCase();
  const texts = new Map();
  const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
  const order = { column: FINDING, sign: 1 };
  let sorted = games;
  let shown = games;
  let start = 0;

  function textOf(game) {
    if (!texts.has(game)) texts.set(game, folded(game.slice(0, SEVERITY).join("\n")));
    return texts.get(game);
  }

  function rowOf(game) {
    const row = document.createElement("tr");
    const cells = headings.map((_, column) => Object.assign(row.insertCell(), { textContent: game[column] }));
    if (game[PAGE])
      cells[PATH].replaceChildren(
        Object.assign(document.createElement("a"), { href: game[PAGE], textContent: game[PATH] }),
      );
    if (game[FINDING]) {
      const badge = { className: `badge ${severities[game[SEVERITY]]}`, textContent: game[FINDING] };
      cells[FINDING].replaceChildren(Object.assign(document.createElement("span"), badge));
    }
    return row;
  }

  function show(first) {
    start = first;
    const end = Math.min(start + PAGE_SIZE, shown.length);
    document.querySelector("#games tbody").replaceChildren(...shown.slice(start, end).map(rowOf));
    element("range").textContent = `${Math.min(start + 1, end)}–${end} / ${shown.length}`;
    element("earlier").disabled = start === 0;
    element("later").disabled = end === shown.length;
  }

  function filter() {
    const words = folded(element("search").value).split(/\s+/).filter(Boolean);
    const rule = element("rule").value;
    const severity = element("severity").value;
    const fits = ([id, level]) => (!rule || id === rule) && (!severity || severities[level] === severity);
    const hasFindings = (game) =>
      severity === "none" ? game[RULES].length === 0 : !(rule || severity) || game[RULES].some(fits);
    shown = sorted.filter((game) => hasFindings(game) && words.every((word) => textOf(game).includes(word)));
    show(0);
  }

  function sort() {
    const { column, sign } = order;
    const compare = (a, b) =>
      (column === FINDING ? b[SEVERITY] - a[SEVERITY] : 0) || collator.compare(a[column], b[column]);
    // Empty cells come last either way.
    sorted = [...games].sort((a, b) => !a[column] - !b[column] || sign * compare(a, b));
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    headings[column].setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    filter();
  }

  headings.forEach((heading, column) => {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: heading.textContent,
    });
    heading.replaceChildren(button);
    button.addEventListener("click", () => {
      Object.assign(order, { column, sign: order.column === column ? -order.sign : 1 });
      sort();
    });
  });
  for (const link of document.querySelectorAll(".chart a")) {
    link.addEventListener("click", () => {
      element("rule").value = link.dataset.rule;
      element("severity").value = "";
      filter();
    });
  }
  element("filters").addEventListener("input", filter);
  element("earlier").addEventListener("click", () => show(start - PAGE_SIZE));
  element("later").addEventListener("click", () => show(start + PAGE_SIZE));
  element("filters").hidden = element("pager").hidden = false;
  sort();
  // Going back to the page brings back what was typed, with no event of its own.
  window.addEventListener("pageshow", filter);
})();

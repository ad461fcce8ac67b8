// Written by kifu-report. Steps through a game. It knows no rule: each step brings the changes that it makes.
"use strict";

/**
 * Ties the graph of evaluations to a replay. `positions` has the step of the main line for each number of moves played,
 * and `go` shows a step. Returns a function that puts the cursor on a number of moves.
 */
function startGraph(graph, positions, go) {
  const slider = graph.querySelector("[data-moves]");
  const moves = Number(slider.dataset.moves);
  const marked = [...graph.querySelectorAll(".slip")].map((mark) => Number(mark.dataset.move));
  let at = 0;
  const goTo = (move) => go(positions[Math.max(0, Math.min(move, moves, positions.length - 1))]);
  const keys = {
    ArrowLeft: () => at - 1,
    ArrowDown: () => at - 1,
    ArrowRight: () => at + 1,
    ArrowUp: () => at + 1,
    Home: () => 0,
    End: () => moves,
    PageUp: () => marked.findLast((move) => move < at) ?? at,
    PageDown: () => marked.find((move) => move > at) ?? at,
  };
  slider.tabIndex = 0;
  slider.setAttribute("role", "slider");
  slider.setAttribute("aria-labelledby", "graph-title");
  slider.setAttribute("aria-valuemin", 0);
  slider.setAttribute("aria-valuemax", moves);
  slider.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    goTo(keys[event.key]());
  });
  slider.addEventListener("click", (event) => {
    // In a long game, a mark is wider than its move.
    const mark = event.target.closest(".slip");
    const { left, width } = graph.querySelector(".plot").getBoundingClientRect();
    goTo(mark ? Number(mark.dataset.move) : Math.round(((event.clientX - left) / width) * moves));
  });
  return (move, title, isAside) => {
    at = Math.min(move, moves);
    const cursor = graph.querySelector(".cursor");
    for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${(100 * at) / moves}%`);
    cursor.classList.toggle("at-fork", isAside);
    slider.setAttribute("aria-valuenow", at);
    slider.setAttribute("aria-valuetext", graph.querySelector(`[data-move="${at}"] title`)?.textContent ?? title);
  };
}

/** Starts the replay of the document, if it has one. */
function startReplay() {
  const CELL = 40;
  const element = (id) => document.getElementById(id);
  const data = JSON.parse(element("data").textContent);
  if (!data) return;
  const { isGo, width, steps, lines, problems, hasComment, commentIsCut, lineStops } = data;
  const replay = element("replay");
  const frame = document.querySelector("#stage figure");
  const wholeBoard = { svg: frame.innerHTML };
  let view = wholeBoard;
  const problemAt = new Map(problems.map((problem) => [steps[problem.step], problem]));
  const findings = [...document.querySelectorAll(".finding[data-step]")];
  const faultsAt = (step) => findings.filter((finding) => finding.dataset.step === step.id);
  const byId = new Map(steps.map((step) => [step.id, step]));
  for (const step of steps) {
    step.line ??= 0;
    step.children = [];
    step.parent = steps[step.parent];
    step.parent?.children.push(step);
  }
  let line = [];
  let current;
  let moveCursor;
  const mistakes = new Map(
    [...document.querySelectorAll("#mistakes [data-step]")].map((row) => [row.dataset.step, row]),
  );

  function shape(name, attributes, ...children) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) node.setAttribute(key, value);
    node.append(...children);
    return node;
  }

  function html(name, properties, ...children) {
    const node = Object.assign(document.createElement(name), properties);
    node.append(...children);
    return node;
  }

  const centreOf = (cell) => [(cell % width) * CELL + CELL / 2, Math.floor(cell / width) * CELL + CELL / 2];

  // These are the shapes that the findings' boards have, so that one style sheet serves both.
  function pieceOn(cell, piece) {
    const [x, y] = centreOf(cell);
    if (isGo) return shape("circle", { class: piece, cx: x, cy: y, r: 19 });
    const [glyph, ...classes] = piece.split(" ");
    const transform = `translate(${x} ${y})${classes.includes("white") ? " rotate(180)" : ""}`;
    const outline = shape("path", { d: "M0-17 12-12 15 17H-15L-12-12Z" });
    return shape("g", { class: ["piece", ...classes].join(" "), transform }, outline, shape("text", { y: 10 }, glyph));
  }

  function lastMoveOf(step) {
    return (step.at ?? []).filter(isInView).map((cell) => {
      const [x, y] = centreOf(cell);
      if (isGo) return shape("circle", { class: "last", cx: x, cy: y, r: 8 });
      return shape("rect", { class: "last", x: x - CELL / 2, y: y - CELL / 2, width: CELL, height: CELL });
    });
  }

  function pathTo(step) {
    const path = [];
    for (; step; step = step.parent) path.push(step);
    return path.reverse();
  }

  function isInView(cell) {
    const [left, top, right, bottom] = view.part ?? [0, 0, Infinity, Infinity];
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return x >= left && x <= right && y >= top && y <= bottom;
  }

  // The library has drawn the views and the marks, and has escaped their texts.
  function drawBoard(faults) {
    const path = pathTo(current);
    const latest = (key) => path.findLast((step) => key in step)?.[key];
    const cells = new Map(path.flatMap((step) => Object.entries(step.set ?? {})));
    if (view !== (latest("view") ?? wholeBoard)) frame.innerHTML = (view = latest("view") ?? wholeBoard).svg;
    const board = frame.firstElementChild;
    board.classList.toggle("turned", element("turn").ariaPressed === "true");
    const pieces = [...cells].filter(([cell, piece]) => piece && isInView(cell));
    board.querySelector(".pieces").replaceChildren(...pieces.map(([cell, piece]) => pieceOn(cell, piece)));
    board.querySelectorAll(".hand").forEach((text, side) => (text.textContent = latest("hands")[side]));
    const marks = current.set && current.at ? [] : faults.flatMap((fault) => [...fault.querySelectorAll(".marks > *")]);
    board.querySelector(".marks").innerHTML = (latest("dimming") ?? "") + (current.marks ?? "");
    board.querySelector(".marks").append(...lastMoveOf(current), ...marks.map((mark) => mark.cloneNode(true)));
  }

  const titleOf = (step) => [step.number, step.text].filter(Boolean).join(" ");
  const linkTo = (step, text = titleOf(step)) => html("a", { href: `#${step.id}` }, text);
  /** A variation never continues a line that has ended. */
  const nextOf = (step) => step.children.find((child) => child.line === step.line);

  /** A line that opens with a comment or a setup is known by its first move. */
  const lineTitleOf = (step) => titleOf(step.number ? step : (nextOf(step) ?? step)) + nameOfLine(step);

  /** A name such as 正解 may stand anywhere in its line. */
  function nameOfLine(step) {
    while (step && !step.name) step = nextOf(step);
    return step ? ` · ${step.name}` : "";
  }

  const gradeOf = (row) => html("span", { className: `grade ${row.className}` }, row.cells[1].textContent);

  /** What the table of mistakes says of a step. */
  function verdictOn(step) {
    const row = mistakes.get(step.id);
    if (!row) return [];
    const [, , cost, better] = [...row.cells].map((cell) => cell.textContent);
    const heading = element("mistakes").tHead.rows[0].cells[3].textContent;
    return [html("p", {}, gradeOf(row), ` ${cost}`, better && ` · ${heading}: ${better}`)];
  }

  /** The graph goes beside the board, and each mistake becomes a link. */
  function tieGraph() {
    const moves = steps.filter((step) => step.line === 0 && step.number);
    element("notes").prepend(element("graph"));
    moveCursor = startGraph(element("graph"), [moves[0]?.parent ?? steps[0], ...moves], go);
    for (const [id, { cells }] of mistakes) cells[0].replaceChildren(linkTo(byId.get(id), cells[0].textContent));
  }

  function itemOf(step) {
    const item = html("li", { className: step.line > 0 ? "in-variation" : "" }, linkTo(step));
    for (const severity of new Set(faultsAt(step).map((fault) => fault.dataset.severity)))
      item.append(html("span", { className: `badge ${severity}` }));
    if (step.comment || step.isCut)
      item.append(html("span", { className: "commented", role: "img", ariaLabel: hasComment, title: hasComment }, "✎"));
    if (mistakes.has(step.id)) item.append(gradeOf(mistakes.get(step.id)));
    if (step.name) item.append(html("strong", { className: "name" }, step.name));
    item.append(html("small", {}, step.isIllegal ? lineStops : (step.shape ?? "")));
    const others = [
      ...(step.parent?.children ?? []).filter((other) => other !== step),
      ...(step === line.at(-1) ? step.children : []),
    ];
    item.append(...others.map((other) => html("span", { className: "choice" }, linkTo(other, lineTitleOf(other)))));
    return item;
  }

  /** The list shows one line at a time, with the other choices beside each fork. */
  function listLine() {
    line = pathTo(current);
    while (nextOf(line.at(-1))) line.push(nextOf(line.at(-1)));
    const list = document.createDocumentFragment();
    for (const step of line) list.append(itemOf(step));
    element("moves").replaceChildren(list);
  }

  /** Each line stands below the one that it leaves. */
  function drawTree() {
    const items = [];
    for (const step of steps.filter((each) => each.line !== each.parent?.line)) {
      const link = linkTo(
        step,
        step.parent ? `${lines[step.line]}: ${lineTitleOf(step)}` : lines[0] + nameOfLine(nextOf(step)),
      );
      link.dataset.line = step.line;
      const item = { depth: step.parent ? items[step.parent.line].depth + 1 : 0, link, branches: [] };
      link.style.marginLeft = `${Math.min(item.depth, 8)}rem`;
      items[step.line] = item;
      if (step.parent) items[step.parent.line].branches.push(item);
    }
    for (const waiting = [items[0]]; waiting.length > 0; ) {
      const { link, branches } = waiting.pop();
      element("lines").lastChild.append(link);
      for (const item of branches.reverse()) waiting.push(item);
    }
    element("lines").hidden = lines.length === 1;
  }

  function markCurrent(list, item, kind) {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item.setAttribute("aria-current", kind);
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }

  function show(step) {
    current = step;
    if (!line.includes(step)) listLine();
    const faults = faultsAt(step);
    drawBoard(faults);
    const lineName = lines.length > 1 ? html("span", { className: "line-name" }, lines[step.line]) : "";
    element("current").replaceChildren(html("strong", {}, titleOf(step)), " ", step.shape ?? "", " ", lineName);
    const messages = faults.map((fault) => html("p", {}, ...fault.querySelector("h3").cloneNode(true).childNodes));
    messages.push(...verdictOn(step));
    const onMainLine = pathTo(step).filter((each) => each.line === 0);
    moveCursor?.(onMainLine.filter((each) => each.number).length, titleOf(onMainLine.at(-1)), step.line > 0);
    if (step.isIllegal) messages.push(html("p", { className: "stop" }, lineStops));
    if (step.name) messages.push(html("p", {}, html("strong", { className: "name" }, step.name)));
    element("remarks").replaceChildren(...messages, html("p", { className: "comment" }, step.comment ?? ""));
    for (const note of step.notes ?? []) element("remarks").append(html("p", { className: "aside" }, note));
    if (step.isCut) element("remarks").append(html("p", { className: "aside" }, commentIsCut));
    markCurrent(element("moves"), element("moves").children[line.indexOf(step)], "step");
    markCurrent(element("lines").lastChild, element("lines").querySelector(`[data-line="${step.line}"]`), "true");
  }

  /** With a problem, its moves stay out of sight until the reader asks for them. */
  function hideAnswer(problem) {
    replay.classList.toggle("unsolved", Boolean(problem));
    element("reveal").hidden = !problem || steps[problem.step].children.length === 0;
    if (!problem) return;
    element("task").hidden = false;
    element("task").firstChild.textContent = problems.length > 1 ? `${problem.name}: ${problem.task}` : problem.task;
  }

  function open(step) {
    if (!step) return;
    hideAnswer(problemAt.get(step));
    go(step);
  }

  function listProblems() {
    element("problems").hidden = problems.length < 2;
    for (const [step, { name }] of problemAt) element("problems").append(linkTo(step, name), " ");
    element("reveal").addEventListener("click", () => {
      hideAnswer();
      go(targets.forward());
      element("forward").focus({ preventScroll: true });
    });
  }

  /** Steps add nothing to the history, so Back leaves the page. */
  function go(step) {
    if (!step) return;
    const hadFocus = element("moves").contains(document.activeElement);
    show(step);
    if (hadFocus) element("moves").querySelector("[aria-current] a").focus({ preventScroll: true });
    element("stage").scrollIntoView({ block: "nearest" });
    // Browsers limit how often this may be done, which a held key exceeds.
    clearTimeout(go.timer);
    go.timer = setTimeout(() => replay.isConnected && history.replaceState(history.state, "", `#${step.id}`), 150);
  }

  const stepNamed = (hash) => byId.get(hash?.slice(1));

  function sibling(offset) {
    const siblings = current.parent?.children ?? [];
    return siblings[siblings.indexOf(current) + offset];
  }

  const targets = {
    first: () => line[0],
    back: () => current.parent,
    forward: () => line[line.indexOf(current) + 1],
    last: () => line.at(-1),
  };
  const keys = {
    Home: targets.first,
    ArrowLeft: targets.back,
    ArrowRight: targets.forward,
    End: targets.last,
    "[": () => sibling(-1),
    "]": () => sibling(1),
  };
  for (const [id, target] of Object.entries(targets)) element(id).addEventListener("click", () => go(target()));
  element("turn").addEventListener("click", () => {
    element("turn").ariaPressed = frame.firstElementChild.classList.toggle("turned");
  });
  document.addEventListener("keydown", (event) => {
    if (!replay.isConnected || !Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey)
      return;
    if (event.target.matches("input, select, textarea") || replay.matches(".unsolved")) return;
    event.preventDefault();
    go(keys[event.key]());
  });
  replay.parentElement.addEventListener("click", (event) => {
    const step = stepNamed(event.target.hash);
    if (!step || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // The main line's link leads back to the fork, and not to the start.
    const toMainLine = event.target.dataset.line === "0";
    const target = toMainLine ? pathTo(current).findLast((each) => each.line === 0) : step;
    if (toMainLine) line = [];
    if (event.target.closest("#moves, #lines")) go(target);
    else open(target);
  });
  window.addEventListener("hashchange", () => replay.isConnected && open(stepNamed(location.hash)));
  for (const hidden of document.querySelectorAll("#replay, .to-replay")) hidden.hidden = false;
  drawTree();
  if (element("graph")) tieGraph();
  listProblems();
  hideAnswer(problems[0]);
  show(steps[problems[0]?.step ?? 0]);
  open(stepNamed(location.hash));
}

if (document.getElementById("replay")) {
  // The index has put its search and its filters there.
  if (location.search) document.querySelector("header nav a").hash = location.search.slice(1);
  startReplay();
}

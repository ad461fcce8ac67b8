// Written by kifu-report. Steps through a game. It knows no rule: each step brings the changes that it makes.
"use strict";
(() => {
  const CELL = 40;
  const element = (id) => document.getElementById(id);
  const data = JSON.parse(element("data").textContent);
  if (!data) return;
  const { isGo, width, steps } = data;
  const board = document.querySelector("#replay svg");
  const findings = [...document.querySelectorAll(".finding[data-step]")];
  const faulty = new Set(findings.map((finding) => finding.dataset.step));
  const byId = new Map(steps.map((step) => [step.id, step]));
  for (const step of steps) {
    step.children = [];
    step.parent = steps[step.parent];
    step.parent?.children.push(step);
  }
  let line = [];
  let current;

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
    return (step.at ?? []).map((cell) => {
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

  function drawBoard(faults) {
    const cells = new Map();
    let hands;
    for (const step of pathTo(current)) {
      for (const [cell, piece] of Object.entries(step.set ?? {})) cells.set(Number(cell), piece);
      hands = step.hands ?? hands;
    }
    const pieces = [...cells].filter(([, piece]) => piece).map(([cell, piece]) => pieceOn(cell, piece));
    board.querySelector(".pieces").replaceChildren(...pieces);
    board.querySelectorAll(".hand").forEach((text, side) => (text.textContent = hands[side]));
    const marks = current.set && current.at ? [] : faults.flatMap((fault) => [...fault.querySelectorAll(".marks > *")]);
    board.querySelector(".marks").replaceChildren(...lastMoveOf(current), ...marks.map((mark) => mark.cloneNode(true)));
  }

  const titleOf = (step) => [step.number, step.text].filter(Boolean).join(" ");
  const linkTo = (step) =>
    html("a", { href: `#${step.id}`, className: faulty.has(step.id) ? "faulty" : "" }, titleOf(step));

  /** The list shows one line at a time, with the other choices beside each fork. */
  function listLine() {
    line = pathTo(current);
    while (line.at(-1).children.length > 0) line.push(line.at(-1).children[0]);
    const list = document.createDocumentFragment();
    for (const step of line) {
      const others = (step.parent?.children ?? []).filter((other) => other !== step);
      const choices = others.map((other) => html("span", { className: "choice" }, linkTo(other)));
      list.append(html("li", {}, linkTo(step), html("small", {}, step.shape ?? ""), ...choices));
    }
    element("moves").replaceChildren(list);
  }

  function show(step) {
    current = step;
    if (!line.includes(step)) listLine();
    const faults = findings.filter((finding) => finding.dataset.step === step.id);
    drawBoard(faults);
    element("current").replaceChildren(html("strong", {}, titleOf(step)), " ", step.shape ?? "");
    const messages = faults.map((fault) => html("p", {}, ...fault.querySelector("h3").cloneNode(true).childNodes));
    element("remarks").replaceChildren(...messages, html("p", { className: "comment" }, step.comment ?? ""));
    const list = element("moves");
    const item = list.children[line.indexOf(step)];
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item.setAttribute("aria-current", "step");
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
  }

  function go(step) {
    if (!step) return;
    show(step);
    // Browsers limit how often this may be done, which a held key exceeds.
    clearTimeout(go.timer);
    go.timer = setTimeout(() => history.replaceState(null, "", `#${step.id}`), 150);
  }

  function followLink() {
    const step = byId.get(location.hash.slice(1));
    if (!step) return;
    clearTimeout(go.timer);
    show(step);
    element("replay").scrollIntoView({ block: "nearest" });
  }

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
  document.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(keys, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(keys[event.key]());
    element("replay").scrollIntoView({ block: "nearest" });
  });
  // A link to the step that the address already names changes no hash.
  document.addEventListener("click", (event) => event.target.hash === location.hash && followLink());
  window.addEventListener("hashchange", followLink);
  for (const hidden of document.querySelectorAll("#replay, .to-replay")) hidden.hidden = false;
  show(steps[0]);
  followLink();
})();

// Takes files from the reader, has the library check them, and shows the pages of a report that come back.
/* global WORDS, Library, chosenFiles, droppedFiles, listFiles, startIndex, startReplay */
(() => {
  const element = (id) => document.getElementById(id);
  const say = (name) => WORDS[name][element("language").value === "ja" ? 1 : 0];
  const stateLine = element("state");
  /** The latest check: what was given, its library, and once it is done, its index. */
  let checked;
  /** By the link of a game: the page with the answer, or while the search runs, its own library. */
  let searches = new Map();

  const shownGame = () => (history.state?.check === checked?.time ? history.state?.game : undefined);
  const fileOf = (game) => checked.files[game.split("-")[0]];
  const indexOf = (game) => Number(game.split("-")[1]);

  function tell(text, isBusy = false) {
    element("status").textContent = text;
    element("progress").hidden = !isBusy;
    element("progress").removeAttribute("value");
  }

  function translate() {
    document.documentElement.lang = element("language").value;
    document.title = say("name");
    for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
  }

  /** The buttons come first, and what they have to say stands just below them. */
  function showPage(bytes, actions) {
    const page = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
    page.querySelector("header").append(element(actions).content.cloneNode(true), stateLine);
    element("view").replaceChildren(...page.querySelectorAll("body > :is(header, main, #data)"));
    element("intake").hidden = actions === "game-actions";
    element("another").hidden = !element("intake").hidden;
    translate();
    Object.assign(element("view").querySelector("h1"), { tabIndex: -1 }).focus();
  }

  function clearPage() {
    element("view").before(stateLine);
    element("view").replaceChildren();
    element("intake").hidden = false;
    element("another").hidden = true;
  }

  function save(name, { bytes, note, failure }) {
    tell(failure ? say("unreadable") : note);
    if (!bytes?.length) return;
    const link = Object.assign(document.createElement("a"), { download: name });
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  const partsOf = (file) => file.name.match(/([^/!]*?)(\.[^./!]*)?$/s).slice(1);

  async function saveRepaired(file) {
    const [stem, extension] = partsOf(file);
    save(`${stem}-fixed${extension ?? ".txt"}`, await checked.library.ask("fix", file, file.name));
  }

  function showIndex() {
    showPage(checked.index, "index-actions");
    const { files, others } = checked;
    const passedOver = others.length === 0 ? "" : `${say("passedOver")} ${others.length} (${others[0].name})`;
    tell(`${files.length === 0 ? say("noRecords") : ""} ${passedOver}`.trim());
    startIndex();
    element("save-findings").disabled = !document.querySelector(".chart");
    element("save-findings").addEventListener("click", async () =>
      save("findings.jsonl", await checked.library.ask("findings")),
    );
    const fixable = checked.files.filter((file) => file.isFixable);
    element("repairs").hidden = fixable.length === 0;
    for (const file of fixable) {
      const button = Object.assign(document.createElement("button"), { type: "button", textContent: say("fix") });
      button.addEventListener("click", () => saveRepaired(file));
      element("repairs").lastChild.appendChild(document.createElement("li")).append(`${file.name} `, button);
    }
  }

  function showSearchButtons(game) {
    element("analyse").hidden = searches.has(game) || !element("analyse").dataset.say;
    element("cancel").hidden = element("searching").hidden = !searches.get(game)?.library;
  }

  async function search(game) {
    const library = new Library();
    const file = fileOf(game);
    searches.set(game, { library });
    showSearchButtons(game);
    element("cancel").focus();
    await library.ask("start", null, element("language").value, checked.encoding);
    const page = await library.ask("game", file, file.name, indexOf(game), true);
    library.stop();
    if (page.failure) searches.delete(game);
    else searches.set(game, { page });
    if (shownGame() !== game) return;
    await showGame(game);
    if (page.failure) tell(say("searchFailed"));
    else element("answer")?.focus();
  }

  function cancel(game) {
    searches.get(game).library.stop();
    searches.delete(game);
    showSearchButtons(game);
    element("analyse").focus();
    tell(say("cancelled"));
  }

  async function showGame(game) {
    const [file, index] = [fileOf(game), indexOf(game)];
    tell(say("checking"), true);
    const { bytes, note, failure } =
      searches.get(game)?.page ?? (await checked.library.ask("game", file, file.name, index, false));
    // The reader may have gone back meanwhile.
    if (shownGame() !== game) return;
    if (failure) return tell(say("unreadable"));
    showPage(bytes, "game-actions");
    tell("");
    startReplay();

    const [kindOfSearch, ...formats] = note.split(" ");
    if (kindOfSearch) element("analyse").dataset.say = kindOfSearch;
    translate();
    showSearchButtons(game);
    element("format").parentElement.hidden = element("save").hidden = formats.length === 0;
    element("fix").hidden = !file.isFixable;
    element("format").append(...formats.map((format) => new Option(format)));
    element("save").addEventListener("click", async () => {
      const format = element("format").value;
      const name = `${partsOf(file)[0]}${index > 1 ? `-${index}` : ""}.${format}`;
      save(name, await checked.library.ask("convert", file, file.name, index, format));
    });
    element("fix").addEventListener("click", () => saveRepaired(file));
    element("analyse").addEventListener("click", () => search(game));
    element("cancel").addEventListener("click", () => cancel(game));
  }

  function openGame(game) {
    history.pushState({ game, check: checked.time }, "", "#game");
    return showGame(game);
  }

  async function addFiles({ library, files }) {
    for (const [number, file] of files.entries()) {
      const { note, failure } = file.trouble ? {} : await library.ask("add", file, file.name, number);
      const trouble = file.trouble || (failure && (file.isPacked ? "damaged" : "unreadable"));
      if (trouble) await library.ask("add_unread", null, file.name, say(trouble));
      file.isFixable = note === "fix";
      Object.assign(element("progress"), { max: files.length, value: number + 1 });
    }
  }

  /** Pasted text is UTF-8, whatever it declares. To check the same files again keeps their `time`, and so the reader's place. */
  async function check({ given, isPasted, time }) {
    const isNew = time !== checked?.time;
    for (const { library } of [checked ?? {}, ...searches.values()]) library?.stop();
    searches = new Map();
    const encoding = isPasted ? "UTF-8" : element("encoding").value;
    const library = new Library();
    const own = (checked = { given, isPasted, encoding, library, time });
    clearPage();
    element("reading").hidden = isPasted;
    tell(say("checking"), true);
    if ((await library.ask("start", null, element("language").value, encoding)).failure) return tell(say("oldBrowser"));
    const listed = await listFiles(await given, library);
    own.files = listed.filter((file) => !file.isPassedOver);
    own.others = listed.filter((file) => file.isPassedOver);
    await addFiles(own);
    own.index = (await library.ask("index")).bytes;
    if (shownGame()) return showGame(shownGame());
    showIndex();
    const links = document.querySelectorAll("#games tbody a");
    if (isNew && links.length === 1 && !element("unreadable") && own.others.length === 0)
      await openGame(links[0].hash.slice(1));
  }

  /** An encoding is chosen for the files at hand, and would garble the next ones. */
  function checkNew(given, isPasted = false) {
    if (given.length === 0) return;
    element("encoding").value = "";
    history.replaceState(null, "", "#");
    check({ given, isPasted, time: performance.timeOrigin + performance.now() });
  }

  element("view").addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (/^#\d+-\d+$/.test(link?.hash)) openGame(link.hash.slice(1));
    else if (link?.matches("header nav a")) history.back();
    else return;
    event.preventDefault();
  });
  window.addEventListener("popstate", () => {
    if (!checked?.index) return;
    if (shownGame()) showGame(shownGame());
    else if (!element("games")) showIndex();
  });

  for (const [button, input] of Object.entries({ choose: "files", "choose-folder": "folder" })) {
    element(button).addEventListener("click", () => element(input).click());
    element(input).addEventListener("change", ({ target }) => {
      checkNew(chosenFiles(target.files));
      // Or else to choose the same file again, after mending it, would do nothing.
      target.value = "";
    });
  }
  element("another").addEventListener("click", () => {
    element("intake").hidden = false;
    element("another").hidden = true;
    element("choose").focus();
  });
  element("check").addEventListener("click", () => {
    const text = element("pasted").value;
    if (text.trim()) checkNew(chosenFiles([new File([text], say("pasted"))]), true);
    else tell(say("nothingPasted"));
  });
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") checkNew(droppedFiles(event.dataTransfer));
    });
  }
  for (const id of ["language", "encoding"]) {
    element(id).addEventListener("change", () => {
      translate();
      if (checked) check(checked);
    });
  }
  element("language").value = navigator.language.startsWith("ja") ? "ja" : "en";
  translate();
})();

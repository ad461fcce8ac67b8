// Takes files from the reader, has the worker check them, and shows the pages of a report that come back.
/* global WORDS, startIndex, startReplay */
(() => {
  const LARGEST_FILE = 32_000_000;
  const element = (id) => document.getElementById(id);
  const say = (name) => WORDS[name][element("language").value === "ja" ? 1 : 0];
  const workerUrl = URL.createObjectURL(new Blob([element("worker").textContent], { type: "text/javascript" }));
  const waiting = new Map();
  let worker;
  let requests = 0;
  /** The files of the latest check, and the index that they gave. */
  let checked;

  function ask(job, file, ...values) {
    worker.postMessage({ id: ++requests, job, file, values });
    return new Promise((resolve) => waiting.set(requests, resolve));
  }

  /** Whatever the old one was asked stays unanswered, which ends the work on earlier files. */
  function startWorker() {
    worker?.terminate();
    waiting.clear();
    worker = new Worker(workerUrl);
    worker.onmessage = ({ data }) => {
      waiting.get(data.id)?.(data);
      waiting.delete(data.id);
    };
  }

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

  function showPage(bytes, actions, place) {
    const page = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
    page.querySelector(place).append(element(actions).content.cloneNode(true));
    element("view").replaceChildren(...page.querySelectorAll("body > :is(header, main, #data)"));
    translate();
    Object.assign(element("view").querySelector("h1"), { tabIndex: -1 }).focus();
  }

  function save(name, { bytes, note, failure }) {
    tell(failure ? say("unreadable") : note);
    if (!bytes?.length) return;
    const link = Object.assign(document.createElement("a"), { download: name });
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  function showIndex() {
    element("intake").hidden = false;
    tell("");
    showPage(checked.index, "index-actions", "main");
    startIndex();
    element("save-findings").disabled = !document.querySelector(".chart");
    element("save-findings").addEventListener("click", async () => save("findings.jsonl", await ask("findings")));
  }

  async function showGame([number, index], searches = false) {
    const file = checked.files[number];
    const asked = history.state;
    tell(say(searches ? "searching" : "checking"), true);
    const { bytes, note, failure } = await ask("game", file, file.name, index, searches);
    // The reader may have gone back meanwhile.
    if (String(history.state?.game) !== String(asked.game)) return;
    if (failure) return tell(say("unreadable"));
    element("intake").hidden = true;
    tell(searches ? say("analysed") : "");
    showPage(bytes, "game-actions", "#about");
    startReplay();

    const offers = note.split(" ").filter(Boolean);
    const formats = offers.filter((offer) => offer !== "fix");
    const [, stem, extension] = file.name.match(/^(.*?)(\.[^.]*)?$/s);
    element("actions").hidden = formats.length === 0;
    element("fix").hidden = !offers.includes("fix");
    element("format").append(...formats.map((format) => new Option(format)));
    element("save").addEventListener("click", async () => {
      const format = element("format").value;
      save(`${stem}${index > 1 ? `-${index}` : ""}.${format}`, await ask("convert", file, file.name, index, format));
    });
    element("fix").addEventListener("click", async () =>
      save(`${stem}-fixed${extension ?? ".txt"}`, await ask("fix", file, file.name)),
    );
    element("analyse").addEventListener("click", () => showGame([number, index], true));
  }

  function openGame(link) {
    const game = link.slice(1).split("-").map(Number);
    history.pushState({ game, check: checked.time }, "", "#game");
    return showGame(game);
  }

  function whyUnfit(file) {
    if (/\.(zip|lzh|7z|rar|tar|t?gz|bz2|xz|zst)$/i.test(file.name)) return say("packed");
    return file.size > LARGEST_FILE ? say("tooLarge") : "";
  }

  /** Pasted text is UTF-8, whatever it declares. */
  async function check(files, isPasted) {
    if (files.length === 0) return;
    startWorker();
    checked = undefined;
    element("view").replaceChildren();
    element("intake").hidden = false;
    tell(say("checking"), true);
    const encoding = isPasted ? "UTF-8" : element("encoding").value;
    if ((await ask("start", null, element("language").value, encoding)).failure) return tell(say("oldBrowser"));
    for (const [number, file] of files.entries()) {
      const reason = whyUnfit(file) || ((await ask("add", file, file.name, number)).failure && say("unreadable"));
      if (reason) await ask("add_unread", null, file.name, reason);
      Object.assign(element("progress"), { max: files.length, value: number + 1 });
    }
    checked = { files, isPasted, time: Date.now(), index: (await ask("index")).bytes };
    history.replaceState(null, "", "#");
    showIndex();
    const links = document.querySelectorAll("#games tbody a");
    if (links.length === 1 && !element("unreadable")) await openGame(links[0].hash);
  }

  element("view").addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (/^#\d+-\d+$/.test(link?.hash)) openGame(link.hash);
    else if (link?.matches("header nav a")) history.back();
    else return;
    event.preventDefault();
  });
  window.addEventListener("popstate", ({ state }) => {
    if (!checked) return;
    if (state?.check === checked.time) showGame(state.game);
    else if (!element("games")) showIndex();
  });

  element("choose").addEventListener("click", () => element("files").click());
  element("files").addEventListener("change", ({ target }) => {
    check([...target.files], false);
    // Or else to choose the same file again, after mending it, would do nothing.
    target.value = "";
  });
  element("check").addEventListener("click", () => {
    const text = element("pasted").value;
    if (text.trim()) check([new File([text], say("pasted"))], true);
    else tell(say("nothingPasted"));
  });
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") check([...event.dataTransfer.files], false);
    });
  }
  for (const id of ["language", "encoding"]) {
    element(id).addEventListener("change", () => {
      translate();
      if (checked) check(checked.files, checked.isPasted);
    });
  }
  element("language").value = navigator.language.startsWith("ja") ? "ja" : "en";
  translate();
})();

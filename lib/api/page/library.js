// The library in a worker, so that the page stays free to answer its reader.
/* exported Library */
class Library {
  static #url = URL.createObjectURL(
    new Blob([document.getElementById("worker").textContent], { type: "text/javascript" }),
  );
  #worker = new Worker(Library.#url);
  #waiting = new Map();
  #requests = 0;

  constructor() {
    this.#worker.onmessage = ({ data }) => {
      this.#waiting.get(data.id)?.(data);
      this.#waiting.delete(data.id);
    };
  }

  /** Calls a function of exports.cpp. `file` is one that files.js has listed, or null. */
  async ask(job, file, ...values) {
    const id = ++this.#requests;
    try {
      this.#worker.postMessage({ id, job, file: await file?.open(), values });
    } catch (error) {
      return { failure: error.name };
    }
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  /** Whatever it was asked stays unanswered, which ends the work that waits for it. */
  stop() {
    this.#worker.terminate();
    this.#waiting.clear();
  }
}

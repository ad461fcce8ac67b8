// Runs the library, away from the thread that draws the page. It follows the script that Emscripten makes.
/* global createKifu, FileReaderSync */
const library = createKifu();

self.onmessage = async ({ data: { id, job, file, values } }) => {
  try {
    const kifu = await library;
    if (file) {
      const bytes = new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
      // Making room may move the memory, so that comes first.
      const input = kifu._kifu_input(bytes.length);
      kifu.HEAPU8.set(bytes, input);
    }
    const types = values.map((value) => typeof value);
    kifu.ccall(`kifu_${job}`, null, types, values);
    const bytes = kifu.HEAPU8.slice(kifu._kifu_output(), kifu._kifu_output() + kifu._kifu_output_size());
    self.postMessage({ id, bytes, note: kifu.UTF8ToString(kifu._kifu_note()) }, [bytes.buffer]);
  } catch (error) {
    self.postMessage({ id, failure: error.name ?? "error" });
  }
};

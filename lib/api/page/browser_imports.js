// What browser_platform.cpp asks of the browser. Emscripten links this file in.
/* global addToLibrary, HEAPU8, UTF8ToString */
addToLibrary({
  browser_decode__deps: ["$UTF8ToString"],
  browser_decode(label, bytes, count) {
    const name = UTF8ToString(label);
    globalThis.decoders ??= new Map();
    try {
      if (!globalThis.decoders.has(name)) globalThis.decoders.set(name, new TextDecoder(name, { ignoreBOM: true }));
    } catch {
      return -2;
    }
    const characters = [...globalThis.decoders.get(name).decode(HEAPU8.slice(bytes, bytes + count))];
    const code = characters.length === 1 ? characters[0].codePointAt(0) : -1;
    // Browsers read a byte that has no character as a control, where iconv sees damage.
    const isStray = count === 1 && code >= 0x80 && code < 0xa0 && name !== "Big5";
    return code === 0xfffd || isStray ? -1 : code;
  },
  browser_fold(text, size, into, room) {
    const folded = new TextDecoder()
      .decode(HEAPU8.slice(text, text + size))
      .normalize("NFKC")
      .toLowerCase();
    const bytes = new TextEncoder().encode(folded).subarray(0, room);
    HEAPU8.set(bytes, into);
    return bytes.length;
  },
});

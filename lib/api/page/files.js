// Lists the record files in what the reader has chosen or dropped: files, folders and zips.
/* exported listFiles, chosenFiles, droppedFiles */

/** Each has a `name`, a `size` and `open()`, which gives its bytes as a Blob. `isNamed` is false inside a folder or zip. */
const fileAt = (name, blob, isNamed) => ({ name, size: blob.size, open: async () => blob, isNamed });

const chosenFiles = (files) =>
  [...files].map((file) => fileAt(file.webkitRelativePath || file.name, file, !file.webkitRelativePath));

async function filesOfEntry(entry, isNamed) {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) return [fileAt(name, await new Promise((...ends) => entry.file(...ends)), isNamed)];
    const reader = entry.createReader();
    const found = [];
    // A folder is read in parts, until one is empty.
    for (let part; (part = await new Promise((...ends) => reader.readEntries(...ends))).length > 0; ) {
      for (const child of part) found.push(await filesOfEntry(child, false));
    }
    return found.flat();
  } catch {
    return [{ name, trouble: "unreadable" }];
  }
}

async function droppedFiles({ items, files }) {
  // They can be had only while the drop is being handled.
  const entries = [...items].filter(({ kind }) => kind === "file").map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return chosenFiles(files);
  return (await Promise.all(entries.filter(Boolean).map((entry) => filesOfEntry(entry, true)))).flat();
}

/** The browser inflates a member, and checks its length and CRC too once it is dressed as gzip. */
async function unzip(zip, { method, offset, packedSize, size, trailer }) {
  const header = new DataView(await zip.slice(offset, offset + 30).arrayBuffer());
  const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const data = zip.slice(start, start + packedSize);
  const blocks = method === 0 ? [] : [data];
  for (let at = 0; method === 0 && at <= data.size; at += 0xffff) {
    const block = data.slice(at, at + 0xffff);
    blocks.push(Uint8Array.of(block.size < 0xffff), Uint16Array.of(block.size, ~block.size), block);
  }
  let room = size;
  const bounded = new TransformStream({
    transform: (chunk, output) => ((room -= chunk.length) < 0 ? output.error(new Error()) : output.enqueue(chunk)),
  });
  const gzip = new Blob([Uint8Array.of(31, 139, 8, 0, 0, 0, 0, 0, 0, 3), ...blocks, trailer]);
  return new Response(gzip.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(bounded)).blob();
}

const utf8Of = (bytes) => {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
};

/** Older zips have names in the charset of their country, which the library guesses from all of them. */
async function decodeNames(names, library) {
  const others = names.filter((name) => utf8Of(name) === undefined);
  const lines = new Blob(others.flatMap((name) => [name.map((byte) => (byte < 32 ? 95 : byte)), "\n"]));
  const guessed = others.length === 0 ? [] : (await library.ask("decode", fileAt("", lines))).note.split("\n").values();
  return names.map((name) => (utf8Of(name) ?? guessed.next().value).replaceAll("\\", "/"));
}

async function membersOf(file, library) {
  const zip = await file.open();
  const viewOf = async (...range) => new DataView(await zip.slice(...range).arrayBuffer());
  const tail = await viewOf(-(0xffff + 22));
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== 0x06054b50) --end;
  const start = tail.getUint32(end + 16, true);
  if (start >= zip.size) throw new RangeError();
  const list = await viewOf(start, start + tail.getUint32(end + 12, true));
  const members = [];
  const names = [];
  for (let at = 0; at < list.byteLength; ) {
    const short = (place) => list.getUint16(at + place, true);
    const long = (place) => list.getUint32(at + place, true);
    if (long(0) !== 0x02014b50) throw new RangeError();
    names.push(new Uint8Array(list.buffer, at + 46, short(28)));
    const [method, size] = [short(10), long(24)];
    const member = { method, size, offset: long(42), packedSize: long(20), trailer: Uint32Array.of(long(16), size) };
    const canBeRead = (short(8) & 1) === 0 && [0, 8].includes(method) && size !== 0xffffffff;
    members.push({
      size,
      open: () => unzip(zip, member),
      isPacked: true,
      isLocked: !canBeRead,
    });
    at += 46 + short(28) + short(30) + short(32);
  }
  const paths = await decodeNames(names, library);
  return members
    .map((member, place) => ({ ...member, name: `${file.name}!${paths[place]}`, inner: `/${paths[place]}` }))
    .filter(({ name }) => !name.endsWith("/"));
}

/**
 * Gives each file to check, with a `trouble` from words.js if it cannot be read. In a folder or zip, as for the tools,
 * only the names of records count, and the other files are marked `isPassedOver`.
 */
async function listFiles(files, library, depth = 0) {
  const LARGEST_FILE = 32_000_000;
  const isHidden = ({ inner, name }) => /\/(__MACOSX\/|\._|\.[^/.][^/]*\/)/.test(inner ?? name);
  const isRecordName = async (name) => (await library.ask("format_of", null, name)).note;
  const byName = (a, b) =>
    a.isNamed || b.isNamed ? Boolean(b.isNamed) - Boolean(a.isNamed) : (a.name > b.name) - (a.name < b.name);
  const listed = [];
  for (const file of [...files].sort(byName)) {
    const isZip = /\.zip$/i.test(file.name);
    const isPacked = isZip || /\.(lzh|7z|rar|tar|t?gz|bz2|xz|zst)$/i.test(file.name);
    if (!file.trouble && !file.isNamed && (isHidden(file) || !(isPacked || (await isRecordName(file.name))))) {
      listed.push({ name: file.name, isPassedOver: true });
      continue;
    }
    let { trouble } = file;
    if (file.isLocked) trouble = "locked";
    else if (file.size > LARGEST_FILE && (!isZip || depth > 0)) trouble = "tooLarge";
    else if (isPacked && (!isZip || depth > 1)) trouble = "packed";
    const members = isZip && !trouble && (await membersOf(file, library).catch(() => null));
    if (isZip && !trouble && !members) trouble = "damaged";
    listed.push(members ? await listFiles(members, library, depth + 1) : { ...file, trouble });
  }
  return listed.flat();
}

// Lists the members of a zip, and unpacks each when it is opened.
/* exported membersOf */
/* global fileAt */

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

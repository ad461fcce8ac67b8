// Lists the record files in what the reader has chosen or dropped: files, folders and zips.
/* exported listFiles, chosenFiles, droppedFiles */
/* global membersOf */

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

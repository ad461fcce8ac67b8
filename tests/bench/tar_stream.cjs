// Writes a tar that holds one record many times over: node tar_stream.cjs FILE COUNT
const fs = require("node:fs");
const path = require("node:path");
const { Readable } = require("node:stream");

const [file, count] = process.argv.slice(2);
const record = fs.readFileSync(file);
const member = Buffer.alloc(512 + Math.ceil(record.length / 512) * 512);
member.write(path.basename(file));
member.write(record.length.toString(8).padStart(11, "0"), 124);
member.write("        0", 148);
member.write("ustar\x0000", 257);
member.write(
  `${member
    .reduce((sum, byte) => sum + byte)
    .toString(8)
    .padStart(6, "0")}\0`,
  148,
);
record.copy(member, 512);

const thousand = Buffer.concat(Array(1000).fill(member));
Readable.from([...Array(count / 1000).fill(thousand), Buffer.alloc(1024)]).pipe(process.stdout);

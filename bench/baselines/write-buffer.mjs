// The fastest that Node can print: as many bytes as asked, from one reused buffer.
const buffer = Buffer.alloc(229_376, "A -> C\n");
for (let left = Number(process.argv[2]); left > 0; left -= buffer.length) {
  await new Promise((done) => process.stdout.write(buffer.subarray(0, Math.min(left, buffer.length)), done));
}

// The first download: the program and the game's files, which the packer has compressed, since a
// plain file server does not.

async function download({url, bytes}, onBytes) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const parts = [];
    const reader = response.body.getReader();
    for (let part; !(part = await reader.read()).done;) {
      parts.push(part.value);
      onBytes(part.value.length);
    }
    const whole = new Blob(parts);
    if (whole.size !== bytes) throw new Error(`${whole.size} of its ${bytes} bytes came`);
    const unpacked = whole.stream().pipeThrough(new DecompressionStream('gzip'));
    return new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch (error) {
    // Or else the browser's cache would give the next try the same bad file.
    fetch(url, {cache: 'reload'}).catch(() => {});
    throw new Trouble('A file of the game did not load. Check your connection, and try again.',
                      `${url}: ${error.message}`);
  }
}

/** Returns Emscripten's factory, the WebAssembly, and the game's files by their paths. */
async function downloadGame() {
  const parts = [contents.script, contents.program, contents.data];
  const total = parts.reduce((sum, part) => sum + part.bytes, 0);
  let done = 0;
  const count = (bytes) => showProgress(done += bytes, total);
  count(0);
  const [script, wasm, data] = await Promise.all(parts.map((part) => download(part, count)));
  const createProgram = Function(`${new TextDecoder().decode(script)}\nreturn createProgram;`)();
  const files = new Map();
  let offset = 0;
  for (const [path, size] of contents.files) files.set(path, data.subarray(offset, offset += size));
  return {createProgram, wasm, files};
}

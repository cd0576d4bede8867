// Puts the parts together. docs/shipping.md describes window.gameOptions and window.game.

function checkBrowser() {
  if (location.protocol === 'file:') {
    throw new Trouble('A browser plays this game only from a web server. To try it on this ' +
                      'computer, run this in its folder and open http://localhost:8000/',
                      'python3 -m http.server');
  }
  if (!window.WebAssembly || !window.DecompressionStream) {
    throw new Trouble('This browser is too old for the game, or has WebAssembly switched off. ' +
                      'Update it, or try another.');
  }
  const probe = document.createElement('canvas').getContext('webgl2');
  if (!probe) {
    throw new Trouble('This game needs WebGL 2, which this browser lacks or has switched off. ' +
                      'Turn on graphics acceleration in its settings, or try another browser.');
  }
  probe.getExtension('WEBGL_lose_context')?.loseContext();
}

function writeFiles(FS, files) {
  for (const [path, bytes] of files) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    FS.writeFile(path, bytes, {canOwn: true});
  }
}

async function main({flags = [], files: givenFiles = {}}) {
  const screen = new Screen();
  const input = new Input(screen);
  const saves = new Saves();
  const page = {screen, input, sound: new Sound(), tilt: new Tilt(input),
                gamepads: new Gamepads(input)};
  const runner = page.runner = new Runner(page);
  element('again').onclick = () => saves.written.then(() => location.reload());
  window.game = {
    get state() { return document.body.dataset.state; },
    get status() { return runner.status; },
    get frames() { return runner.frames; },
    log: runner.log,
    quit: () => input.add(Kind.quit),
    readFile: (path) => runner.program.FS.readFile(path),
  };

  checkBrowser();
  const [{createProgram, wasm, files}, saved] = await Promise.all([downloadGame(), saves.load()]);
  page.backdrops = new Backdrops(files);
  const program = await createProgram({
    page, wasmBinary: wasm,
    print: (line) => runner.print(line), printErr: (line) => runner.printError(line),
    preRun: [({ENV}) => { ENV.XDG_DATA_HOME = SAVES; }],
  });
  const given = Object.entries(givenFiles).map(
      ([path, bytes]) => [path, typeof bytes === 'string' ? bytes : Uint8Array.from(bytes)]);
  writeFiles(program.FS, [...files, ...saved, ...given]);
  saves.watch(program.FS);
  runner.start(program, flags);
}

main(window.gameOptions ?? {}).catch(showTrouble);

// Starts the program, and calls its frames. See src/platform/web/frame_loop.cpp.

const TICK_SECONDS = 1 / 60;
const UNATTENDED_SLICE_MS = 100;  // Frames that nobody watches run in batches of this length.
const LOG_LINES = 200;
const LEAVING = {};  // Thrown to leave the program's functions, which cannot catch it.

class Runner {
  constructor(page) {
    this.page = page;
    this.log = [];  // What the program has printed last.
    this.frames = 0;
  }

  print(line) {
    console.log(line);
    this.log.push(line);
    if (this.log.length > LOG_LINES) this.log.shift();
  }

  printError(line) {
    this.print(line);
    this.lastWords?.push(line);
  }

  start(program, flags) {
    this.program = program;
    const words = [contents.name, ...flags].map((word) => program.allocateUTF8(String(word)));
    const argv = program._malloc(4 * (words.length + 1));
    program.HEAPU32.set([...words, 0], argv / 4);
    this.page.input.start();
    this.enter(() => this.end(program._main(words.length, argv)));
  }

  /** Every call into the program goes through here, so that whatever it throws is shown. */
  enter(call) {
    if (this.status !== undefined) return;
    this.lastWords = [];
    try {
      call();
    } catch (thrown) {
      if (thrown === LEAVING) {
        // The functions that were left own the game, so their part of the stack stays taken.
        this.program.stackRestore(this.stackTop);
      } else if (thrown?.name === 'ExitStatus') {
        this.end(thrown.status);
      } else {
        this.explain(thrown);
        this.end(1);
      }
    }
  }

  explain(thrown) {
    if (typeof thrown !== 'number') return this.printError(String(thrown));
    this.thrown = thrown;  // A C++ exception.
    this.program._sw_explain();
  }

  end(status, message = 'The game has stopped because of an error.') {
    this.status = status;
    this.page.input.stop();
    this.page.sound.play(undefined);
    if (status === 0) showEnd();
    else showTrouble(new Trouble(message, this.lastWords.join('\n')));
  }

  takeOver(loop, unattended) {
    Object.assign(this, {loop, unattended, stackTop: this.program.stackSave()});
    document.addEventListener('visibilitychange', () => this.followVisibility());
    addEventListener('pagehide', () => this.putAside());
    this.page.screen.canvas.addEventListener('webglcontextlost', () => this.enter(() => {
      this.program._sw_put_aside(loop);
      this.end(1, 'The browser has taken the graphics away from the game. Your progress is saved.');
    }));
    this.planFrame();
    throw LEAVING;
  }

  planFrame() {
    requestAnimationFrame((now) => this.enter(() => this.frame(now)));
  }

  frame(now) {
    const {screen, tilt, gamepads, sound} = this.page;
    const isTimed = !this.unattended && this.lastFrameAt !== undefined;
    const seconds = isTimed ? (now - this.lastFrameAt) / 1000 : TICK_SECONDS;
    this.lastFrameAt = now;
    screen.fit();
    tilt.poll();
    gamepads.poll();
    const until = performance.now() + UNATTENDED_SLICE_MS;
    do {
      ++this.frames;
      if (!this.program._sw_frame(this.loop, seconds)) return this.end(0);
    } while (this.unattended && performance.now() < until);
    sound.pump();
    if (this.status !== undefined) return;
    if (document.body.dataset.state === 'loading') setState('playing');
    this.planFrame();
  }

  /** A hidden page gets no frames, and a phone may close it with no further word. */
  followVisibility() {
    this.lastFrameAt = undefined;  // The time away does not count.
    this.page.sound.follow();
    if (!document.hidden) return;
    this.page.input.add(Kind.focusLost);
    this.putAside();
  }

  putAside() {
    this.enter(() => this.program._sw_put_aside(this.loop));
  }

  playSound(device) {
    const {program} = this;
    const count = 2 * BLOCK_FRAMES;
    const samples = this.samples ??= program._malloc(4 * count);
    const mix = () => {
      program._sw_mix(device, samples, count);
      return program.HEAPF32.subarray(samples / 4, samples / 4 + count);
    };
    this.page.sound.play(device ? mix : undefined);
  }
}

// Keys, the mouse and fingers, as the engine's events. See PageEvent in src/platform/web/page.hpp.

const numbered = (first, names) => names.trim().split(/\s+/).map((name, i) => [name, first + i]);
const series = (prefix, ends) => [...ends].map((end) => prefix + end).join(' ');
const functionKeys = (first) => series('F', Array.from({length: 12}, (_, i) => first + i));

const Kind = Object.fromEntries(numbered(0, `
    quit focusLost key pointerMove pointerButton wheel padAdded padRemoved padButton padAxis
    touchDown touchMove touchUp tilt keyRepeat`));

/** The USB usage number of each KeyboardEvent.code. */
const KEYS = new Map([
  ...numbered(4, `
      ${series('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')} ${series('Digit', '1234567890')}
      Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash
      Semicolon Quote Backquote Comma Period Slash CapsLock ${functionKeys(1)}
      PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown
      ArrowRight ArrowLeft ArrowDown ArrowUp NumLock
      NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter
      ${series('Numpad', '1234567890')} NumpadDecimal
      IntlBackslash ContextMenu Power NumpadEqual ${functionKeys(13)}`),
  ...numbered(224, `ControlLeft ShiftLeft AltLeft MetaLeft
                    ControlRight ShiftRight AltRight MetaRight`),
]);

/** Reloading, zooming, the address bar and the developer's tools stay the browser's. */
function isShortcut({code, metaKey, ctrlKey}) {
  return metaKey || code === 'F5' || code === 'F12' ||
      (ctrlKey && /^(Key[RLI]|Minus|Equal|Digit0)$/.test(code));
}

class Input {
  constructor(screen) {
    this.screen = screen;
    this.events = [];
    this.stopping = new AbortController();
  }

  add(kind, {code = 0, value = 0, device = 0, at = [0, 0]} = {}) {
    this.events.push([kind, code, value, device, ...at]);
  }

  next() {
    return this.events.shift();
  }

  on(target, types, handle) {
    for (const type of types.split(' ')) {
      target.addEventListener(type, handle, {passive: false, signal: this.stopping.signal});
    }
  }

  start() {
    const {canvas} = this.screen;
    this.on(window, 'keydown keyup', (event) => this.key(event));
    this.on(window, 'blur', () => this.add(Kind.focusLost));
    // A drag goes on outside the canvas.
    this.on(window, 'mousemove', (event) => this.mouse(Kind.pointerMove, event));
    this.on(window, 'mouseup', (event) => this.mouse(Kind.pointerButton, event));
    this.on(canvas, 'mousedown', (event) => this.mouse(Kind.pointerButton, event));
    this.on(canvas, 'contextmenu', (event) => event.preventDefault());
    this.on(canvas, 'wheel', (event) => this.wheel(event));
    this.on(canvas, 'touchstart', (event) => this.touch(Kind.touchDown, event));
    this.on(canvas, 'touchmove', (event) => this.touch(Kind.touchMove, event));
    this.on(canvas, 'touchend touchcancel', (event) => this.touch(Kind.touchUp, event));
  }

  stop() {
    this.stopping.abort();
  }

  key(event) {
    const code = KEYS.get(event.code);
    const isDown = event.type === 'keydown';
    if (code === undefined || (isDown && isShortcut(event))) return;
    event.preventDefault();
    this.add(event.repeat ? Kind.keyRepeat : Kind.key, {code, value: Number(isDown)});
  }

  mouse(kind, event) {
    const value = Number(event.type === 'mousedown');
    if (value) window.focus();  // In a frame of another page, keys come only after this.
    event.preventDefault();
    this.add(kind, {code: event.button + 1, value, at: this.screen.place(event)});
  }

  wheel(event) {
    event.preventDefault();
    const perNotch = [100, 3, 1][event.deltaMode];  // Pixels, lines or pages.
    this.add(Kind.wheel, {value: -event.deltaY / perNotch, at: this.screen.place(event)});
  }

  touch(kind, event) {
    // Or else the browser scrolls, zooms, and repeats the touch as the mouse.
    if (event.cancelable) event.preventDefault();
    for (const touch of event.changedTouches) {
      this.add(kind, {device: touch.identifier, at: this.screen.place(touch)});
    }
  }
}

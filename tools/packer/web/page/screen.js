// The canvas, which has one pixel for each of the display's.

class Screen {
  constructor() {
    this.canvas = element('canvas');
    this.wantsFull = false;
    // A browser goes to full screen only soon after a gesture.
    onGesture(() => this.wantsFull && this.setFull(true));
    document.addEventListener('fullscreenchange', () => { this.wantsFull = false; });
  }

  get width() { return this.canvas.width; }
  get height() { return this.canvas.height; }

  open(width, height, offscreen) {
    document.body.classList.toggle('wide', width > height);
    this.fixedSize = offscreen ? [width, height] : undefined;
    this.fit();
    return this.canvas;
  }

  /** Called before each frame, since no one event tells of all turns, zooms and moves. */
  fit() {
    const box = this.box = this.canvas.getBoundingClientRect();
    const [width, height] = this.fixedSize ?? [box.width, box.height].map(
        (side) => Math.max(Math.round(side * devicePixelRatio), 1));
    if (width !== this.width || height !== this.height) Object.assign(this.canvas, {width, height});
  }

  /** Where a mouse event or a touch is, in the canvas's pixels. */
  place({clientX, clientY}) {
    const {left, top, width, height} = this.box ?? this.canvas.getBoundingClientRect();
    return [(clientX - left) / width * this.width, (clientY - top) / height * this.height];
  }

  isFull() {
    return this.wantsFull || Boolean(document.fullscreenElement);
  }

  setFull(on) {
    if (!document.fullscreenEnabled) return;  // As on an iPhone.
    const isFull = Boolean(document.fullscreenElement);
    this.wantsFull = on && !isFull;
    if (on === isFull) return;
    (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
  }

  setCursor(name) {
    this.canvas.style.cursor = name;
  }

  copy(text) {
    navigator.clipboard?.writeText(text).catch(() => {});
  }
}

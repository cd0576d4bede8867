// The engine's mixer runs between frames, and its blocks are queued end to end. An AudioWorklet
// would need HTTPS, and shared memory to reach the mixer.

const BLOCK_FRAMES = 1024;
// How far ahead the queue is filled. It grows when a slow frame leaves a gap, and then shrinks.
const LEAST_LEAD_SECONDS = 0.06;
const MOST_LEAD_SECONDS = 0.3;
const LEAD_SHRINK_A_BLOCK = 0.999;

class Sound {
  open() {
    try {
      this.context ??= new AudioContext();
    } catch {
      return 0;
    }
    onGesture(() => this.follow());
    return this.context.sampleRate;
  }

  /** `mix` returns the next block, left and right by turns. Without one, the sound ends. */
  play(mix) {
    clearInterval(this.timer);
    Object.assign(this, {mix, lead: LEAST_LEAD_SECONDS, queuedTo: undefined, skippedTo: 0});
    if (mix) this.timer = setInterval(() => this.pump(), 10);
    this.follow();
  }

  /** A browser grants a page its sound at the first tap, and iOS takes it away for a call. */
  follow() {
    const wanted = this.mix && !document.hidden;
    (wanted ? this.context.resume() : this.context?.suspend())?.catch(() => {});
  }

  pump() {
    if (!this.mix || document.hidden) return;
    const {state, currentTime, sampleRate} = this.context;
    if (state !== 'running') return this.skip();
    const now = Math.ceil(currentTime * sampleRate);
    if (!(this.queuedTo >= now)) {
      if (this.queuedTo) this.lead = Math.min(this.lead * 1.5, MOST_LEAD_SECONDS);
      this.queuedTo = now + BLOCK_FRAMES;
    }
    while (this.queuedTo < now + this.lead * sampleRate) this.queue(this.mix());
  }

  /** Sounds pass unheard until they are allowed, or else all would play at once then. */
  skip() {
    const now = performance.now() / 1000;
    this.skippedTo = Math.max(this.skippedTo, now - MOST_LEAD_SECONDS);
    for (; this.skippedTo < now; this.skippedTo += BLOCK_FRAMES / this.context.sampleRate) {
      this.mix();
    }
  }

  queue(samples) {
    const {context} = this;
    const buffer = context.createBuffer(2, BLOCK_FRAMES, context.sampleRate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < BLOCK_FRAMES; ++i) channel[i] = samples[2 * i + side];
    }
    const source = new AudioBufferSourceNode(context, {buffer});
    source.connect(context.destination);
    source.start(this.queuedTo / context.sampleRate);
    this.queuedTo += BLOCK_FRAMES;
    this.lead = Math.max(this.lead * LEAD_SHRINK_A_BLOCK, LEAST_LEAD_SECONDS);
  }
}

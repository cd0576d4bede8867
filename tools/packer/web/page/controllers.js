// Tilt and gamepads.

class Tilt {
  constructor(input) {
    this.input = input;
  }

  enable() {
    const Sensor = window.DeviceOrientationEvent;  // Only a page from HTTPS or localhost has it.
    if (!Sensor) return false;
    if (this.isEnabled) return true;
    this.isEnabled = true;
    this.input.on(window, 'deviceorientation', (event) => { this.angles = event; });
    // iOS must be asked in a tap. It rejects a question that came in any other gesture.
    onGesture(() => {
      this.asked ??= Sensor.requestPermission?.().catch(() => { this.asked = undefined; });
    });
    return true;
  }

  /** Once a frame, since the picture can turn while the device reports nothing new. */
  poll() {
    if (typeof this.angles?.beta !== 'number') return;
    const [beta, gamma] = [this.angles.beta, this.angles.gamma].map((it) => it * Math.PI / 180);
    const {sin, cos} = Math;
    const up = [-cos(beta) * sin(gamma), sin(beta), cos(beta) * cos(gamma)];
    // An iPad counts screen.orientation from another side than its sensor's.
    const turn = window.orientation ?? window.screen.orientation?.angle ?? 0;
    this.input.add(Kind.tilt, {code: turn, at: up});
  }
}

/** What each button of the standard gamepad is to the engine. The triggers are axes there. */
const PAD_BUTTONS = [0, 1, 2, 3, 9, 10, 4, 5, 4, 6, 7, 8, 11, 12, 13, 14, 5].map(
    (code, i) => [i === 6 || i === 7 ? Kind.padAxis : Kind.padButton, code]);
const PAD_STICK_AXES = 4;

class Gamepads {
  constructor(input) {
    this.input = input;
    this.known = new Map();  // The last values of each.
  }

  enable() {
    try {
      return this.isEnabled = Boolean(navigator.getGamepads());
    } catch {
      return false;  // A frame in another page may be denied them.
    }
  }

  poll() {
    if (!this.isEnabled) return;
    const pads = [...navigator.getGamepads()].filter((pad) => pad?.connected);
    for (const device of this.known.keys()) {
      if (pads.some((pad) => pad.index === device)) continue;
      this.known.delete(device);
      this.input.add(Kind.padRemoved, {device});
    }
    pads.forEach((pad) => this.follow(pad));
  }

  follow({index: device, axes, buttons}) {
    if (!this.known.has(device)) this.input.add(Kind.padAdded, {device});
    const before = this.known.get(device) ?? [];
    const controls = [
      ...axes.slice(0, PAD_STICK_AXES).map((value, code) => [Kind.padAxis, code, value]),
      ...buttons.slice(0, PAD_BUTTONS.length).map((it, i) => [...PAD_BUTTONS[i], it.value]),
    ];
    controls.forEach(([kind, code, value], i) => {
      if (value !== (before[i] ?? 0)) this.input.add(kind, {code, value, device});
    });
    this.known.set(device, controls.map((control) => control[2]));
  }
}

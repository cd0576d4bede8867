// What the page shows in place of the game: the loading bar, the end, and what went wrong.

/** Something that the player is told in plain words. */
class Trouble extends Error {
  constructor(message, detail = '') {
    super(message);
    this.detail = detail;
  }
}

const element = (id) => document.getElementById(id);
const setState = (state) => { document.body.dataset.state = state; };

function showProgress(bytes, total) {
  if (document.body.dataset.state !== 'loading') return;
  const megabytes = (count) => (count / 1e6).toFixed(1);
  element('bar').value = bytes / total;
  element('status').textContent =
      bytes < total ? `${megabytes(bytes)} of ${megabytes(total)} MB` : 'Starting';
}

function showCover(state, message, detail, action) {
  setState(state);
  element('status').textContent = message;
  Object.assign(element('detail'), {textContent: detail, hidden: !detail});
  Object.assign(element('again'), {textContent: action, hidden: false});
}

function showEnd() {
  showCover('ended', 'Thanks for playing.', '', 'Play again');
}

function showTrouble(error) {
  if (document.body.dataset.state === 'failed') return;  // The first is the cause of the rest.
  const known = error instanceof Trouble;
  if (!known) console.error(error);
  showCover('failed', known ? error.message : 'The game has stopped because of an error.',
            known ? error.detail : String(error), 'Try again');
}

/** A warning over the game, for a few seconds. */
function showNote(text) {
  const note = Object.assign(element('note'), {textContent: text, hidden: false});
  clearTimeout(note.timer);
  note.timer = setTimeout(() => { note.hidden = true; }, 8000);
}

/** Calls `act` in each event in which a browser lets a page start sound or ask a question. */
function onGesture(act) {
  for (const type of ['touchend', 'mouseup', 'keydown']) addEventListener(type, act, true);
}

// Baked pictures. The first download has the head of each: its index and its coarsest levels. The
// rest lies in numbered pieces, so that a server need not know Range requests.

const MOST_FETCHES = 6;
const MOST_PIECES = 256;  // Kept in memory. The browser's cache has the others.
const FETCH_PATIENCE_MS = 60000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

class Backdrops {
  constructor(files) {
    this.all = contents.backdrops.map((each) => ({...each, head: files.get(each.path)}));
    this.pieces = new Map();  // By URL, the longest unused first.
    this.fetching = new Set();
    this.failures = new Map();
  }

  find(path) {
    return this.all.findIndex((each) => each.path === path);
  }

  /** The pieces that hold these bytes, each with its place in the whole file. */
  * piecesOf(backdrop, offset, count) {
    const {head, folder, bytes} = backdrop;
    const size = contents.pieceBytes;
    const end = Math.min(offset + count, bytes);
    for (let at = Math.max(offset, head.length); at < end;) {
      const number = Math.floor((at - head.length) / size);
      const start = head.length + number * size;
      at = Math.min(start + size, bytes);
      yield {url: `${folder}/${number}.bin`, start, length: at - start};
    }
  }

  /** Each frame asks for its most urgent tiles first, so there is no queue to grow stale. */
  isReady(index, offset, count) {
    let ready = true;
    for (const piece of this.piecesOf(this.all[index], offset, count)) {
      if (this.use(piece.url)) continue;
      ready = false;
      this.startFetch(piece);
    }
    return ready;
  }

  read(index, offset, into) {
    const backdrop = this.all[index];
    if (offset + into.length > backdrop.bytes) return false;
    const copy = (bytes, start) => {
      const part = bytes.subarray(Math.max(offset - start, 0), offset + into.length - start);
      into.set(part, Math.max(start - offset, 0));
    };
    copy(backdrop.head, 0);
    for (const piece of this.piecesOf(backdrop, offset, into.length)) {
      const bytes = this.use(piece.url) ?? this.fetchAndWait(piece);
      if (!bytes) return false;
      copy(bytes, piece.start);
    }
    return true;
  }

  use(url) {
    const bytes = this.pieces.get(url);
    return bytes && this.keep(url, bytes);
  }

  keep(url, bytes) {
    this.pieces.delete(url);
    this.pieces.set(url, bytes);
    if (this.pieces.size > MOST_PIECES) this.pieces.delete(this.pieces.keys().next().value);
    return bytes;
  }

  async startFetch({url, length}) {
    const failure = this.failures.get(url);
    const isResting = failure && performance.now() < failure.at + failure.waitMs;
    if (isResting || this.fetching.has(url) || this.fetching.size >= MOST_FETCHES) return;
    this.fetching.add(url);
    try {
      const response = await fetch(url, {cache: failure ? 'reload' : 'force-cache',
                                         signal: AbortSignal.timeout(FETCH_PATIENCE_MS)});
      const bytes = new Uint8Array(await response.arrayBuffer());
      if (!response.ok || bytes.length !== length) throw new Error('this is not the piece');
      this.keep(url, bytes);
      this.failures.delete(url);
    } catch {
      const waitMs = failure ? Math.min(2 * failure.waitMs, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
      this.failures.set(url, {at: performance.now(), waitMs});
    } finally {
      this.fetching.delete(url);
    }
  }

  /** For a read that cannot be put off, such as a game's own. It holds up the whole page. */
  fetchAndWait({url, length}) {
    for (let tries = 3; tries > 0; --tries) {
      const request = new XMLHttpRequest();
      request.open('GET', url, false);
      // A request that waits can give only text. This character set keeps each byte.
      request.overrideMimeType('text/plain; charset=x-user-defined');
      try {
        request.send();
      } catch {
        continue;
      }
      const text = request.responseText;
      if (request.status !== 200 || text.length !== length) continue;
      return this.keep(url, Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    }
    return undefined;
  }
}

// The program's files lie in memory. Those below SAVES are copied to IndexedDB as they change, one
// by one, so that a second tab overwrites only what it saves itself.

const SAVES = '/saves';
const SAVES_PATIENCE_MS = 15000;

function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

class Saves {
  constructor() {
    this.changed = new Set();
    this.written = Promise.resolve();  // Settles when all changes so far are on the disk.
  }

  /** Returns the saved files by their paths. A browser that keeps none still gets to play. */
  async load() {
    const tooLate = new Promise((_, reject) => {
      setTimeout(reject, SAVES_PATIENCE_MS, new Error('it does not answer'));
    });
    try {
      const {database, files} = await Promise.race([this.read(), tooLate]);
      this.database = database;
      return files;
    } catch (error) {
      showNote(`This browser's storage cannot be used, so nothing is saved (${error.message})`);
      return new Map();
    }
  }

  async connect() {
    const opening = indexedDB.open(`scrollwork/${contents.name}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files');
    const database = await settled(opening);
    // Safari closes the databases of a page that is long in the background.
    database.onclose = () => this.connect().then((next) => { this.database = next; }, () => {});
    return database;
  }

  async read() {
    const database = await this.connect();
    const store = database.transaction('files').objectStore('files');
    const [paths, bytes] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    return {database, files: new Map(paths.map((path, i) => [path, bytes[i]]))};
  }

  /** From now on, notes what the program changes in Emscripten's file system. */
  watch(FS) {
    this.FS = FS;
    const follow = (name, pathsOf) => {
      const act = FS[name];
      FS[name] = (...args) => {
        const result = act(...args);
        pathsOf(...args).forEach((path) => this.note(path));
        return result;
      };
    };
    follow('write', (stream) => [stream.path]);
    follow('rename', (from, to) => [from, to]);
    follow('unlink', (path) => [path]);
  }

  note(path) {
    if (!this.database || !path.startsWith(`${SAVES}/`)) return;
    this.changed.add(path);
    // When the frame has returned, so that all of a save goes into one transaction.
    this.planned ??= Promise.resolve().then(() => this.write());
  }

  write() {
    this.planned = undefined;
    const paths = [...this.changed];
    this.changed.clear();
    const writing = new Promise((resolve, reject) => {
      const transaction = this.database.transaction('files', 'readwrite');
      const store = transaction.objectStore('files');
      for (const path of paths) {
        const {exists, object} = this.FS.analyzePath(path);
        if (!exists) store.delete(path);
        else if (!object.isFolder) store.put(this.FS.readFile(path), path);
      }
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      transaction.commit();  // The page may be closing, and get no further turn.
    });
    this.written = writing.catch((error) => {
      paths.forEach((path) => this.changed.add(path));  // They go with the next save.
      showNote(`The game could not be saved (${error?.message || error?.name})`);
    });
  }
}

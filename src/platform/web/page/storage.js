// Keeps a folder of the game's files in IndexedDB: it is read once, and written as it changes.

const STORE = 'files';
const CHANGES = ['mkdir', 'rename', 'rmdir', 'unlink', 'write'];
const REMINDER_MS = 60000;

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function openDatabase() {
  const request = indexedDB.open('tercet', 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'path' });
  return resultOf(request);
}

export class Storage {
  #FS;
  #folder;
  #database = null; // if the browser refused
  #stored = new Map(); // for each path, the version that the database has or is about to have
  #isFlushDue = false;
  #tell = () => {};
  #toldAt = -Infinity;

  static async open(FS, folder) {
    const storage = new Storage();
    storage.#FS = FS;
    storage.#folder = folder;
    try {
      await storage.#load();
    } catch (error) {
      console.warn(error);
    }
    storage.#stored = storage.#scan();
    return storage;
  }

  // From now on changes are stored, and `tell` hears of failures.
  watch(tell) {
    this.#tell = tell;
    for (const name of CHANGES) {
      const change = this.#FS[name];
      this.#FS[name] = (...values) => {
        this.#flushSoon();
        return change(...values);
      };
    }
    if (!this.#database) {
      this.#report('storage refused');
    }
    this.flush();
  }

  flush() {
    this.#isFlushDue = false;
    const before = this.#stored;
    const now = this.#stored = this.#scan();
    // Removals go apart, so that they make room even if the rest does not fit.
    const removed = [...before.keys()].filter((path) => !now.has(path));
    this.#commit(removed, (store, path) => store.delete(path));
    const changed = [...now.keys()].filter((path) => now.get(path) !== before.get(path));
    this.#commit(changed, (store, path) => store.put(this.#record(path)));
  }

  async #load() {
    const database = await openDatabase();
    const records = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
    for (const { path, bytes, changedAt } of records) {
      this.#FS.mkdirTree(bytes ? path.slice(0, path.lastIndexOf('/')) : path);
      if (bytes) {
        this.#FS.writeFile(path, bytes, { canOwn: true });
        this.#FS.utime(path, changedAt, changedAt);
      }
    }
    this.#database = database;
  }

  #scan(folder = this.#folder, versions = new Map()) {
    for (const name of this.#FS.readdir(folder).filter((each) => each !== '.' && each !== '..')) {
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.#FS.stat(path);
      if (this.#FS.isDir(mode)) {
        this.#scan(path, versions.set(path, 'folder'));
      } else {
        versions.set(path, `${ino} ${size} ${mtime.getTime()}`);
      }
    }
    return versions;
  }

  #record(path) {
    const { mode, mtime } = this.#FS.stat(path);
    const bytes = this.#FS.isDir(mode) ? null : this.#FS.readFile(path);
    return { path, bytes, changedAt: mtime.getTime() };
  }

  // After the game's frame, when each file is whole.
  #flushSoon() {
    if (!this.#isFlushDue) {
      this.#isFlushDue = true;
      queueMicrotask(() => this.flush());
    }
  }

  #commit(paths, apply) {
    if (paths.length === 0) {
      return;
    }
    const fail = (error) => {
      paths.forEach((path) => this.#stored.set(path, 'to be tried again'));
      this.#report(error?.name === 'QuotaExceededError' ? 'storage full' : 'storage refused');
    };
    try {
      const transaction = this.#database.transaction(STORE, 'readwrite');
      transaction.onabort = () => fail(transaction.error);
      paths.forEach((path) => apply(transaction.objectStore(STORE), path));
      transaction.commit(); // a closing tab would not live to see it commit by itself
    } catch (error) {
      fail(error);
    }
  }

  #report(news) {
    if (performance.now() - this.#toldAt > REMINDER_MS) {
      this.#toldAt = performance.now();
      this.#tell(news);
    }
  }
}

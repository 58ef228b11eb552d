// The edits that the server has not confirmed. Each is written to the browser's database as it is made, so it outlives
// a reload or a crash, and any tab may send it.
/** @import { Patch } from "./types.js" */

/** @typedef {{folder: string, key: string, id: string, digest: string}} Address Which text of which store. */
/** @typedef {Address & {time: number, tab: string, number: number, patch: Patch}} Edit */

const EDITS = "edits";
const KEY = ["tab", "number"];

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Outbox {
  tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {Edit[]} This tab's edits. They are in memory too, since a browser may refuse to store them. */
  own = [];
  /** @type {WeakSet<Edit>} */
  #unstored = new WeakSet();
  #count = 0;
  #database;

  static async open() {
    try {
      const request = indexedDB.open("cognomen", 1);
      request.onupgradeneeded = () => request.result.createObjectStore(EDITS, { keyPath: KEY });
      return new Outbox(await answer(request));
    } catch {
      return new Outbox(null);
    }
  }

  constructor(/** @type {IDBDatabase | null} */ database) {
    this.#database = database;
  }

  /** Whether closing the tab would lose nothing. */
  get isDurable() {
    return this.own.every((edit) => !this.#unstored.has(edit));
  }

  add(/** @type {Address} */ address, /** @type {Patch} */ patch) {
    const time = performance.timeOrigin + performance.now();
    const edit = { ...address, time, tab: this.tab, number: ++this.#count, patch };
    this.own.push(edit);
    this.#write((edits) => edits.put(edit)).then((isStored) => isStored || this.#unstored.add(edit));
  }

  /**
   * Every tab's edits for a store, oldest first.
   * @returns {Promise<Edit[]>}
   */
  async waiting(/** @type {string} */ folder) {
    const read = async (/** @type {IDBKeyRange} */ keys) =>
      this.#database ? answer(this.#database.transaction(EDITS).objectStore(EDITS).getAll(keys)) : [];
    // This tab's own are not read back: with many large edits waiting, that would freeze the page.
    const aroundOwn = [IDBKeyRange.upperBound([this.tab]), IDBKeyRange.lowerBound([this.tab, Infinity])];
    const others = (await Promise.all(aroundOwn.map(read)).catch(() => [])).flat();
    return [...others, ...this.own]
      .filter((edit) => edit.folder === folder)
      .sort((a, b) => a.time - b.time || a.number - b.number);
  }

  async remove(/** @type {Edit[]} */ done) {
    this.own = this.own.filter((edit) => !done.includes(edit));
    await this.#write((edits) => done.map(({ tab, number }) => edits.delete([tab, number])));
  }

  /**
   * Change the database, and resolve to whether that worked.
   * @param {(edits: IDBObjectStore) => unknown} change
   * @returns {Promise<boolean>}
   */
  #write(change) {
    return new Promise((resolve) => {
      if (!this.#database) return resolve(false);
      const transaction = this.#database.transaction(EDITS, "readwrite", { durability: "strict" });
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      change(transaction.objectStore(EDITS));
      transaction.commit(); // at once, since the page may be gone before it is idle
    }).catch(() => false);
  }
}

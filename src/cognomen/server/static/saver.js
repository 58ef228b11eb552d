// Sending the outbox to the server, whichever screen is shown, and keeping the open document in step with the store.
import { documentPath, RequestError, request } from "./api.js";
import { byId, counted, quoted, setText, shortName } from "./dom.js";
import { banner, messageOf, toast } from "./messages.js";

/** @import { Address, Edit, Outbox } from "./outbox.js" */
/** @import { Patch, View } from "./types.js" */

/**
 * @typedef {object} Follower The open document.
 * @property {string} key
 * @property {string | null} revision The stored revision that it shows, apart from edits in the outbox.
 * @property {() => number} disputes How many disputes it knows of.
 * @property {(view: View | Error) => Promise<unknown>} adopt Takes over the stored document, or hears why it cannot.
 */

const DELAY_MS = 150;
const POLL_MS = 2000;
const SLOW_MS = 3000;
const PATIENCE_MS = 30_000;
const SLOW = "The server does not answer yet.";
const STATUS = { saved: "Saved", saving: "Saving…", failing: "Not saved yet" };

const isRefusal = (/** @type {unknown} */ error) =>
  error instanceof RequestError && error.status >= 400 && error.status < 500;

export class Saver {
  /** @type {Follower | null} */
  follower = null;
  /** @type {string | null} Why the last attempt failed, if it did. */
  failure = null;
  #outbox;
  /** @type {Edit[]} */
  #waiting = [];
  /** @type {{edits: Edit[], cause: string}[]} What the server will not take, such as edits of a removed document. */
  #refusals = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #timer = 0;

  constructor(/** @type {Outbox} */ outbox, /** @type {string} */ folder) {
    this.#outbox = outbox;
    this.folder = folder;
    setInterval(() => (!document.hidden || this.#waiting.length) && this.#sync(), POLL_MS);
    addEventListener("visibilitychange", () => this.#sync());
    addEventListener("beforeunload", (event) => outbox.isDurable || event.preventDefault());
  }

  record(/** @type {Omit<Address, "folder">} */ address, /** @type {Patch} */ patch) {
    this.#outbox.add({ ...address, folder: this.folder }, patch);
    this.showStatus();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sync(), DELAY_MS);
  }

  /** The patches for a document that its view lacks: this tab's, and those that others had left at the last look. */
  missingFrom(/** @type {View} */ view) {
    return this.#unsaved()
      .filter((edit) => edit.key === view.key && edit.digest === view.digest)
      .filter((edit) => edit.number > (view.edits[edit.tab] ?? 0))
      .map((edit) => edit.patch);
  }

  /** Save what waits, and resolve to why that failed or took too long, or else to null. */
  async flush(patience = SLOW_MS) {
    const finished = async () => {
      await this.#running; // which may have looked before the last edit was made
      await this.#sync();
    };
    await Promise.race([finished(), new Promise((resolve) => setTimeout(resolve, patience))]);
    const isWaiting = this.#unsaved().some((edit) => !this.#refusalOf(edit.key));
    return this.#refusalOf(this.follower?.key)?.cause ?? (isWaiting ? (this.failure ?? SLOW) : null);
  }

  showStatus() {
    const unsaved = this.#unsaved().filter((edit) => !this.#refusalOf(edit.key));
    const isFailing = (this.failure && unsaved.length) || this.#refusalOf(this.follower?.key);
    const status = isFailing ? "failing" : unsaved.length ? "saving" : "saved";
    setText("save-status", STATUS[status]);
    byId("save-status").dataset.state = status;
    const keeping = this.#outbox.isDurable
      ? "Your changes wait in this browser, and are saved as soon as that works."
      : "Keep this tab open: your changes are saved as soon as that works.";
    banner("saving", this.failure && unsaved.length ? [`${this.failure} ${keeping}`] : []);
    const refused = this.#refusals.map(
      ({ edits, cause }) =>
        `${counted(edits.length, "change")} to ${quoted(shortName(edits[0].id))} cannot be saved: ${cause}`,
    );
    banner("refusal", refused, { "Discard the changes": () => this.#discardRefused() });
  }

  #unsaved() {
    return [...this.#waiting.filter((edit) => edit.tab !== this.#outbox.tab), ...this.#outbox.own];
  }

  #refusalOf(/** @type {string | undefined} */ key) {
    return this.#refusals.find(({ edits }) => edits[0].key === key);
  }

  async #discardRefused() {
    const edits = this.#refusals.flatMap((refusal) => refusal.edits);
    await this.#outbox.remove(edits);
    toast(`Discarded ${counted(edits.length, "change")}.`);
    if (this.follower) this.follower.revision = null;
    await this.flush();
  }

  #sync() {
    this.#running ??= this.#run().finally(() => {
      this.#running = null;
    });
    return this.#running;
  }

  async #run() {
    const slow = setTimeout(() => this.#report(SLOW), SLOW_MS);
    try {
      const refusals = [];
      this.#waiting = await this.#outbox.waiting(this.folder);
      const count = this.#waiting.length;
      for (const edits of Map.groupBy(this.#waiting, ({ key, digest }) => `${key} ${digest}`).values()) {
        const refusal = await this.#send(edits);
        if (refusal) refusals.push(refusal);
      }
      this.#refusals = refusals;
      // A save tells whether others have changed the document; without one, the server is asked.
      if (this.#waiting.length === count || this.follower?.revision === null) await this.#follow();
      this.#report(null);
      if (this.#outbox.own.some((edit) => !this.#refusalOf(edit.key))) setTimeout(() => this.#sync());
    } catch (error) {
      this.#report(messageOf(error));
    } finally {
      clearTimeout(slow);
    }
  }

  /**
   * Send one document's edits. If the server finds fault with some, those before the first of them are still saved.
   * @param {Edit[]} edits
   * @returns {Promise<{edits: Edit[], cause: string} | null>}
   */
  async #send(edits) {
    const { key, digest } = edits[0];
    const body = { digest, edits: edits.map(({ tab, number, time, patch }) => ({ tab, number, time, ...patch })) };
    try {
      const { before, after, disputes } = await request("POST", `${documentPath(key)}/edits`, body, PATIENCE_MS);
      const { follower } = this;
      if (follower?.key === key) {
        const isOwn = edits.every(({ tab }) => tab === this.#outbox.tab);
        follower.revision = isOwn && before === follower.revision && disputes === follower.disputes() ? after : null;
      }
    } catch (error) {
      if (!(error instanceof RequestError && isRefusal(error))) throw error;
      const isAboutDocument = error.status === 404 || error.status === 409;
      if (isAboutDocument || edits.length === 1) return { edits, cause: error.message };
      const half = edits.length >> 1;
      return (await this.#send(edits.slice(0, half))) ?? this.#send(edits.slice(half));
    }
    await this.#outbox.remove(edits);
    this.#waiting = this.#waiting.filter((edit) => !edits.includes(edit));
    return null;
  }

  async #follow() {
    const { follower } = this;
    if (!follower) return;
    const get = (path = "") => request("GET", documentPath(follower.key) + path, undefined, PATIENCE_MS);
    try {
      if (follower.revision !== (await get("/revision"))) await follower.adopt(await get());
    } catch (error) {
      if (!(error instanceof RequestError && isRefusal(error))) throw error;
      await follower.adopt(error);
    }
  }

  #report(/** @type {string | null} */ failure) {
    this.failure = failure;
    this.showStatus();
  }
}

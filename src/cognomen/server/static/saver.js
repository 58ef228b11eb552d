// Saving as work goes on. Whatever the server has not confirmed is retried, and waits in the browser across a reload.
import { documentPath, request } from "./api.js";

const DELAY_MS = 100;
const RETRY_MS = 1500;

/** Return, and forget, what an earlier visit left unsaved under this name. */
export function takeDraft(name) {
  const draft = JSON.parse(localStorage.getItem(name));
  localStorage.removeItem(name);
  return draft;
}

export class Saver {
  /** "saved", "saving", "failing" (it goes on trying) or "refused" (the user must decide). */
  status = "saved";
  error = null;
  #session;
  #revision;
  #onStatus;
  #isDirty = false;
  /** The state last sent, until it is confirmed. It may have been stored, so it is sent again before any later one. */
  #unconfirmed;
  #running = null;
  #timer;
  #isClosed = false;

  constructor(session, { revision, unconfirmed = null }, onStatus) {
    this.#session = session;
    this.#revision = revision;
    this.#unconfirmed = unconfirmed;
    this.#onStatus = onStatus;
  }

  changed() {
    this.#isDirty = true;
    if (this.status !== "saved") return;
    this.#report("saving");
    this.#timer = setTimeout(() => this.flush(), DELAY_MS);
  }

  /** Save now, and resolve to whether everything is saved. */
  async flush() {
    clearTimeout(this.#timer);
    if (this.status !== "refused") await (this.#running ??= this.#run().finally(() => (this.#running = null)));
    return this.status === "saved";
  }

  /** After a refusal, put this tab's state in place of the one stored. */
  async overwrite() {
    this.#revision = (await request("GET", documentPath(this.#session.key))).revision;
    this.#unconfirmed = null;
    this.#report("saved");
    this.changed();
  }

  /** Stop for good, leaving anything unsaved as a draft. */
  close(draftName) {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    if (this.status === "saved" || this.status === "refused") return;
    const draft = { revision: this.#revision, unconfirmed: this.#unconfirmed, state: this.#session.state() };
    localStorage.setItem(draftName, JSON.stringify(draft));
  }

  async #run() {
    try {
      while ((this.#unconfirmed || this.#isDirty) && !this.#isClosed) {
        if (!this.#unconfirmed) [this.#unconfirmed, this.#isDirty] = [this.#session.state(), false];
        const saved = await request("PUT", documentPath(this.#session.key), {
          ...this.#unconfirmed,
          revision: this.#revision,
        });
        [this.#revision, this.#unconfirmed] = [saved.revision, null];
        this.#session.learnSpellings(saved.spellings);
      }
      this.#report("saved");
    } catch (error) {
      const isRefusal = error.status >= 400 && error.status < 500;
      this.#report(isRefusal ? "refused" : "failing", error);
      if (!isRefusal && !this.#isClosed) this.#timer = setTimeout(() => this.flush(), RETRY_MS);
    }
  }

  #report(status, error = null) {
    Object.assign(this, { status, error });
    if (!this.#isClosed) this.#onStatus(this);
  }
}

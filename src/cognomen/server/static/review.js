// The review screen for one document: it runs commands against the session, and keeps the views and the store in step.
import { COMMANDS } from "./commands.js";
import { listen } from "./controls.js";
import { DisputesView } from "./disputes.js";
import { byId, counted, dialog, element, fill, find, quoted, setText, shortName } from "./dom.js";
import { openDownload } from "./download.js";
import { renderInspector } from "./inspector.js";
import { commandButtons } from "./keys.js";
import { banner, toast } from "./messages.js";
import { followScroll, renderPeople, renderRows } from "./people.js";
import { Search } from "./search.js";
import { SheetView } from "./sheet.js";
import { SheetSession } from "./sheet-session.js";
import { TextView } from "./text.js";
import { TextSession } from "./text-session.js";
import { sentence } from "./wording.js";

/** @import { Command } from "./commands.js" */
/** @import { Follower, Saver } from "./saver.js" */
/** @import { Store, Summary, Upload, View } from "./types.js" */

const MOST_COMMENT_LINES = 4;

export class Review {
  #store;
  #onReadAgain;
  #documents;
  #saver;
  #session;
  #view;
  #disputes;
  /** @type {Follower} */
  #follower;
  #closing = new AbortController();
  /** @type {Promise<unknown>} Commands run one after another, since some wait for the model. */
  #pending = Promise.resolve();
  #isHeld = false;
  #needsRender = false;

  constructor(
    /** @type {Store} */ store,
    /** @type {View} */ view,
    /** @type {Saver} */ saver,
    /** @type {(upload: Upload) => void} */ onReadAgain,
  ) {
    this.#onReadAgain = onReadAgain;
    this.upload = store.uploads.find(({ documents }) => documents.some(({ key }) => key === view.key));
    this.#store = store;
    this.#documents = store.uploads.flatMap((upload) => upload.documents);
    this.#saver = saver;
    const patches = saver.missingFrom(view);
    const session = view.table ? new SheetSession(view, view.table, patches) : new TextSession(view, patches);
    this.#session = session;
    session.onEdit = (patch) => saver.record(session.address, patch);
    session.show({ investigatorsOnly: !view.table && sessionStorage.getItem("investigatorsOnly") === "true" });
    session.begin();
    this.search = new Search(session);
    byId("workspace").classList.toggle("of-sheet", Boolean(view.table));
    this.#view =
      session instanceof SheetSession ? new SheetView(byId("sheet"), session) : new TextView(byId("text"), session);
    this.#disputes = new DisputesView(byId("disputes"), session);
    this.#follower = saver.follower = {
      key: view.key,
      revision: patches.length ? null : view.revision,
      disputes: () => session.disputes.length,
      adopt: (stored) => this.#enqueue(() => this.#adopt(stored)),
    };
    this.#showHeading(view);
    this.#listen();
    this.#render();
    saver.showStatus();
    this.focus();
  }

  /** Stop. What is not saved yet is in the outbox, and needs no waiting for. */
  async leave() {
    this.focus(); // which ends any typing in a field
    await this.#pending;
    this.#closing.abort();
    this.#view.close();
    this.#view.root.replaceChildren();
    this.#saver.follower = null;
    banner("conflict");
    banner("document");
    const counts = { doubts: this.#session.doubtCount, disputes: this.#openDisputes().length };
    Object.assign(this.#documents[this.#index()] ?? {}, counts);
  }

  /** Once earlier commands are done, run the first of these that applies, and say what it did. */
  run(/** @type {Command[]} */ commands, /** @type {unknown} */ argument = undefined) {
    const session = this.#session;
    if (commands[0]?.atOnce) return commands[0].run(session, this, argument);
    this.#enqueue(async () => {
      this.#view.followSelection();
      const command = commands.find(({ when }) => when(session, this));
      const { work } = session;
      const message = await command?.run(session, this, argument);
      const hasEdited = work !== session.work;
      if (typeof message === "string") toast(message, hasEdited ? { Undo: () => this.run([COMMANDS.undo]) } : {});
      else if (hasEdited || !byId("toast").querySelector("button")) toast();
    });
  }

  /** While the screen is held, it is not redrawn. */
  hold(/** @type {boolean} */ isHeld) {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.followSelection();
  }

  followSelection() {
    if (this.#isHeld) return;
    this.#pending = this.#pending.then(() => {
      const hasSelected = this.#view.followSelection();
      if (hasSelected || this.#needsRender) this.#render();
    });
  }

  get isOnline() {
    return !this.#saver.failure;
  }

  focus() {
    (this.#session.display.disputes ? byId("disputes") : this.#view.root).focus({ preventScroll: true });
  }

  /** The next document or, with a step of -1, the one before. */
  neighbour(/** @type {number} */ step) {
    return this.#documents[this.#index() + step];
  }

  /** The next other document with doubts or disagreements, going round to the first. */
  nextInDoubt() {
    const others = [...this.#documents.slice(this.#index() + 1), ...this.#documents.slice(0, this.#index())];
    return others.find(({ doubts, disputes }) => doubts !== 0 || disputes);
  }

  turnTo(/** @type {Summary | undefined} */ summary) {
    if (summary) location.hash = encodeURIComponent(summary.key);
  }

  download() {
    openDownload(this.#session, this.#saver, this.#store);
  }

  readAgain() {
    if (this.upload) this.#onReadAgain(this.upload);
  }

  help() {
    dialog("help-dialog").showModal();
  }

  #index() {
    return this.#documents.findIndex(({ key }) => key === this.#session.address.key);
  }

  #openDisputes() {
    return this.#session.disputes.filter((_, index) => !this.#session.work.choices[index]);
  }

  #enqueue(/** @type {() => unknown} */ step) {
    this.#pending = this.#pending
      .then(() => this.#closing.signal.aborted || step())
      .then(() => this.#render())
      .catch(reportError);
    return this.#pending;
  }

  #adopt(/** @type {View | Error} */ stored) {
    if (stored instanceof Error) {
      this.#follower.revision = null;
      return banner("document", [stored.message]);
    }
    if (stored.digest !== this.#session.address.digest) {
      this.#follower.revision = stored.revision;
      return banner("document", ["The server has another document at this address now."], {
        "Open it": () => location.reload(),
      });
    }
    const patches = this.#saver.missingFrom(stored);
    banner("document");
    this.#follower.revision = patches.length ? null : stored.revision;
    this.#session.adopt(stored, patches);
  }

  #showHeading(/** @type {View} */ { id, notices, list_notices, table }) {
    Object.assign(byId("title"), { textContent: shortName(id), title: id });
    document.title = `${shortName(id)} · cognomen`;
    byId("read-again").hidden = !this.upload?.has_original;
    byId("pager").hidden = this.#documents.length < 2;
    setText("position", `${this.#index() + 1} of ${this.#documents.length}`);
    setText("row-count", table ? counted(table.rows.length, "row") : "");
    const lines = [...notices, ...list_notices];
    fill(
      byId("notices"),
      ...lines.map((line, i) => element("li", { class: i < notices.length ? null : "of-list" }, sentence(line))),
    );
  }

  #listen() {
    const session = this.#session;
    const { signal } = this.#closing;
    const comment = find("comment", HTMLTextAreaElement);
    listen(this, signal);
    comment.addEventListener("input", () => session.change({ ...session.work, comment: comment.value }), { signal });
    if (session instanceof TextSession) {
      byId("people").addEventListener("scroll", () => followScroll(session), { signal });
      addEventListener("resize", () => renderRows(session), { signal });
    }
  }

  #render() {
    this.#needsRender = this.#isHeld;
    if (this.#isHeld || this.#closing.signal.aborted) return;
    const session = this.#session;
    const { display, work } = session;
    const comment = find("comment", HTMLTextAreaElement);
    if (comment.value !== work.comment) comment.value = work.comment;
    comment.rows = Math.min(work.comment.split("\n").length, MOST_COMMENT_LINES);
    for (const line of byId("notices").querySelectorAll(".of-list"))
      line.toggleAttribute("hidden", !session.isAboutMembers);
    byId("notice-bar").hidden = work.notices_read || !byId("notices").querySelector("li:not([hidden])");
    byId("tabs").hidden = !session.disputes.length;
    byId("disputes").hidden = byId("dispute-hint").hidden = !display.disputes;
    byId("workspace").hidden = display.disputes;
    setText("open-disputes", `${this.#openDisputes().length} open`);
    setText("row-order", display.textOrder ? "In the file’s order" : "Rows to check first");
    this.#showConflicts();
    if (display.disputes) this.#disputes.render();
    else renderInspector(session, { hasOtherDoubts: Boolean(this.nextInDoubt()) });
    const pressed = {
      "show-disputes": display.disputes,
      "show-names": !display.disputes,
      mask: display.masked,
      everyone: !display.investigatorsOnly,
      investigators: display.investigatorsOnly,
      reviewed: work.reviewed && !this.#openDisputes().length,
      uncertain: work.uncertain,
    };
    for (const [id, isPressed] of Object.entries(pressed)) byId(id).setAttribute("aria-pressed", String(isPressed));
    for (const { button, command } of commandButtons()) {
      button.disabled = !command.when(session, this) || Boolean(command.needsArgument && !button.dataset.argument);
    }
    if (display.disputes) return;
    this.#view.render();
    if (session instanceof TextSession) {
      sessionStorage.setItem("investigatorsOnly", String(display.investigatorsOnly));
      renderPeople(session);
    }
  }

  #showConflicts() {
    const { display, source } = this.#session;
    const conflicts = display.disputes ? [] : this.#openDisputes().filter(({ conflict }) => conflict);
    const lines = conflicts.map((conflict) => {
      const subject = conflict.group ? "The group’s name" : quoted(source.at(conflict));
      return `${subject} was changed in two places at once. Both changes are kept until you choose.`;
    });
    banner("conflict", lines, { Compare: () => this.run([COMMANDS.showDisputes]) });
  }
}

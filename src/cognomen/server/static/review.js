// The review screen for one document: it runs commands against the session, and keeps the views and the server in step.
import { documentPath, request } from "./api.js";
import { COMMANDS } from "./commands.js";
import { DisputesView } from "./disputes.js";
import { banner, byId, shortName, toast } from "./dom.js";
import { openDownload } from "./download.js";
import { renderInspector } from "./inspector.js";
import { keyOf } from "./keys.js";
import { Saver, takeDraft } from "./saver.js";
import { Session } from "./session.js";
import { followScroll, renderRows, renderTable } from "./table.js";
import { TextView } from "./text.js";

const STATUS = { saved: "Saved", saving: "Saving…", failing: "Not saved yet", refused: "Not saved" };

export class Review {
  #store;
  #session;
  #saver;
  #text;
  #disputes;
  #draftName;
  #listeners = new AbortController();
  /** Commands run one after another, since some wait for the model. */
  #pending = Promise.resolve();
  #isTouched = false;
  #found = -1;

  constructor(store, view) {
    this.#store = store;
    this.#draftName = `draft ${store.folder} ${view.key} ${view.text.length}`;
    const draft = takeDraft(this.#draftName);
    const session = (this.#session = new Session(view, draft?.state));
    if (sessionStorage.getItem("investigatorsOnly") === "true") COMMANDS.showInvestigators.run(session);
    this.#saver = new Saver(session, draft ?? view, () => this.#showStatus());
    session.onEdit = () => this.#saver.changed();
    session.onRespelt = () => this.#listeners.signal.aborted || renderRows(session);
    this.#text = new TextView(byId("text"), session);
    this.#disputes = new DisputesView(byId("disputes"), session);
    Object.assign(byId("title"), { textContent: shortName(view.id), title: view.id });
    document.title = `${shortName(view.id)} · cognomen`;
    byId("pager").hidden = store.documents.length < 2;
    byId("position").textContent = `${this.#index() + 1} of ${store.documents.length}`;
    byId("comment").value = session.marks.comment;
    byId("search").value = "";
    this.#listen();
    this.#render();
    this.#showStatus();
    byId("text").focus();
    if (draft) this.#saver.changed();
    if (!view.reviewed) this.#offerNearMisses();
  }

  /** Finish saving if the server answers, and stop. */
  async leave() {
    await this.#pending;
    await this.#saver.flush();
    this.#close();
    const { marks, work } = this.#session;
    const doubts = marks.reviewed ? 0 : work.names.filter((name) => this.#session.isDoubtful(name)).length;
    Object.assign(this.#store.documents[this.#index()] ?? {}, { doubts, disputes: this.#openDisputes() });
  }

  run(name, argument) {
    this.#enqueue(() => [COMMANDS[name], argument]);
  }

  /** The range selected in the text, which is then unselected. */
  takeSelection() {
    const selection = this.#text.selection();
    getSelection().removeAllRanges();
    return selection;
  }

  startSearch() {
    byId("search").focus();
    byId("search").select();
  }

  /** The next document that can be opened or, with a step of -1, the one before. */
  neighbour(step) {
    const { documents } = this.#store;
    const beyond = step > 0 ? documents.slice(this.#index() + 1) : documents.slice(0, this.#index()).reverse();
    return beyond.find(({ problem }) => !problem);
  }

  /** The next other document with doubts or disagreements, going round to the first. */
  nextInDoubt() {
    const { documents } = this.#store;
    const others = [...documents.slice(this.#index() + 1), ...documents.slice(0, this.#index())];
    return others.find(({ doubts, disputes }) => doubts || disputes);
  }

  turnTo({ key }) {
    location.hash = encodeURIComponent(key);
  }

  download() {
    openDownload(this.#session, this.#saver, this.#store);
  }

  help() {
    byId("help-dialog").showModal();
  }

  #index() {
    return this.#store.documents.findIndex(({ key }) => key === this.#session.key);
  }

  #openDisputes() {
    return this.#session.work.choices.filter((choice) => !choice).length;
  }

  #close() {
    if (!this.#listeners.signal.aborted) this.#saver.close(this.#draftName);
    this.#listeners.abort();
    this.#text.close();
  }

  #applies(command) {
    return command.when(this.#session, this) && !(command.edits && this.#saver.status === "refused");
  }

  /** `choose` names the command and its argument once those before it are done. */
  #enqueue(choose) {
    this.#isTouched = true;
    const step = async () => {
      const [command, argument] = choose();
      if (!command || !this.#applies(command)) return;
      const message = await command.run(this.#session, this, argument);
      if (message) toast(message);
      this.#render();
    };
    this.#pending = this.#pending.then(step).catch(reportError);
  }

  #listen() {
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal: this.#listeners.signal });
    on(document, "keydown", (event) => {
      const key = keyOf(event);
      const bound = Object.values(COMMANDS).filter((command) => command.keys?.includes(key));
      if (!bound.length || !byId("busy").hidden) return;
      event.preventDefault();
      this.#enqueue(() => [bound.find((command) => this.#applies(command)), /^\d$/.test(key) ? key - 1 : undefined]);
    });
    // A clicked button takes neither the selection nor the focus, so Enter still accepts afterwards.
    on(document, "mousedown", (event) => {
      if (!event.target.closest("[data-command]")) return;
      event.preventDefault();
      if (document.activeElement.matches("input, textarea")) document.activeElement.blur();
    });
    on(document, "click", ({ target }) => {
      const { command, argument, row, start } =
        target.closest("[data-command], [data-row], #text [data-start]")?.dataset ?? {};
      if (command) this.run(command, argument && Number(argument));
      else if (row) this.run("pickRow", Number(row));
      else if (start && getSelection().isCollapsed) this.run("pick", Number(start));
    });
    on(byId("people"), "scroll", () => followScroll(this.#session));
    on(byId("comment"), "input", ({ target }) => this.#session.mark({ comment: target.value }));
    on(byId("group"), "change", ({ target }) => this.run("rename", target.value.trim() || null));
    for (const id of ["search", "comment", "group"]) {
      on(byId(id), "keydown", (event) => {
        const { key, shiftKey, isComposing } = event;
        if (isComposing || !(key === "Escape" || (key === "Enter" && id !== "comment"))) return;
        event.preventDefault();
        byId("text").focus();
        if (id === "search" && key === "Enter") this.#search(byId("search").value, shiftKey);
      });
    }
    on(window, "resize", () => renderRows(this.#session));
    on(window, "pagehide", () => this.#close());
    on(window, "beforeunload", (event) => this.#saver.status === "failing" && event.preventDefault());
  }

  /** Select the next place, or the one before, where the text reads like `query`. */
  #search(query, backwards) {
    if (!query.trim()) return;
    const pattern = query
      .trim()
      .replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")
      .replace(/\s+/g, "\\s+");
    const matches = [...this.#session.text.matchAll(new RegExp(pattern, "giu"))];
    if (!matches.length) return toast(`“${query}” is not in the text.`);
    const match = backwards
      ? (matches.findLast(({ index }) => index < this.#found) ?? matches.at(-1))
      : (matches.find(({ index }) => index > this.#found) ?? matches[0]);
    this.#found = match.index;
    this.#text.select(match.index, match.index + match[0].length);
    toast(`Place ${matches.indexOf(match) + 1} of ${matches.length} is selected. A adds it as a name.`);
  }

  async #offerNearMisses() {
    const session = this.#session;
    try {
      session.suggest((await request("GET", `${documentPath(session.key)}/near-misses`)).names);
    } catch (error) {
      return toast(`Names that may have been missed cannot be shown. ${error.message}`);
    }
    if (this.#listeners.signal.aborted) return;
    if (!this.#isTouched && session.queue.length) session.select(session.queue[0]);
    this.#render();
  }

  #render({ follow = true } = {}) {
    const session = this.#session;
    const { current, display, marks } = session;
    sessionStorage.setItem("investigatorsOnly", display.investigatorsOnly);
    byId("tabs").hidden = !session.disputes.length;
    byId("disputes").hidden = byId("dispute-hint").hidden = !display.disputes;
    byId("workspace").hidden = display.disputes;
    byId("open-disputes").textContent = `${this.#openDisputes()} open`;
    if (display.disputes) {
      this.#disputes.render();
    } else {
      renderInspector(session, { hasOtherDoubts: Boolean(this.nextInDoubt()) });
      this.#text.render();
      renderTable(session, { follow });
    }
    const pressed = {
      "show-disputes": display.disputes,
      "show-names": !display.disputes,
      mask: display.masked,
      everyone: !display.investigatorsOnly,
      investigators: display.investigatorsOnly,
      member: Boolean(current?.investigator),
      reviewed: marks.reviewed,
      uncertain: marks.uncertain,
    };
    for (const [id, isPressed] of Object.entries(pressed)) byId(id).setAttribute("aria-pressed", isPressed);
    byId("comment").readOnly = this.#saver.status === "refused";
    for (const button of document.querySelectorAll("[data-command]")) {
      const command = COMMANDS[button.dataset.command];
      button.disabled = !this.#applies(command) || (command.needsArgument && !button.dataset.argument);
    }
  }

  #showStatus() {
    const { status, error } = this.#saver;
    const before = byId("save-status").dataset.state;
    byId("save-status").textContent = STATUS[status];
    byId("save-status").dataset.state = status;
    if (status === "refused") {
      const overwrite = () => this.#saver.overwrite().catch((failure) => toast(failure.message));
      const isStale = error.status === 409;
      banner(
        isStale
          ? "This document was changed in another tab or program, so your last change here was not saved."
          : error.message,
        {
          "Load the saved version": () => location.reload(),
          ...(isStale && { "Replace it with this one": overwrite }),
        },
      );
    } else {
      banner(
        status === "failing"
          ? `${error.message} Your changes wait in this browser, and are saved as soon as that works.`
          : null,
      );
    }
    if (status === "refused" || before === "refused") this.#render({ follow: false });
  }
}

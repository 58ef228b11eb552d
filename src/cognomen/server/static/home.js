// The first screen's list: each upload, and within one that has several, its documents.
import { request } from "./api.js";
import { badge, byId, counted, element, fill, input, muted, quoted, setText, shortName } from "./dom.js";
import { complain, toast } from "./messages.js";

/** @import { Child } from "./dom.js" */
/** @import { Intake, Navigator } from "./intake.js" */
/** @import { ReadingOptions, Summary, Upload } from "./types.js" */

const PAGE = 100;

export class Home {
  #navigator;
  #intake;
  #shown = PAGE;
  /** @type {Set<string>} The uploads whose documents are listed, by the key of their first. */
  #unfolded = new Set();

  constructor(/** @type {Navigator} */ navigator, /** @type {Intake} */ intake) {
    this.#navigator = navigator;
    this.#intake = intake;
    byId("document-filter").oninput = () => this.#list();
    byId("removed").ontoggle = () => this.#listRemoved().catch(complain);
    byId("more").onclick = () => {
      this.#shown += PAGE;
      this.#list();
    };
  }

  render() {
    const { uploads, folder, has_trash, max_mb: limit } = this.#navigator.store();
    const documents = uploads.flatMap((upload) => upload.documents);
    const reviewed = documents.filter((summary) => summary.reviewed).length;
    document.title = "cognomen";
    setText("store-folder", folder);
    setText("size-limit", `, up to ${limit} MB`);
    setText("store-summary", documents.length ? `${reviewed} of ${documents.length} reviewed` : "");
    byId("document-filter").hidden = documents.length < 2;
    if (documents.length < 2) input("document-filter").value = "";
    this.#list();
    byId("removed").hidden = !has_trash;
    this.#listRemoved().catch(complain);
  }

  /** The trash is read only while it is unfolded. */
  async #listRemoved() {
    if (!byId("removed").hasAttribute("open")) return;
    /** @type {{ticket: string, name: string, options: ReadingOptions, opening: string}[]} */
    const removals = await request("GET", "page/trash");
    const items = removals.map(({ ticket, name, options, opening }) => {
      const title = element(
        "div",
        {},
        element("strong", { dir: "auto" }, shortName(name)),
        muted(withColumns(opening, options)),
      );
      const attributes = {
        class: "quiet",
        "aria-label": `Restore ${shortName(name)}`,
        onclick: () => this.#restore(ticket),
      };
      return row(title, element("button", attributes, "Restore"));
    });
    fill(byId("removed-list"), ...items);
  }

  #restore(/** @type {string} */ ticket) {
    request("POST", `page/trash/${ticket}/restore`).then(() => this.#navigator.go(""), complain);
  }

  #list() {
    const { uploads, damaged } = this.#navigator.store();
    const query = input("document-filter").value.trim().toLowerCase();
    const matches = (/** @type {Summary} */ summary) =>
      `${summary.id} ${summary.opening} ${states(summary).map(([text]) => text)}`.toLowerCase().includes(query);
    const items = uploads.flatMap((upload) => {
      const matching = upload.documents.filter(matches);
      if (upload.documents.length === 1) return matching.map((summary) => () => this.#document(summary, upload));
      const isUnfolded = Boolean(query) || this.#unfolded.has(upload.documents[0].key);
      const within = isUnfolded ? matching.map((summary) => () => this.#document(summary, null)) : [];
      return matching.length ? [() => this.#upload(upload, isUnfolded), ...within] : [];
    });
    const all = [...damaged.map((each) => () => this.#damaged(each)), ...items];
    fill(byId("document-list"), ...all.slice(0, this.#shown).map((build) => build()));
    const advice = uploads.length ? "No document matches." : "Nothing here yet. Paste a text or add a file to begin.";
    setText("no-documents", all.length ? "" : advice);
    byId("more").hidden = all.length <= this.#shown;
  }

  /** `upload` is given if the document is the whole of it. */
  #document(/** @type {Summary} */ summary, /** @type {Upload | null} */ upload) {
    const name = shortName(summary.id);
    const item = row(
      link(summary.key, name, withColumns(summary.opening, summary.rows ? upload?.options : {})),
      ...states(summary).map(([text, tone]) => badge(text, tone)),
      size(summary.rows ? counted(summary.rows, "row") : counted(summary.names, "name")),
      upload && this.#readAgain(upload, name),
      this.#remover(name, [summary.key]),
    );
    item.classList.toggle("within", !upload);
    return item;
  }

  #upload(/** @type {Upload} */ upload, /** @type {boolean} */ isUnfolded) {
    const { documents } = upload;
    const [first] = documents;
    const name = shortName(upload.source ?? first.id);
    const sum = (/** @type {"doubts" | "list_doubts" | "notices" | "disputes"} */ key) =>
      documents.reduce((total, each) => total + (each[key] ?? 0), 0);
    const whole = {
      rows: 0,
      doubts: sum("doubts"),
      list_doubts: sum("list_doubts"),
      notices: sum("notices"),
      disputes: sum("disputes"),
      uncertain: documents.some((each) => each.uncertain),
      reviewed: documents.every((each) => each.reviewed),
    };
    const onclick = () => {
      if (!this.#unfolded.delete(first.key)) this.#unfolded.add(first.key);
      this.#list();
    };
    return row(
      link(first.key, name, first.opening),
      ...states(whole).map(([text, tone]) => badge(text, tone)),
      element(
        "button",
        { class: "quiet fold", "aria-expanded": isUnfolded, onclick },
        counted(documents.length, "document"),
      ),
      this.#readAgain(upload, name),
      this.#remover(
        name,
        documents.map(({ key }) => key),
      ),
    );
  }

  #damaged(/** @type {{key: string, problem: string}} */ { key, problem }) {
    const title = element("div", {}, element("strong", {}, key), muted(problem));
    return row(title, badge("Damaged", "bad"), this.#remover(key, [key]));
  }

  #readAgain(/** @type {Upload} */ upload, /** @type {string} */ name) {
    const attributes = {
      class: "quiet",
      "aria-label": `Read ${name} again`,
      onclick: () => this.#intake.readAgain(upload),
    };
    return upload.has_original && element("button", attributes, "Read again");
  }

  #remover(/** @type {string} */ name, /** @type {string[]} */ keys) {
    const remove = async () => {
      const ticket = await request("POST", "page/trash", { keys });
      await this.#navigator.go("");
      toast(`Moved ${quoted(name)} to “Removed”, below the list.`, { Undo: () => this.#restore(ticket) });
    };
    const onclick = () => remove().catch(complain);
    return element("button", { class: "quiet", "aria-label": `Remove ${name}`, onclick }, "Remove");
  }
}

const row = (/** @type {HTMLElement} */ title, /** @type {Child[]} */ ...rest) =>
  element("li", {}, title, element("div", { class: "facts" }, ...rest));
const withColumns = (/** @type {string} */ opening, /** @type {ReadingOptions} */ { column } = {}) =>
  column ? `${[column].flat().join(", ")}: ${opening}` : opening;
const size = (/** @type {string} */ text) => element("span", { class: "size muted" }, text);
const link = (/** @type {string} */ key, /** @type {string} */ name, /** @type {string} */ opening) =>
  element("a", { href: `#${encodeURIComponent(key)}` }, element("strong", { dir: "auto" }, name), muted(opening));

/** @returns {[text: string, tone: string][]} */
function states(/** @type {Omit<Summary, "key" | "id" | "opening" | "names">} */ summary) {
  const { rows, disputes, doubts, list_doubts, notices, uncertain, reviewed } = summary;
  const ofList = list_doubts && list_doubts !== doubts ? `, ${list_doubts} in the list` : "";
  const warnings = [
    disputes > 0 && counted(disputes, "disagreement"),
    notices > 0 && counted(notices, "warning"),
    !!doubts && (rows ? `${counted(doubts, "row")} to check` : counted(doubts, "doubt") + ofList),
    uncertain && "Uncertain",
  ].filter((text) => text !== false);
  /** @type {[string, string][]} */
  const warned = warnings.map((text) => [text, "warn"]);
  return [...warned, reviewed ? ["✓ Reviewed", "good"] : ["To review", ""]];
}

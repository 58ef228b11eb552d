// Adding text and files to the store, and reading a file again.
import { documentPath, request } from "./api.js";
import { byId, counted, find, input, quoted, shortName } from "./dom.js";
import { banner, complain, messageOf, toast, whileBusy } from "./messages.js";
import { askHowToRead, optionsIn } from "./reading.js";
import { sentence } from "./wording.js";

/** @import { ReadingOptions, Store, Upload } from "./types.js" */

/** @typedef {Record<"new" | "present" | "kept", number>} Counts */
/** @typedef {Counts & {key: string, errors: string[], remarks: string[], ticket: string | null}} Outcome */

/**
 * @typedef {object} Navigator
 * @property {() => Store} store
 * @property {(key: string) => Promise<unknown>} go Shows a document, or the first screen for "", with the store read anew.
 */

const MEGABYTE = 1e6;

export class Intake {
  #navigator;
  /** @type {Promise<unknown>} Files are added one after another. */
  #pending = Promise.resolve();

  constructor(/** @type {Navigator} */ navigator) {
    this.#navigator = navigator;
    byId("intake").onsubmit = (event) => {
      event.preventDefault();
      this.#enqueue(() => this.#addText());
    };
    byId("pasted").onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) find("intake", HTMLFormElement).requestSubmit();
    };
    byId("choose").onclick = () => byId("files").click();
    byId("files").onchange = () => {
      const files = [...(input("files").files ?? [])];
      input("files").value = "";
      this.#enqueue(() => this.#addFiles(files));
    };
    this.#acceptDrops();
  }

  /** Ask how to read an upload's file, and put that reading in the upload's place. */
  readAgain(/** @type {Upload} */ { documents: [first], source, options }) {
    const name = shortName(source ?? first.id);
    this.#enqueue(async () => {
      const reshape = (/** @type {ReadingOptions} */ how) => request("POST", `${documentPath(first.key)}/shape`, how);
      const header = options.column ? options.header !== false : undefined;
      const shape = await whileBusy(`Opening ${name}…`, () => reshape({ encoding: options.encoding, header }));
      const chosen = await askHowToRead(`Read ${quoted(name)} again`, options, shape, reshape);
      if (!chosen) return;
      /** @type {Outcome} */
      const outcome = await whileBusy(`Finding names in ${name}…`, () =>
        request("POST", `${documentPath(first.key)}/reading`, chosen),
      );
      await this.#finish([outcome], [], []);
      const undo = () => this.#enqueue(() => this.#restore(outcome));
      toast(`Read ${quoted(name)} again.${keptIn(outcome.kept)}`, { Undo: undo });
    });
  }

  #enqueue(/** @type {() => Promise<unknown>} */ work) {
    this.#pending = this.#pending
      .then(() => banner("problem"))
      .then(work)
      .catch(complain);
  }

  async #restore(/** @type {Outcome} */ { key, ticket, new: added }) {
    const upload = this.#navigator.store().uploads.find(({ documents }) => documents.some((each) => each.key === key));
    if (added) await request("POST", "page/trash", { keys: upload?.documents.map((each) => each.key) });
    await request("POST", `page/trash/${ticket}/restore`);
    await this.#navigator.go("");
  }

  async #addText() {
    const pasted = find("pasted", HTMLTextAreaElement);
    const body = { text: pasted.value, order: optionsIn("intake").order };
    const outcome = await whileBusy("Finding names…", () => request("POST", "page/texts", body));
    pasted.value = "";
    await this.#finish([outcome], [], []);
  }

  async #addFiles(/** @type {File[]} */ files) {
    const outcomes = [];
    const errors = [];
    const failed = [];
    for (const file of files) {
      try {
        const outcome = await this.#add(file);
        if (outcome) outcomes.push(outcome);
      } catch (error) {
        errors.push(messageOf(error));
        failed.push(file);
      }
    }
    await this.#finish(outcomes, errors, failed);
  }

  /**
   * Add a file, after asking for the column if it is a spreadsheet. Resolve to null if the user cancels that.
   * @returns {Promise<Outcome | null>}
   */
  async #add(/** @type {File} */ file) {
    const limit = this.#navigator.store().max_mb;
    if (file.size > limit * MEGABYTE) {
      throw new Error(`${file.name}: larger than the limit of ${limit} MB; split it, or raise --max-file-mb`);
    }
    const isReadable = await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => false);
    if (!isReadable)
      throw new Error(`${file.name}: a folder, or a file that cannot be read; choose the files themselves`);
    const post = (/** @type {ReadingOptions & {as_text?: boolean}} */ options) => {
      const form = new FormData();
      for (const [name, values] of Object.entries(options)) {
        for (const value of [values ?? []].flat()) form.append(name, String(value));
      }
      form.set("file", file);
      return request("POST", "page/files", form);
    };
    const answer = await whileBusy(`Reading ${file.name}…`, () => post(optionsIn("intake")));
    if (!answer.columns) return answer;
    const question = `Which columns of ${quoted(file.name)} have the names?`;
    const chosen = await askHowToRead(question, optionsIn("intake"), answer, post);
    return chosen && whileBusy(`Reading ${file.name}…`, () => post({ ...chosen, as_text: !chosen.column?.length }));
  }

  /** Open the first new document or, if anything failed, show the list, and say why. */
  async #finish(/** @type {Outcome[]} */ outcomes, /** @type {string[]} */ failures, /** @type {File[]} */ failed) {
    // The document that opens says itself what could not be read of its file.
    const unopened = outcomes.length === 1 && outcomes[0].new && !failures.length ? [] : outcomes;
    const errors = [...failures, ...unopened.flatMap((outcome) => outcome.errors)];
    if (outcomes.length) await this.#navigator.go(errors.length ? "" : outcomes[0].key);
    const retry = { "Try again": () => this.#enqueue(() => this.#addFiles(failed)) };
    if (errors.length) banner("problem", errors, { ...(failed.length && retry), Close() {} });
    banner("notice", outcomes.flatMap((outcome) => outcome.remarks).map(sentence), { Close() {} });
    const sum = (/** @type {keyof Counts} */ key) => outcomes.reduce((total, outcome) => total + outcome[key], 0);
    if (sum("present") && !sum("new"))
      toast("This was in the store already, with any corrections. The list can read it again.");
    else if (sum("present"))
      toast(`Added ${sum("new")}; ${sum("present")} were in the store already, with any corrections.`);
    else if (sum("kept")) toast(`You have worked on this before.${keptIn(sum("kept"))}`);
    else if (outcomes.length > 1) toast(`Added ${counted(outcomes.length, "file")}.`);
  }

  #acceptDrops() {
    const carriesFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
    addEventListener("dragover", (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      byId("dropping").hidden = false;
    });
    addEventListener("dragleave", (event) => {
      byId("dropping").hidden ||= !event.relatedTarget;
    });
    addEventListener("drop", (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      byId("dropping").hidden = true;
      const files = [...(event.dataTransfer?.files ?? [])];
      this.#enqueue(() => this.#addFiles(files));
    });
  }
}

const keptIn = (/** @type {number} */ count) =>
  count ? ` Kept your corrections of ${counted(count, "unchanged cell or text", "unchanged cells or texts")}.` : "";

// The first screen: adding text and files, and the list of documents.
import { documentPath, request, send } from "./api.js";
import { ask, badge, banner, byId, counted, element, shortName, toast, whileBusy } from "./dom.js";

const PAGE = 100;
const MOST_PROBLEMS = 10;
const MEGABYTE = 1e6;

export class Home {
  #store;
  #shown = PAGE;
  #go;

  /** `go(key)` shows a document, and `go("")` this screen, with the store read anew. */
  constructor(go) {
    this.#go = go;
    byId("intake").onsubmit = (event) => {
      event.preventDefault();
      this.#addText();
    };
    byId("pasted").onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) byId("intake").requestSubmit();
    };
    byId("choose").onclick = () => byId("files").click();
    byId("files").onchange = ({ target }) => this.#addFiles([...target.files]).then(() => (target.value = ""));
    byId("document-filter").oninput = () => this.#list();
    byId("more").onclick = () => {
      this.#shown += PAGE;
      this.#list();
    };
    this.#acceptDrops();
  }

  update(store) {
    this.#store = store;
  }

  render() {
    const { documents, folder, max_mb: limit } = this.#store;
    document.title = "cognomen";
    byId("store-folder").textContent = folder;
    byId("size-limit").textContent = `, up to ${limit} MB`;
    const reviewed = documents.filter((entry) => entry.reviewed).length;
    byId("store-summary").textContent = documents.length ? `${reviewed} of ${documents.length} reviewed` : "";
    byId("document-filter").hidden = documents.length < 2;
    this.#list();
  }

  #list() {
    const query = byId("document-filter").value.trim().toLowerCase();
    const { documents } = this.#store;
    const matching = documents.filter((entry) =>
      `${entry.id} ${entry.opening ?? ""} ${states(entry).map(([text]) => text)}`.toLowerCase().includes(query),
    );
    byId("document-list").replaceChildren(...matching.slice(0, this.#shown).map((entry) => this.#item(entry)));
    byId("no-documents").textContent = matching.length
      ? ""
      : documents.length
        ? "No document matches."
        : "Nothing here yet. Paste a text or add a file to begin.";
    byId("more").hidden = matching.length <= this.#shown;
  }

  #item(entry) {
    const name = shortName(entry.id);
    const lines = [element("strong", {}, name), element("span", { class: "muted" }, entry.problem ?? entry.opening)];
    return element(
      "li",
      {},
      entry.problem
        ? element("div", {}, ...lines)
        : element("a", { href: `#${encodeURIComponent(entry.key)}` }, ...lines),
      ...states(entry).map((state) => badge(...state)),
      !entry.problem && element("span", { class: "size muted" }, counted(entry.names, "name")),
      element(
        "button",
        { class: "quiet", "aria-label": `Remove ${name}`, onclick: () => this.#remove(entry) },
        "Remove",
      ),
    );
  }

  async #remove({ id, key }) {
    byId("remove-heading").textContent = `Remove “${shortName(id)}”?`;
    if (!(await ask(byId("remove-dialog")))) return;
    await send("DELETE", documentPath(key)).then(
      () => this.#go(""),
      (error) => banner(error.message),
    );
  }

  async #addText() {
    try {
      const outcome = await whileBusy("Finding names…", () =>
        request("POST", "page/texts", { text: byId("pasted").value }),
      );
      byId("pasted").value = "";
      this.#finish([outcome], []);
    } catch (error) {
      this.#finish([], [{ error }]);
    }
  }

  async #addFiles(files) {
    const [outcomes, failures] = [[], []];
    for (const file of files) {
      try {
        outcomes.push(await whileBusy(`Finding names in ${file.name}…`, () => this.#upload(file)));
      } catch (error) {
        failures.push({ error, file });
      }
    }
    if (files.length) this.#finish(outcomes, failures);
  }

  async #upload(file) {
    const limit = this.#store.max_mb;
    if (file.size > limit * MEGABYTE)
      throw new Error(`${file.name}: larger than the limit of ${limit} MB; split it, or raise --max-file-mb`);
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error(`${file.name}: a folder, or a file that cannot be read; choose the files themselves`);
      });
    const form = new FormData();
    form.set("file", file);
    for (const field of ["column", "encoding"]) form.set(field, byId(field).value.trim());
    return request("POST", "page/files", form);
  }

  /** Open the first new document or, if anything failed, stay here and say why. */
  #finish(outcomes, failures) {
    const files = failures.map(({ file }) => file).filter(Boolean);
    const retry = element("button", { type: "button", onclick: () => this.#addFiles(files) }, "Try again");
    const problems = [
      ...failures.map(({ error }) => error.message),
      ...outcomes.flatMap((outcome) => outcome.problems),
    ];
    const lines = problems.slice(0, MOST_PROBLEMS).map(forPage);
    if (problems.length > MOST_PROBLEMS) lines.push(`… and ${problems.length - MOST_PROBLEMS} more.`);
    byId("intake-problems").replaceChildren(
      ...lines.map((line) => element("p", {}, line)),
      ...(files.length ? [retry] : []),
    );
    byId("intake-problems").hidden = !problems.length;
    const [added, documents] = ["added", "documents"].map((field) =>
      outcomes.reduce((sum, outcome) => sum + outcome[field], 0),
    );
    if (added < documents)
      toast(
        `${counted(documents - added, "document was", "documents were")} in the store already, with any corrections.`,
      );
    else if (added > 1) toast(`Added ${counted(added, "document")}.`);
    this.#go(problems.length ? "" : outcomes[0].key);
  }

  #acceptDrops() {
    const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
    addEventListener("dragover", (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      byId("dropping").hidden = false;
    });
    addEventListener("dragleave", (event) => (byId("dropping").hidden ||= !event.relatedTarget));
    addEventListener("drop", (event) => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      byId("dropping").hidden = true;
      this.#addFiles([...event.dataTransfer.files]);
    });
  }
}

/** The readers' messages name options of the command line, two of which are fields here. */
const forPage = (message) => message.replace("--column", "“Spreadsheet column”").replace("--encoding", "“Encoding”");

function states({ problem, disputes, doubts, uncertain, reviewed }) {
  if (problem) return [["Damaged", "bad"]];
  return [
    disputes > 0 && [counted(disputes, "disagreement"), "warn"],
    doubts > 0 && [counted(doubts, "doubt"), "warn"],
    uncertain && ["Uncertain", "warn"],
    reviewed ? ["✓ Reviewed", "good"] : ["To review"],
  ].filter(Boolean);
}

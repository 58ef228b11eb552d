// The dialog that downloads the corrected names.
import { documentPath, request, send } from "./api.js";
import { byId, counted, dialog, element, fill, find, input, radio, setText, shortName } from "./dom.js";
import { banner, messageOf } from "./messages.js";
import { TextSession } from "./text-session.js";

/** @import { Saver } from "./saver.js" */
/** @import { Session } from "./session.js" */
/** @import { Store } from "./types.js" */

/** @type {Record<string, string>} */
const TITLES = {
  table: "Plain table",
  jsonl: "JSON Lines",
  csv: "CSV",
  xlsx: "Excel",
  medline: "MEDLINE",
  pubmed: "PubMed XML",
  "pubmed-deposit": "PubMed deposit",
  jats: "JATS",
  csl: "CSL JSON",
  bibtex: "BibTeX",
  html: "Coloured text",
};
const MERGE = "merge";
const SAVING_MS = 15_000;
const KEEP_MS = 60_000;

const form = () => find("download-form", HTMLFormElement);
const chosen = (/** @type {string} */ name) => String(new FormData(form()).get(name));

export function openDownload(/** @type {Session} */ session, /** @type {Saver} */ saver, /** @type {Store} */ store) {
  const path = `${documentPath(session.address.key)}/export`;
  const isText = session instanceof TextSession;
  offerFormats(store.formats);
  offerScopes(session, store);
  byId("who").hidden = !isText;
  input(session.display.investigatorsOnly ? "only-investigators" : "all-names").checked = true;
  input("into").value = "";
  let asked = 0;
  const describe = async () => {
    const [number, query] = [
      ++asked,
      new URLSearchParams({ scope: chosen("scope"), investigators: chosen("investigators") }),
    ];
    try {
      await saved(saver);
      const counts = await request("GET", `${path}?${query}`);
      if (number === asked) showCounts(counts, isText);
    } catch (error) {
      showProblem(error);
    }
  };
  form().onchange = ({ target }) => {
    showProblem(null);
    showOptions(isText);
    if (target === input("only-investigators")) find("scope", HTMLSelectElement).value = "document";
    if (target instanceof HTMLElement && target.matches("[name=scope], [name=investigators]")) describe();
  };
  form().onsubmit = (event) => {
    event.preventDefault();
    if (form().ariaBusy !== "true") submit(path, saver);
  };
  setText("download-summary", "");
  showWarnings([], "Counting…");
  showProblem(null);
  showOptions(isText);
  dialog("download-dialog").showModal();
  describe();
}

function offerFormats(/** @type {Store["formats"]} */ formats) {
  const last = localStorage.getItem("format") ?? "csv";
  /** @type {(value: string, title: string, extension: string) => HTMLElement} */
  const choice = (value, title, extension) =>
    element("label", { id: `format-${value}` }, radio("format", value, last), title, element("code", {}, extension));
  const choices = Object.entries(formats).map(([value, extension]) => choice(value, TITLES[value] ?? value, extension));
  fill(byId("formats"), ...choices, choice(MERGE, "Merge into my XML", ""));
}

/** One study's investigators never come with another's unless that is asked for. */
function offerScopes(/** @type {Session} */ { address, display }, /** @type {Store} */ { uploads }) {
  const upload = uploads.find(({ documents }) => documents.some(({ key }) => key === address.key));
  const siblings = upload?.documents.length ?? 1;
  const all = uploads.reduce((sum, { documents }) => sum + documents.length, 0);
  const option = (/** @type {string} */ value, /** @type {string} */ label, isDefault = false) =>
    element("option", { value, selected: isDefault ? "" : null }, label);
  const file = `All ${counted(siblings, "document")} from ${shortName(upload?.source ?? "its file")}`;
  fill(
    byId("scope"),
    option("document", "This document"),
    siblings > 1 && option("upload", file, !display.investigatorsOnly),
    all > siblings && option("store", `All ${counted(all, "document")} in the store`),
  );
}

/** Offer only the options that mean something for who is downloaded, and in which format. */
function showOptions(/** @type {boolean} */ isText) {
  const investigators = chosen("investigators") === "true";
  const label = byId(`format-${MERGE}`);
  const merging = /** @type {HTMLInputElement} */ (label.firstChild);
  merging.disabled = !investigators;
  merging.checked &&= investigators;
  label.title = investigators ? "" : "Only investigators are merged into a record";
  const format = chosen("format");
  const applies = {
    into: merging.checked,
    unique: investigators,
    bom: format === "csv",
    join: !isText && ["csv", "xlsx"].includes(format),
  };
  for (const [id, isOffered] of Object.entries(applies)) {
    input(id).disabled = !isOffered;
    input(id).closest("label")?.classList.toggle("unavailable", !isOffered);
  }
}

function showCounts(
  /** @type {Record<"names" | "repeats" | "doubts" | "disputes", number>} */ { names, repeats, doubts, disputes },
  /** @type {boolean} */ isText,
) {
  const who = chosen("investigators") === "true" ? "investigator" : "name";
  const again = repeats ? `, of which ${counted(repeats, "is a repeat", "are repeats")}` : "";
  setText("download-summary", `${counted(names, who)}${again}, with your corrections.`);
  const open = isText
    ? counted(doubts, "doubt is", "doubts are")
    : counted(doubts, "row to check is", "rows to check are");
  const warnings = [
    !names && `The list is empty: there are no ${who}s to download.`,
    doubts && `${open} still open.`,
    disputes && `${counted(disputes, "disagreement is", "disagreements are")} still open; those names may be missing.`,
  ];
  showWarnings(
    warnings.filter((warning) => typeof warning === "string"),
    "Nothing is left open.",
  );
}

/** There is always one line, so that the buttons below stay where they are when the counts arrive. */
function showWarnings(/** @type {string[]} */ warnings, /** @type {string} */ otherwise) {
  const line = warnings.length ? element("li", {}, warnings.join(" ")) : element("li", { class: "calm" }, otherwise);
  fill(byId("download-warnings"), line);
}

function showProblem(/** @type {unknown} */ error) {
  Object.assign(byId("download-problem"), { textContent: error ? messageOf(error) : "", hidden: !error });
}

async function saved(/** @type {Saver} */ saver) {
  const failure = await saver.flush(SAVING_MS);
  if (failure) throw new Error(`Your corrections are not saved, so the file would lack them. ${failure}`);
}

async function submit(/** @type {string} */ path, /** @type {Saver} */ saver) {
  const fields = new FormData(form());
  const format = chosen("format");
  if (format === MERGE) fields.delete("format");
  form().ariaBusy = "true";
  try {
    await saved(saver);
    const response = await send("POST", path, fields);
    const name = decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "");
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    localStorage.setItem("format", format);
    dialog("download-dialog").close();
    /** @type {{source: string | null, place: string | null, cause: string}[]} */
    const notices = JSON.parse(response.headers.get("Cognomen-Notices") ?? "[]");
    const lines = notices.map(({ source, place, cause }) => [source, place, cause].filter(Boolean).join(": "));
    banner("notice", lines, { Close() {} });
  } catch (error) {
    showProblem(error);
  } finally {
    form().ariaBusy = "false";
  }
}

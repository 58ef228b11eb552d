// The dialog that downloads the corrected names.
import { documentPath, request, send } from "./api.js";
import { byId, counted, dialog, element, fill, find, input, quoted, radio, setText, shortName } from "./dom.js";
import { banner, messageOf } from "./messages.js";
import { TextSession } from "./text-session.js";
import { sentence } from "./wording.js";

/** @import { Saver } from "./saver.js" */
/** @import { Session } from "./session.js" */
/** @import { Store } from "./types.js" */

/**
 * @typedef {Record<"names" | "repeats" | "described" | "doubts" | "rows" | "disputes", number> & {
 *   notices: string[], groups: string[], merge: {groups: string[], remarks: string[]} | null
 * }} Preview What a download would hold. `described` counts the names with an affiliation or a role.
 */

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
  ris: "RIS",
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
  fill(byId("group-choices"));
  let hasChosenDetails = false;
  let previewing = Promise.resolve();
  const preview = async () => {
    await saved(saver);
    /** @type {Preview} */
    const answer = await request("POST", `${path}/preview`, fields());
    if (!hasChosenDetails) input("affiliations").checked = answer.described > 0;
    if (offerGroups(answer)) return preview();
    showPreview(answer);
  };
  const update = () => {
    showOptions(isText);
    showWarnings([], "Counting…");
    previewing = previewing.then(preview).catch(showProblem);
  };
  form().onchange = ({ target }) => {
    showProblem(null);
    hasChosenDetails ||= target === input("affiliations");
    if (target === input("only-investigators")) find("scope", HTMLSelectElement).value = "document";
    const isAboutNames = target instanceof HTMLElement && target.matches("[name=scope], [name=investigators]");
    if (isAboutNames || chosen("format") === MERGE || byId("merge-remarks").firstChild) update();
    else showOptions(isText);
  };
  form().onsubmit = (event) => {
    event.preventDefault();
    if (form().ariaBusy !== "true") submit(path, saver, previewing);
  };
  setText("download-summary", "");
  fill(byId("merge-remarks"));
  showProblem(null);
  dialog("download-dialog").showModal();
  update();
}

/** The form as the server takes it. */
function fields() {
  const sent = new FormData(form());
  if (chosen("format") !== MERGE) return sent;
  sent.delete("format");
  if (!input("into").value) for (const name of ["into", "replace"]) sent.delete(name);
  const choices = [...byId("group-choices").querySelectorAll("select")];
  sent.set("groups", JSON.stringify(Object.fromEntries(choices.map(({ dataset, value }) => [dataset.group, value]))));
  return sent;
}

/** Let each group go to one of the XML's own group authors. Return whether the choices are new. */
function offerGroups(/** @type {Preview} */ { groups, merge }) {
  const theirs = merge?.groups ?? [];
  const ours = theirs.length ? groups : [];
  const choices = ours.map((group) => {
    const likely = theirs.includes(group) || ours.length > 1 || theirs.length > 1 ? group : theirs[0];
    const options = [...new Set([...theirs, group])].map((value) => {
      const title = theirs.includes(value) ? value : `${value || "No name"} (not in your XML)`;
      return element("option", { value, selected: value === likely ? "" : null }, title);
    });
    const question = `Members of ${group ? quoted(group) : "the group"} go to`;
    return element("label", { class: "record" }, question, element("select", { "data-group": group }, ...options));
  });
  if (byId("group-choices").textContent === choices.map((label) => label.textContent).join("")) return false;
  fill(byId("group-choices"), ...choices);
  return choices.length > 0;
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
    replace: merging.checked,
    unique: investigators,
    bom: format === "csv",
    join: !isText && ["csv", "xlsx"].includes(format),
  };
  for (const [id, isOffered] of Object.entries(applies)) {
    input(id).disabled = !isOffered;
    input(id).closest("label")?.classList.toggle("unavailable", !isOffered);
  }
}

function showPreview(/** @type {Preview} */ { names, repeats, doubts, rows, disputes, notices, merge }) {
  const who = chosen("investigators") === "true" ? "investigator" : "name";
  const again = repeats ? `, of which ${counted(repeats, "is a repeat", "are repeats")}` : "";
  setText("download-summary", `${counted(names, who)}${again}, with your corrections.`);
  const open = [
    !names && `The list is empty: there are no ${who}s to download.`,
    doubts && `${counted(doubts, "doubt is", "doubts are")} still open.`,
    rows && `${counted(rows, "row to check is", "rows to check are")} still open.`,
    disputes && `${counted(disputes, "disagreement is", "disagreements are")} still open; those names may be missing.`,
  ];
  const warnings = [open.filter(Boolean).join(" "), ...notices.map(sentence)];
  showWarnings(warnings.filter(Boolean), "Nothing is left open.");
  const remarks = merge?.remarks.map((remark, index) => (index ? remark : `a trial of the merge: ${remark}`)) ?? [];
  fill(byId("merge-remarks"), ...remarks.map((remark) => element("li", {}, sentence(remark))));
}

/** There is always one line, so that the buttons below stay where they are when the counts arrive. */
function showWarnings(/** @type {string[]} */ warnings, /** @type {string} */ otherwise) {
  const lines = warnings.map((warning) => element("li", {}, warning));
  fill(byId("download-warnings"), ...lines, !lines.length && element("li", { class: "calm" }, otherwise));
}

function showProblem(/** @type {unknown} */ error) {
  Object.assign(byId("download-problem"), { textContent: error ? messageOf(error) : "", hidden: !error });
}

async function saved(/** @type {Saver} */ saver) {
  const failure = await saver.flush(SAVING_MS);
  if (failure) throw new Error(`Your corrections are not saved, so the file would lack them. ${failure}`);
}

/** The preview is waited for, since it may still tick an option or choose a group. */
async function submit(/** @type {string} */ path, /** @type {Saver} */ saver, /** @type {Promise<void>} */ preview) {
  const format = chosen("format");
  form().ariaBusy = "true";
  try {
    await preview;
    await saved(saver);
    const response = await send("POST", path, fields());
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

// The dialog that downloads the corrected names.
import { documentPath, send } from "./api.js";
import { byId, counted, element, shortName } from "./dom.js";
import { mentionCount } from "./table.js";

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

export function openDownload(session, saver, store) {
  const chosen = localStorage.getItem("format") ?? "csv";
  byId("formats").replaceChildren(
    ...Object.entries(store.formats).map(([value, extension]) => {
      const mark = value === chosen ? "" : null;
      const radio = element("input", {
        type: "radio",
        name: "format",
        value,
        required: "",
        checked: mark,
        autofocus: mark,
      });
      return element("label", {}, radio, TITLES[value] ?? value, element("code", {}, extension));
    }),
  );
  const source = store.documents.find(({ key }) => key === session.key)?.source;
  const siblings = store.documents.filter((other) => source && other.source === source).length;
  const scopes = [
    siblings > 1 && ["source", `All ${counted(siblings, "document")} from ${shortName(source)}`],
    ["document", "This document"],
    store.documents.length > Math.max(siblings, 1) && [
      "store",
      `All ${counted(store.documents.length, "document")} in the store`,
    ],
  ];
  byId("scope").replaceChildren(...scopes.filter(Boolean).map(([value, label]) => element("option", { value }, label)));
  const who = session.display.investigatorsOnly ? "Investigators only" : "Everyone";
  byId("download-summary").textContent =
    `${who}, with your corrections: ${counted(mentionCount(session), "name")} in this document.`;
  byId("download-problem").hidden = true;
  const form = byId("download-form");
  form.onchange = () => (byId("bom").disabled = new FormData(form).get("format") !== "csv");
  form.onchange();
  form.onsubmit = (event) => {
    event.preventDefault();
    submit(session, saver, new URLSearchParams(new FormData(form)));
  };
  byId("download-dialog").showModal();
}

async function submit(session, saver, query) {
  byId("download-now").disabled = true;
  try {
    if (!(await saver.flush()))
      throw new Error(`Your corrections are not saved, so the file would lack them. ${saver.error.message}`);
    query.set("investigators", session.display.investigatorsOnly);
    const response = await send("GET", `${documentPath(session.key)}/export?${query}`);
    const name = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    localStorage.setItem("format", query.get("format"));
    byId("download-dialog").close();
  } catch (error) {
    Object.assign(byId("download-problem"), { textContent: error.message, hidden: false });
  } finally {
    byId("download-now").disabled = false;
  }
}

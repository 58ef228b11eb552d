// Asking how a file is to be read: by which columns, with or without a header, in which order and encoding.
import { ask, badge, byId, dialog, element, fill, find, input, muted, quoted, setText } from "./dom.js";
import { messageOf } from "./messages.js";

/** @import { ReadingOptions } from "./types.js" */

/** @typedef {{title: string, samples: string[], has_names: boolean}} Column */
/** @typedef {{columns: Column[], header: boolean, likely: string | null}} Shape A spreadsheet, as the model sees it. */

/** The fields of a form that are filled in. */
export function optionsIn(/** @type {string} */ formId) {
  const fields = [...new FormData(find(formId, HTMLFormElement))].map(([name, value]) => [name, String(value)]);
  return /** @type {ReadingOptions} */ (Object.fromEntries(fields.filter(([, value]) => value)));
}

const ticked = () => [...byId("columns").querySelectorAll("input")].filter((box) => box.checked);

/**
 * Resolve to the options that the user chooses, or to null. A spreadsheet without a `column` is wanted as a text.
 * @param {string} heading
 * @param {ReadingOptions} options Those to begin with.
 * @param {Shape | null} shape Null for a file that is no spreadsheet.
 * @param {(options: ReadingOptions) => Promise<Shape | null>} reshape Asks the server for the shape with other options.
 * @returns {Promise<ReadingOptions | null>}
 */
export async function askHowToRead(heading, options, shape, reshape) {
  setText("reading-heading", heading);
  find("reading-order", HTMLSelectElement).value = options.order ?? "";
  input("separator").value = options.separator ?? "";
  input("reading-encoding").value = options.encoding ?? "";
  for (const node of dialog("reading-dialog").querySelectorAll(".of-sheets")) node.toggleAttribute("hidden", !shape);
  const form = find("reading-form", HTMLFormElement);
  const show = (/** @type {Shape | null} */ shown, /** @type {unknown[]} */ chosen) => {
    const columns = shown?.columns.toSorted((a, b) => Number(b.has_names) - Number(a.has_names)) ?? [];
    input("header").checked = shown?.header ?? true;
    fill(byId("columns"), ...columns.map((column) => choice(column, chosen.includes(column.title))));
    advise(Boolean(shown));
  };
  form.onchange = async ({ target }) => {
    if (!shape || ![input("header"), input("reading-encoding")].some((field) => field === target))
      return advise(Boolean(shape));
    find("read", HTMLButtonElement).disabled = target === input("header"); // the columns have other titles then
    try {
      const other = await reshape({ encoding: optionsIn("reading-form").encoding, header: input("header").checked });
      const kept = ticked()
        .map(({ value }) => value)
        .filter((value) => other?.columns.some(({ title }) => title === value));
      show(other, kept.length ? kept : [other?.likely]);
    } catch (error) {
      setText("reading-remark", messageOf(error));
    }
  };
  show(shape, [options.column ?? shape?.likely].flat());
  const answer = await ask(dialog("reading-dialog"));
  if (!answer) return null;
  const column = answer === "read" ? ticked().map(({ value }) => value) : [];
  return { ...optionsIn("reading-form"), column, header: input("header").checked };
}

function choice(/** @type {Column} */ { title, samples, has_names }, /** @type {boolean} */ isChosen) {
  const mark = isChosen ? "" : null;
  const box = element("input", {
    type: "checkbox",
    value: title,
    checked: mark,
    autofocus: mark,
    "data-has-names": has_names,
  });
  return element(
    "label",
    {},
    box,
    element("strong", { dir: "auto" }, title),
    muted(samples.join(" · ")),
    has_names && badge("names", "good"),
  );
}

function advise(/** @type {boolean} */ isSheet) {
  const poor = ticked().filter(({ dataset }) => dataset.hasNames !== "true");
  const isUnchosen = isSheet && !ticked().length;
  const warning = poor.length
    ? `Hardly any names were found in ${poor.map(({ value }) => quoted(value)).join(" and ")}.`
    : "";
  const advice = "Tick each column that has names. Read the sheet as a text if names are spread over several.";
  setText("reading-remark", isUnchosen ? advice : warning);
  find("read", HTMLButtonElement).disabled = isUnchosen;
}

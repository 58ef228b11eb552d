// The table of people. Only the rows in sight exist, so its size costs nothing.
import { badge, byId, counted, element } from "./dom.js";
import { certainty } from "./session.js";

const ROW_PX = 32;
const SPARE_ROWS = 4;

let renderedAt = 0;

/** A badge for how sure an item is. */
export function verdict(session, item) {
  if (item.suggested) return badge("Missed?", "warn");
  if (item.accepted) return badge("✓ Checked", "good");
  if (item.confidence === null) return badge("Labelled");
  return badge(`${Math.floor(100 * certainty(item))}% sure`, session.isDoubtful(item) ? "warn" : "");
}

/** The mention that stands for a row: the first that is unchecked. */
export const leader = (row) => row.find((item) => !item.accepted) ?? row[0];
export const currentRow = (session) => session.rows.findIndex((row) => row.includes(session.current));
export const mentionCount = (session) => session.listed.filter((item) => !item.suggested).length;

export function renderTable(session, { follow }) {
  const { display, rows } = session;
  byId("count").textContent = counted(rows.filter(([item]) => !item.suggested).length, "person", "people");
  byId("mentions").textContent = counted(mentionCount(session), "mention");
  byId("sort-label").textContent = display.textOrder ? "Text order" : "Least sure first";
  byId("no-people").textContent = rows.length
    ? ""
    : display.investigatorsOnly
      ? "No list of investigators was found. Under Everyone, press I on each member."
      : "No names here. Select one in the text and press A.";
  byId("rows").parentElement.setAttribute("aria-rowcount", rows.length + 1);
  const frame = byId("people");
  const index = currentRow(session);
  let top = Math.min(frame.scrollTop, Math.max((rows.length + 1) * ROW_PX - frame.clientHeight, 0));
  if (follow && index >= 0) top = Math.min(Math.max(top, (index + 3) * ROW_PX - frame.clientHeight), index * ROW_PX);
  renderRows(session, top);
  frame.scrollTop = top;
}

export function followScroll(session) {
  if (Math.abs(byId("people").scrollTop - renderedAt) >= ROW_PX) renderRows(session);
}

export function renderRows(session, top = byId("people").scrollTop) {
  const { rows } = session;
  renderedAt = top;
  const first = Math.max(Math.floor(top / ROW_PX) - SPARE_ROWS, 0);
  const shown = rows.slice(first, first + Math.ceil(byId("people").clientHeight / ROW_PX) + 2 * SPARE_ROWS);
  const spacer = (count) => {
    const node = element("tr", { "aria-hidden": true });
    node.style.height = `${Math.max(count, 0) * ROW_PX}px`;
    return node;
  };
  const nodes = shown.map((row, i) => rowNode(session, row, first + i));
  byId("rows").replaceChildren(spacer(first), ...nodes, spacer(rows.length - first - shown.length));
}

function rowNode(session, row, index) {
  const item = leader(row);
  const { given, last, suffix, undivided } = session.person(item);
  const cells = undivided
    ? [element("td", { colspan: 2 }, undivided)]
    : [
        element("td", { class: "given", title: given }, given),
        element(
          "td",
          { class: "last", title: last },
          last,
          suffix && element("span", { class: "suffix" }, ` ${suffix}`),
        ),
      ];
  return element(
    "tr",
    {
      "data-row": index,
      "aria-rowindex": index + 2,
      "aria-current": row.includes(session.current),
      class: item.suggested ? "suggested" : null,
    },
    ...cells,
    element("td", { class: "number" }, String(row.length)),
    element("td", { class: "certainty" }, verdict(session, item)),
  );
}

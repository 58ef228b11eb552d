// The table of people beside a text. Only the rows in sight exist, so its size costs nothing.
import { badge, byId, counted, element, setText } from "./dom.js";

/** @import { Session } from "./session.js" */
/** @import { TextSession } from "./text-session.js" */
/** @import { Doubt, Name } from "./types.js" */

const ROW_PX = 32;
const SPARE_ROWS = 4;

let renderedAt = 0;

/** @type {Record<Doubt["kind"], string>} */
const QUESTIONS = {
  reading: "Misread?",
  name: "A name?",
  missed: "Missed?",
  member: "Member?",
  "left-out": "Left out?",
  group: "Group?",
  affiliation: "Affiliation?",
  source: "Look",
};
export const question = (/** @type {Doubt} */ { kind }) => QUESTIONS[kind];

const percent = (/** @type {number} */ probability) => `${Math.floor(100 * probability)}%`;

/** A badge for how sure an item is. */
export function verdict(/** @type {Session} */ session, /** @type {Name} */ item) {
  if (item.suggested) return badge("Missed?", "warn");
  const [doubt] = session.doubtsOn(item);
  if (doubt) return badge(question(doubt), "warn");
  if (item.accepted) return badge("✓ Checked", "good");
  return badge(item.confidence === undefined ? "Labelled" : `${percent(item.confidence)} sure`);
}

export function renderPeople(/** @type {TextSession} */ session) {
  const { display, people, listed } = session;
  const counts = (/** @type {Name} */ item) => !item.suggested && (item.investigator || !display.investigatorsOnly);
  setText("count", counted(people.filter((mentions) => mentions.some(counts)).length, "person", "people"));
  setText("mentions", counted(listed.filter(counts).length, "mention"));
  setText("sort-label", display.textOrder ? "Text order" : "Least sure");
  const advice = display.investigatorsOnly
    ? "No list of investigators was found. Select the members in the text, and press I."
    : "No names here. Select one in the text and press A.";
  setText("no-people", people.length ? "" : advice);
  byId("details-column").hidden = !display.investigatorsOnly;
  byId("rows").parentElement?.setAttribute("aria-rowcount", String(people.length + 1));
  const frame = byId("people");
  const index = session.personIndex;
  let top = Math.min(frame.scrollTop, Math.max((people.length + 1) * ROW_PX - frame.clientHeight, 0));
  if (index >= 0) top = Math.min(Math.max(top, (index + 3) * ROW_PX - frame.clientHeight), index * ROW_PX);
  renderRows(session, top);
  if (frame.scrollTop !== top) frame.scrollTop = top;
}

export function followScroll(/** @type {TextSession} */ session) {
  if (Math.abs(byId("people").scrollTop - renderedAt) >= ROW_PX) renderRows(session);
}

export function renderRows(/** @type {TextSession} */ session, top = byId("people").scrollTop) {
  const { people } = session;
  renderedAt = top;
  const first = Math.max(Math.floor(top / ROW_PX) - SPARE_ROWS, 0);
  const shown = people.slice(first, first + Math.ceil(byId("people").clientHeight / ROW_PX) + 2 * SPARE_ROWS);
  const spacer = (/** @type {number} */ count) => {
    const node = element("tr", { "aria-hidden": true });
    node.style.height = `${Math.max(count, 0) * ROW_PX}px`;
    return node;
  };
  const selected = new Set(session.selected);
  const nodes = shown.map((mentions, i) => {
    const row = rowNode(session, mentions);
    row.setAttribute("aria-rowindex", String(first + i + 2));
    row.setAttribute("aria-current", String(mentions.some((item) => selected.has(item))));
    return row;
  });
  byId("rows").replaceChildren(spacer(first), ...nodes, spacer(people.length - first - shown.length));
}

function rowNode(/** @type {TextSession} */ session, /** @type {Name[]} */ mentions) {
  const item = session.leader(mentions);
  const { given, last, suffix, undivided } = session.person(item);
  const cell = (/** @type {string} */ style, /** @type {string} */ text, more = {}) =>
    element("td", { class: style, title: text, dir: "auto", ...more }, text);
  const cells = undivided ? [cell("", undivided, { colspan: 2 })] : [cell("given", given), cell("last", last)];
  if (suffix) cells[1].append(element("span", { class: "suffix" }, ` ${suffix}`));
  if (session.display.investigatorsOnly) {
    const details = [mentions.length > 1 && `${mentions.length}×`, item.role, item.affiliation];
    cells.push(cell("muted", details.filter(Boolean).join(" · ")));
  }
  return element(
    "tr",
    { "data-row": item.start, class: item.suggested ? "suggested" : null },
    ...cells,
    element("td", { class: "number" }, String(mentions.length)),
    element("td", { class: "certainty" }, verdict(session, item)),
  );
}

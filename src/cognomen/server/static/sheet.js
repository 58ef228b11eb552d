// A spreadsheet as a table: the column with the names marked, and the other columns beside it.
import { badge, element, fill } from "./dom.js";
import { MarkedView } from "./marks.js";
import { overlapping } from "./offsets.js";
import { sentence } from "./wording.js";

/** @import { Chunk, Piece } from "./marks.js" */
/** @import { Row, SheetSession } from "./sheet-session.js" */

const CHUNK_ROWS = 20;
const ROW_PX = 41;
const LONGEST_NUMBER = 18; // it may name a sheet or a column too

const cell = (/** @type {string} */ style, text = "") =>
  element("div", { class: style, role: "cell", dir: "auto", title: text || null }, text);

export class SheetView extends MarkedView {
  #session;
  /** @type {Row[]} */
  #order = [];
  /** @type {Map<Row, number>} */
  #indices = new Map();

  constructor(/** @type {HTMLElement} */ root, /** @type {SheetSession} */ session) {
    super(root, session);
    this.#session = session;
    root.style.setProperty("--columns", String(session.columns.length));
    const longest = session.order.reduce((most, { number }) => Math.max(most, number.length), 0);
    root.style.setProperty("--number-length", String(Math.min(longest, LONGEST_NUMBER)));
  }

  chunkAt(/** @type {number} */ offset) {
    return Math.floor((this.#indices.get(this.#session.boundsAt(offset)) ?? 0) / CHUNK_ROWS);
  }

  render() {
    if (this.#order !== this.#session.order) this.#arrange();
    super.render();
  }

  draw(/** @type {Chunk} */ chunk) {
    super.draw(chunk);
    const session = this.#session;
    for (const { node, start, end } of chunk.pieces()) {
      const names = overlapping(session.items, { start, end });
      const isChecked = names.length > 0 && names.every((name) => name.accepted);
      const reasons = [...new Set(session.doubtsIn({ start, end }).map(({ reason }) => sentence(reason)))].join(" ");
      const [label, tone] = reasons ? ["Check", "warn"] : [isChecked ? "✓" : "", "good"];
      const [state, why] = [node.previousElementSibling, node.nextElementSibling];
      if (state && state.textContent !== label) fill(state, label && badge(label, tone));
      if (why && why.textContent !== reasons) Object.assign(why, { textContent: reasons, title: reasons });
      node.parentElement?.setAttribute("aria-current", String(start === session.row.start));
    }
  }

  #arrange() {
    const { order, title, columns } = this.#session;
    this.#order = order;
    this.#indices = new Map(order.map((row, index) => [row, index]));
    const headers = ["Row", "", title, "Why to check", ...columns].map((text) =>
      element(
        "div",
        { role: "columnheader", dir: "auto", title: text || null, "aria-label": text ? null : "State" },
        text,
      ),
    );
    const chunks = [];
    for (let first = 0; first < order.length; first += CHUNK_ROWS) chunks.push(this.#chunk(first));
    this.root.setAttribute("aria-rowcount", String(order.length + 1));
    this.layOut(chunks, element("div", { class: "row head", role: "row" }, ...headers));
  }

  /** @returns {Chunk} */
  #chunk(/** @type {number} */ first) {
    const rows = this.#order.slice(first, first + CHUNK_ROWS);
    const node = element("div", { class: "chunk", role: "rowgroup" });
    node.style.containIntrinsicHeight = `auto ${rows.length * ROW_PX}px`;
    /** @type {Piece[] | undefined} */
    let pieces;
    const build = () =>
      rows.map(({ start, end, number, cells }, index) => {
        const names = cell("piece");
        const attributes = { class: "row", role: "row", "data-row": start, "aria-rowindex": first + index + 2 };
        const others = cells.map((text) => cell("other", text));
        node.append(element("div", attributes, cell("number", number), cell("state"), names, cell("why"), ...others));
        return { start, end, node: names };
      });
    return { node, pieces: () => (pieces ??= build()) };
  }
}

// A running text with its names marked.
import { element } from "./dom.js";
import { MarkedView } from "./marks.js";
import { firstIndex, overlapping } from "./offsets.js";

/** @import { Session } from "./session.js" */

const CHUNK = 1500;
const LONGEST_LINE = 6000;
const LINE = { characters: 100, px: 30 }; // for guessing the height of what is not laid out

/** Where a chunk that begins at `start` ends: after a line if one ends soon, else after a space, and not in a name. */
function chunkEnd(/** @type {Session} */ { source: { text }, items }, /** @type {number} */ start) {
  const rest = text.slice(start + CHUNK, start + LONGEST_LINE);
  const seam = [/\n/, /(?<=[;.)]) /, / /]
    .map((pattern) => rest.search(pattern))
    .find((found, i) => found >= 0 && (!i || start + LONGEST_LINE < text.length));
  const end = seam === undefined ? text.length : start + CHUNK + seam + 1;
  return overlapping(items, { start: end - 1, end })[0]?.end ?? end;
}

export class TextView extends MarkedView {
  constructor(/** @type {HTMLElement} */ root, /** @type {Session} */ session) {
    super(root, session);
    const { text } = session.source;
    const chunks = [];
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = chunkEnd(session, start);
      const node = element("div", { class: "chunk piece" }, text.slice(start, end));
      const lines = text.slice(start, end).split("\n");
      const height = lines.reduce((sum, line) => sum + Math.ceil((line.length + 1) / LINE.characters) * LINE.px, 0);
      node.style.containIntrinsicSize = `auto 100px auto ${height}px`;
      const pieces = [{ start, end, node }];
      chunks.push({ node, pieces: () => pieces });
    }
    this.layOut(chunks);
  }

  chunkAt(/** @type {number} */ offset) {
    return firstIndex(this.chunks, (chunk) => chunk.pieces()[0].end > offset);
  }
}

// The text with its names marked. It is cut into chunks, so that only those near the view are marked up and laid out.
import { element } from "./dom.js";
import { overlapping } from "./edits.js";
import { firstIndex } from "./offsets.js";

const CHUNK = 1500;
const LONGEST_LINE = 12000;

/** Return nodes for `text` from `start` to `end`, with the parts of `names` marked; `classOf` styles each name. */
export function marked(text, start, end, names, classOf = () => "name") {
  const nodes = [];
  let at = start;
  const upTo = (offset) => text.slice(at, (at = Math.max(at, Math.min(offset, end))));
  const piece = (offset, role) => offset > at && element("span", { class: role }, upTo(offset));
  for (const name of names) {
    nodes.push(upTo(name.start));
    const pieces = name.parts.flatMap(([from, to, role]) => [piece(from), piece(to, role)]);
    nodes.push(element("span", { class: classOf(name), "data-start": name.start }, ...pieces, piece(name.end)));
  }
  return [...nodes, upTo(end)];
}

/** Where a chunk that begins at `start` ends: after a line if one ends soon, else after a space, and not in a name. */
function chunkEnd(text, names, start) {
  const rest = text.slice(start + CHUNK, start + LONGEST_LINE);
  const seam = [/\n/, /(?<=[;.)]) /, / /]
    .map((pattern) => rest.search(pattern))
    .find((found, i) => found >= 0 && (!i || start + LONGEST_LINE < text.length));
  const end = seam === undefined ? text.length : start + CHUNK + seam + 1;
  const [cut] = overlapping(names, end - 1, end);
  return cut?.end ?? end;
}

export class TextView {
  #root;
  #session;
  #chunks = [];
  #shown;
  #watcher;

  constructor(root, session) {
    this.#root = root;
    this.#session = session;
    const { text, items } = session;
    for (let start = 0, end; start < text.length; start = end) {
      end = chunkEnd(text, items, start);
      const node = element("div", { class: "chunk" }, text.slice(start, end));
      const lines = text
        .slice(start, end)
        .split("\n")
        .reduce((sum, line) => sum + Math.ceil((line.length + 1) / 100), 0);
      node.style.containIntrinsicSize = `auto 100px auto ${lines * 30}px`;
      this.#chunks.push({ start, end, node, items: [], isNear: false });
    }
    root.replaceChildren(...this.#chunks.map((chunk) => chunk.node));
    root.scrollTop = 0;
    const byNode = new Map(this.#chunks.map((chunk) => [chunk.node, chunk]));
    const update = ({ target, isIntersecting }) => {
      byNode.get(target).isNear = isIntersecting;
      if (isIntersecting) this.#draw(byNode.get(target));
    };
    this.#watcher = new IntersectionObserver((changes) => changes.forEach(update), { root, rootMargin: "400px" });
    for (const node of byNode.keys()) this.#watcher.observe(node);
  }

  close() {
    this.#watcher.disconnect();
  }

  render() {
    const session = this.#session;
    const around = session.current ? this.#chunkAt(session.current.start) : -2;
    this.#chunks.forEach((chunk, index) => (chunk.isNear || Math.abs(index - around) < 2) && this.#draw(chunk));
    this.#root.classList.toggle("masked", session.display.masked);
    this.#root.classList.toggle("members", session.display.investigatorsOnly);
    const current = this.#chunks[around]?.node.querySelector(`[data-start="${session.current.start}"]`);
    this.#root.querySelector(".current")?.classList.remove("current");
    current?.classList.add("current");
    const shown = `${session.current?.start} ${session.display.masked}`;
    if (current && shown !== this.#shown) this.#reveal(current);
    this.#shown = shown;
  }

  /** The start and end of what is selected in the text, or null. */
  selection() {
    const selection = getSelection();
    if (selection.isCollapsed || !selection.getRangeAt(0).intersectsNode(this.#root)) return null;
    const range = selection.getRangeAt(0);
    const offset = (container, within) => {
      const before = new Range();
      before.selectNodeContents(this.#root);
      const side = before.comparePoint(container, within);
      if (side) return side < 0 ? 0 : this.#session.text.length;
      before.setEnd(container, within);
      return before.toString().length;
    };
    return [offset(range.startContainer, range.startOffset), offset(range.endContainer, range.endOffset)];
  }

  select(start, end) {
    const from = this.#point(start, 1);
    getSelection().setBaseAndExtent(...from, ...this.#point(end, 0));
    this.#reveal(from[0].parentElement, getSelection().getRangeAt(0));
  }

  #chunkAt(offset) {
    return firstIndex(this.#chunks, ({ end }) => end > offset);
  }

  #draw(chunk) {
    const session = this.#session;
    const items = overlapping(session.items, chunk.start, chunk.end);
    if (items.length === chunk.items.length && items.every((item, i) => item === chunk.items[i])) return;
    const classOf = (item) => {
      const state = item.suggested ? " suggested" : session.isDoubtful(item) ? " doubtful" : "";
      return `name${state}${item.investigator ? "" : " outsider"}`;
    };
    chunk.items = items;
    chunk.node.replaceChildren(...marked(session.text, chunk.start, chunk.end, items, classOf));
  }

  /** The text node at an offset, and the offset in it. On a seam, `lean` 1 takes the later node and 0 the earlier. */
  #point(offset, lean) {
    const chunk = this.#chunks[this.#chunkAt(offset + lean - 1)];
    this.#draw(chunk);
    const walker = document.createTreeWalker(chunk.node, NodeFilter.SHOW_TEXT);
    let left = offset - chunk.start;
    while (walker.nextNode().length < left + lean) left -= walker.currentNode.length;
    return [walker.currentNode, left];
  }

  #reveal(node, target = node) {
    const centre = () => {
      const [box, frame] = [target.getBoundingClientRect(), this.#root.getBoundingClientRect()];
      if (box.top >= frame.top + 24 && box.bottom <= frame.bottom - 24) return;
      this.#root.scrollTop += box.top - frame.top - frame.height / 2;
    };
    centre();
    // Chunks that come into sight take their true height a frame later, which may push the target out again.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => node.isConnected && this.#isWanted(node, target) && centre()),
    );
  }

  #isWanted(node, target) {
    return target !== node || node.classList.contains("current");
  }
}

// Text with its names marked, in chunks, so that only those near the view are built and laid out.
import { around, element, isTyping } from "./dom.js";
import { overlapping } from "./offsets.js";

/** @import { Session } from "./session.js" */
/** @import { Name, Span } from "./types.js" */

/** @typedef {Name | Session["asides"][number]} Mark */
/** @typedef {Span & {node: HTMLElement}} Piece An element that holds a stretch of the text and nothing else. */
/** @typedef {{node: HTMLElement, pieces: () => Piece[]}} Chunk `pieces` builds them when they are first needed. */

const MARGIN_PX = 40;

const partsOf = (/** @type {Mark} */ mark) => ("kind" in mark ? null : mark.parts);
const areAlike = (/** @type {Mark} */ a, /** @type {Mark} */ b) =>
  a.start === b.start && a.end === b.end && partsOf(a) === partsOf(b);

/**
 * Return nodes for a span of `text`, with the parts of `names` marked.
 * @param {string} text
 * @param {Span} span
 * @param {Mark[]} names
 */
export function marked(text, { start, end }, names) {
  /** @type {(HTMLElement | string)[]} */
  const nodes = [];
  let at = start;
  const upTo = (/** @type {number} */ offset) => {
    const from = at;
    at = Math.max(at, Math.min(offset, end));
    return text.slice(from, at);
  };
  const piece = (/** @type {number} */ offset, role = "") =>
    offset > at && element("span", { class: role }, upTo(offset));
  for (const name of names) {
    nodes.push(upTo(name.start));
    const pieces = (partsOf(name) ?? []).flatMap(([from, to, role]) => [piece(from), piece(to, role)]);
    nodes.push(element("span", { class: "name", dir: "auto", "data-start": name.start }, ...pieces, piece(name.end)));
  }
  return [...nodes, upTo(end)];
}

/** @abstract A subclass lays out the chunks, and says in which an offset lies. */
export class MarkedView {
  root;
  /** @type {Chunk[]} */
  chunks = [];
  #session;
  /** @type {Set<Chunk>} */
  #near = new Set();
  /** @type {WeakMap<Element, {piece: Piece, marks: Mark[]}>} What each piece shows. */
  #drawn = new WeakMap();
  /** @type {IntersectionObserver | null} */
  #watcher = null;
  /** @type {Span | null} What the browser had selected when this view last looked. */
  #native = null;
  /** @type {Span | null} The last selection that the user made by hand, which needs no scrolling to. */
  #dragged = null;
  #revealed = "";

  constructor(/** @type {HTMLElement} */ root, /** @type {Session} */ session) {
    this.root = root;
    this.#session = session;
  }

  /** The index of the chunk that shows an offset. */
  chunkAt(/** @type {number} */ _offset) {
    return 0;
  }

  layOut(/** @type {Chunk[]} */ chunks, /** @type {HTMLElement[]} */ ...head) {
    this.close();
    this.chunks = chunks;
    this.#near.clear();
    this.#revealed = "";
    this.root.replaceChildren(...head, ...chunks.map(({ node }) => node));
    this.root.scrollTo(0, 0);
    const byNode = new Map(chunks.map((chunk) => [/** @type {Element} */ (chunk.node), chunk]));
    const update = (/** @type {IntersectionObserverEntry[]} */ changes) => {
      for (const { target, isIntersecting } of changes) {
        const chunk = byNode.get(target);
        if (!chunk) continue;
        this.#near[isIntersecting ? "add" : "delete"](chunk);
        if (isIntersecting) this.draw(chunk);
      }
    };
    this.#watcher = new IntersectionObserver(update, { root: this.root, rootMargin: "400px" });
    for (const node of byNode.keys()) this.#watcher.observe(node);
  }

  close() {
    this.#watcher?.disconnect();
  }

  render() {
    const { display, focus, range } = this.#session;
    const index = focus === undefined ? null : this.chunkAt(focus);
    const beside = index === null ? [] : this.chunks.slice(Math.max(index - 1, 0), index + 2);
    for (const node of this.root.querySelectorAll(".current")) node.classList.remove("current");
    for (const chunk of new Set([...this.#near, ...beside])) this.draw(chunk);
    this.root.classList.toggle("masked", display.masked);
    this.root.classList.toggle("members", display.investigatorsOnly);
    if (!isTyping()) this.#showRange();
    const shown = `${focus} ${display.masked}`;
    const isDragged = range !== null && range === this.#dragged;
    if (focus !== undefined && shown !== this.#revealed && !isDragged) this.#reveal(focus);
    this.#revealed = shown;
  }

  /** Make the session select what the user has selected in the browser since the last look; return whether it did. */
  followSelection() {
    const session = this.#session;
    const [before, now] = [this.#native, this.#selection()];
    this.#native = now;
    if (now?.start === before?.start && now?.end === before?.end) return false;
    if (now) {
      session.selectRange(now);
      this.#dragged = session.range;
    } else if (session.range && !session.selected.length) {
      session.select(null); // nothing shows that range any longer
    }
    return true;
  }

  /** Bring a chunk's marks up to date. A piece is rebuilt only if its names have other parts. */
  draw(/** @type {Chunk} */ chunk) {
    const session = this.#session;
    const highlighted = session.range ?? session.current;
    for (const piece of chunk.pieces()) {
      const names = overlapping(session.items, piece);
      const asides = overlapping(session.asides, piece).filter((aside) => !overlapping(names, aside).length);
      const marks = [...names, ...asides].sort((a, b) => a.start - b.start);
      const before = this.#drawn.get(piece.node)?.marks;
      if (before?.length !== marks.length || !marks.every((mark, i) => areAlike(mark, before[i]))) {
        piece.node.replaceChildren(...marked(session.source.text, piece, marks));
      }
      this.#drawn.set(piece.node, { piece, marks });
      for (const [i, node] of [...piece.node.children].entries()) {
        const mark = marks[i];
        const isCurrent = highlighted && highlighted.start < mark.end && mark.start < highlighted.end;
        const classes = "kind" in mark ? mark.kind : this.#classes(mark) + (isCurrent ? " current" : "");
        if (node.className !== classes) node.className = classes;
      }
    }
  }

  #classes(/** @type {Name} */ item) {
    const doubts = this.#session.doubtsOn(item);
    const state = item.suggested ? " suggested" : doubts.length ? " doubtful" : "";
    return `name${state}${item.investigator || doubts.some((doubt) => doubt.of_list) ? "" : " outsider"}`;
  }

  /** The browser's selection as a span of the text, or null. An end outside the pieces moves to the nearest of them. */
  #selection() {
    const selection = getSelection();
    if (!selection || selection.isCollapsed) return null;
    const range = selection.getRangeAt(0);
    const touched = [...this.root.querySelectorAll(".piece")].filter((node) => range.intersectsNode(node));
    const offset = (/** @type {Node} */ container, /** @type {number} */ within, /** @type {0 | -1} */ edge) => {
      const own = around({ target: container }, ".piece");
      const node = own ?? touched.at(edge);
      const piece = node && this.#drawn.get(node)?.piece;
      if (!piece || !own) return edge ? piece?.end : piece?.start;
      const before = new Range();
      before.setStart(own, 0);
      before.setEnd(container, within);
      return piece.start + before.toString().length;
    };
    const [start, end] = [
      offset(range.startContainer, range.startOffset, 0),
      offset(range.endContainer, range.endOffset, -1),
    ];
    if (start === undefined || end === undefined || start === end) return null;
    return { start, end: end > start ? end : this.#session.boundsAt(start).end };
  }

  /** Make the browser's selection show the session's range, and nothing else of the text. */
  #showRange() {
    const { range } = this.#session;
    const native = this.#selection();
    if (!range && native) getSelection()?.removeAllRanges();
    else if (range && (native?.start !== range.start || native.end !== range.end)) {
      getSelection()?.setBaseAndExtent(...this.#point(range.start, 1), ...this.#point(range.end, 0));
    }
    this.#native = this.#selection();
  }

  /**
   * The text node at an offset, and the offset in it. On a seam, `lean` 1 takes the later node and 0 the earlier.
   * @returns {[Node, number]}
   */
  #point(/** @type {number} */ offset, /** @type {0 | 1} */ lean) {
    const inside = offset + lean - 1;
    const chunk = this.chunks[this.chunkAt(inside)];
    this.draw(chunk);
    const piece = chunk.pieces().find(({ start, end }) => start <= inside && inside <= end) ?? chunk.pieces()[0];
    const walker = document.createTreeWalker(piece.node, NodeFilter.SHOW_TEXT);
    let left = offset - piece.start;
    for (let node = walker.nextNode(); node instanceof Text; node = walker.nextNode()) {
      if (node.length >= left + lean) return [node, left];
      left -= node.length;
    }
    return [piece.node, piece.node.childNodes.length];
  }

  #reveal(/** @type {number} */ offset) {
    const centre = () => {
      if (offset !== this.#session.focus || !this.chunks[0]?.node.isConnected) return;
      const [node, within] = this.#point(offset, 1);
      const caret = new Range();
      caret.setStart(node, within);
      const target = around({ target: node }, ".name") ?? (node instanceof Element ? node : caret);
      const [box, frame] = [target.getBoundingClientRect(), this.root.getBoundingClientRect()];
      if (box.top >= frame.top + MARGIN_PX && box.bottom <= frame.bottom - MARGIN_PX) return;
      this.root.scrollTop += box.top - frame.top - frame.height / 2;
    };
    centre();
    // Chunks that come into sight take their true height a frame later, which may push the target out again.
    requestAnimationFrame(() => requestAnimationFrame(centre));
  }
}

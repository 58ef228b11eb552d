// One open document: its work with the history, and what is selected. Every action takes its names from here.
import { counted } from "./dom.js";
import { spanOf } from "./edits.js";
import { extent, moved, overlapping } from "./offsets.js";
import { converted, convertedEnds, difference, patched } from "./patches.js";
import { Source } from "./source.js";
import { sideOf } from "./words.js";
/** @import { Dispute, Name, Patch, Role, Span, View, Work } from "./types.js" */

/** @typedef {{given: string, last: string, suffix: string, undivided: string, key: string}} Person */
/** @typedef {{focus: number | undefined, range: Span | null, lastFix: Span | null, dispute: number}} Position */

/**
 * What a text and a spreadsheet share. `TextSession` and `SheetSession` add how one moves through them.
 * @abstract
 */
export class Session {
  /** How the document is shown; none of this is saved. `cut` is the word before which a split is being placed. */
  display = { investigatorsOnly: false, masked: false, textOrder: false, disputes: false, dispute: 0, cut: 0 };
  /** @type {Name | null} The selected name or suggestion, if there is exactly one. */
  current = null;
  /** @type {Span | null} The selected text. The names in it are the selected ones. */
  range = null;
  /** @type {Span | null} The last correction, which can be applied to identical strings. */
  lastFix = null;
  /** @type {(patch: Patch) => void} Called with each change, in the server's offsets. */
  onEdit = () => {};
  /** @type {Dispute[]} */
  disputes = [];
  /** @type {Name[]} The names and the suggestions, in the order of the text. */
  items = [];
  /** @type {Name[]} */
  #suggestions = [];
  /** @type {Record<"done" | "undone", {patch: Patch, position: Position}[]>} */
  #history = { done: [], undone: [] };
  /** @type {WeakMap<Name, Person>} */
  #people = new WeakMap();
  #namesAGroup;

  /** `patches` are edits that the server's `view` does not have yet. */
  constructor(/** @type {View} */ view, /** @type {Patch[]} */ patches) {
    this.address = { key: view.key, id: view.id, digest: view.digest };
    this.source = new Source(view);
    this.doubtfulBelow = view.doubtful_below;
    this.#namesAGroup = view.names_a_group;
    /** What is marked in the text beside the names, wherever no name has taken its place. */
    this.asides = /** @type {const} */ (["organisations", "unread"])
      .flatMap((kind) =>
        convertedEnds(view[kind], this.source.offsets.fromServer).map(([start, end]) => ({ start, end, kind })),
      )
      .sort((a, b) => a.start - b.start);
    this.work = this.#received(view, patches);
    this.items = this.work.names;
    this.display.disputes = this.work.choices.includes(null);
    this.display.dispute = Math.max(this.work.choices.indexOf(null), 0);
  }

  /** The names and suggestions that are highlighted, and that an action applies to. */
  get selected() {
    if (this.range) return overlapping(this.items, this.range);
    return this.current ? [this.current] : [];
  }

  /** The items that the list shows. */
  get listed() {
    return this.items;
  }

  get canUndo() {
    return this.#history.done.length > 0;
  }

  get canRedo() {
    return this.#history.undone.length > 0;
  }

  /**
   * Make a change that can be undone. The selection stays, unless it moves to the name at `focus`.
   * @param {Work} work
   * @param {{focus?: number, fix?: Span}} options `fix` is the span that was corrected.
   */
  commit(work, { focus, fix } = {}) {
    const position = this.#position();
    const patch = this.change(work);
    if (patch) this.#history = { done: [...this.#history.done, { patch, position }], undone: [] };
    const { lastFix } = position;
    const runsOn = fix && lastFix && overlapping([lastFix], fix).length;
    this.#restore({
      ...position,
      ...(focus !== undefined && { focus, range: null }),
      lastFix: runsOn ? extent([fix, lastFix]) : (fix ?? null),
    });
  }

  /** Make a change that is saved, but is no step of the history. */
  change(/** @type {Work} */ work) {
    const patch = difference(this.work, work);
    if (!patch) return null;
    this.work = work;
    this.#derive();
    this.onEdit(converted(patch, this.source.offsets.toServer));
    return patch;
  }

  undo() {
    return this.#takeBack(this.#history.done, this.#history.undone);
  }

  redo() {
    return this.#takeBack(this.#history.undone, this.#history.done);
  }

  /** Take over the stored document after another tab or program has changed it. */
  adopt(/** @type {View} */ view, /** @type {Patch[]} */ patches) {
    const position = this.#position();
    this.work = this.#received(view, patches);
    this.#derive();
    this.#restore(position);
  }

  suggest(/** @type {Name[]} */ names) {
    const position = this.#position();
    this.#suggestions = names.map((name) => ({ ...moved(name, this.source.offsets.fromServer), suggested: true }));
    this.#derive();
    this.#restore(position);
  }

  select(/** @type {Name | null | undefined} */ item) {
    Object.assign(this, { current: item ?? null, range: null, lastFix: null });
    this.display.cut = 0;
  }

  selectRange(/** @type {Span} */ range) {
    const items = overlapping(this.items, range);
    this.select(items.length === 1 ? items[0] : null);
    this.range = range;
  }

  /** Select whatever lies at an offset. */
  selectAt(/** @type {number} */ offset) {
    this.select(overlapping(this.items, { start: offset, end: offset + 1 })[0]);
  }

  show(/** @type {Partial<Session["display"]>} */ changes) {
    Object.assign(this.display, changes);
  }

  /** The span that a name at this offset must stay within. */
  boundsAt(/** @type {number} */ _offset) {
    return { start: 0, end: this.source.text.length };
  }

  /** Where the selection begins. */
  get focus() {
    return (this.current ?? this.range)?.start;
  }

  /** Whether the model is unsure that this is a name, or how it is divided. */
  isUnsure(/** @type {Name} */ { suggested, accepted, confidence = 1 }) {
    return suggested || (!accepted && confidence < this.doubtfulBelow);
  }

  /** Whether doubts about members count: in a text that names a study group, or when its members are asked for. */
  get isAboutMembers() {
    return this.#namesAGroup || this.display.investigatorsOnly;
  }

  /** The probability that someone is a member, if that is a doubt to decide. */
  membershipOf(/** @type {Name} */ item) {
    return this.isAboutMembers ? item.membership : undefined;
  }

  /** Whether something about a name is still to be accepted. */
  isOpen(/** @type {Name} */ item) {
    return !item.accepted || this.membershipOf(item) !== undefined;
  }

  isDoubtful(/** @type {Name} */ item) {
    return this.isUnsure(item) || this.membershipOf(item) !== undefined;
  }

  /** An item's names as exports spell them. Mentions with the same `key` are one person. */
  person(/** @type {Name} */ item) {
    const person = this.#people.get(item) ?? this.#spelt(item);
    this.#people.set(item, person);
    return person;
  }

  #spelt(/** @type {Name} */ item) {
    const spelt = (/** @type {Role} */ side) =>
      item.parts
        .filter(([, , role]) => sideOf(role) === side)
        .map(([start, end], index, parts) => {
          const gap = index && parts[index - 1][1] < start ? " " : "";
          return gap + this.source.spelling({ start, end });
        })
        .join("");
    const [given, last, suffix] = [spelt("given"), spelt("last"), spelt("suffix")];
    const undivided = item.parts.length ? "" : this.source.at(item);
    const key = [item.suggested, given, last, suffix, undivided].join("\0").toLowerCase().replace(/[\s.]/g, "");
    return { given, last, suffix, undivided, key };
  }

  /** @returns {Work} */
  #received(/** @type {View} */ view, /** @type {Patch[]} */ patches) {
    const { fromServer } = this.source.offsets;
    const names = (/** @type {Name[]} */ sent) => sent.map((name) => moved(name, fromServer));
    this.disputes = view.disputes.map(({ start, end, a, b, neither, ...rest }) => ({
      ...rest,
      start: fromServer(start),
      end: fromServer(end),
      a: names(a),
      b: names(b),
      neither: names(neither),
    }));
    const work = {
      names: names(view.names),
      dismissed: convertedEnds(view.dismissed, fromServer),
      to_check: convertedEnds(view.to_check, fromServer),
      groups: new Map(Object.entries(view.groups)),
      choices: view.disputes.map(({ choice }) => choice),
      reviewed: view.reviewed,
      uncertain: view.uncertain,
      notices_read: view.notices_read,
      comment: view.comment,
    };
    return patches.reduce((result, patch) => patched(this.source, result, converted(patch, fromServer)).work, work);
  }

  /**
   * Take back the last step of `from`, and make that a step of `to`. Say what had to be left.
   * @param {{patch: Patch, position: Position}[]} from
   * @param {{patch: Patch, position: Position}[]} to
   */
  #takeBack(from, to) {
    const step = from.pop();
    if (!step) return;
    const position = this.#position();
    const { work, left } = patched(this.source, this.work, step.patch, { backwards: true });
    const patch = this.change(work);
    if (patch) to.push({ patch, position });
    this.#restore(step.position);
    if (left) return `Left ${counted(left, "name")} alone: another tab has made a correction there since.`;
  }

  /** @returns {Position} */
  #position() {
    return { focus: this.focus, range: this.range, lastFix: this.lastFix, dispute: this.display.dispute };
  }

  #restore(/** @type {Position} */ { focus, range, lastFix, dispute }) {
    if (range) this.selectRange(range);
    else if (focus === undefined) this.select(null);
    else this.selectAt(focus);
    this.lastFix = lastFix;
    this.display.dispute = dispute;
  }

  #derive() {
    const { names, dismissed } = this.work;
    const settled = [...dismissed.map(spanOf), ...this.disputes];
    const open = this.#suggestions.filter(
      (item) =>
        !overlapping(names, item).length && !settled.some(({ start, end }) => start < item.end && item.start < end),
    );
    this.items = open.length ? [...names, ...open].sort((a, b) => a.start - b.start) : names;
  }
}

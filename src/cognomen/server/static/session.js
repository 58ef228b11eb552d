// One open document: its work with the history, and what is selected. Every action takes its names from here.
import { counted } from "./dom.js";
import { answered, isAboutList, settling, suggestions, unsettled } from "./doubts.js";
import { extent, moved, overlapping } from "./offsets.js";
import { converted, convertedEnds, difference, groupName, patched } from "./patches.js";
import { Source } from "./source.js";
import { sideOf } from "./words.js";
/** @import { Dispute, Doubt, Name, Patch, Role, Span, View, Work } from "./types.js" */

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
  /** Whether the selected name stands for its person, as after a click on their row, and not just for one mention. */
  isPerson = false;
  /** @type {(patch: Patch) => void} Called with each change, in the server's offsets. */
  onEdit = () => {};
  /** @type {Dispute[]} */
  disputes = [];
  /** @type {Name[]} The names and the suggestions, in the order of the text. */
  items = [];
  /** @type {Doubt[]} Those that are open, and matter for who is listed. */
  doubts = [];
  /** @type {Doubt[]} */
  #raised = [];
  /** @type {Map<Name, Doubt[]>} */
  #doubtsOn = new Map();
  /** @type {Record<"done" | "undone", {patch: Patch, position: Position}[]>} */
  #history = { done: [], undone: [] };
  /** @type {WeakMap<Name, Person>} */
  #people = new WeakMap();

  /** `patches` are edits that the server's `view` does not have yet. */
  constructor(/** @type {View} */ view, /** @type {Patch[]} */ patches) {
    this.address = { key: view.key, id: view.id, digest: view.digest };
    this.source = new Source(view);
    this.notices = [...view.notices, ...view.list_notices];
    this.annotators = view.annotators;
    /** What is marked in the text beside the names, wherever no name has taken its place. */
    this.asides = /** @type {const} */ (["organisations", "unread"])
      .flatMap((kind) =>
        convertedEnds(view[kind], this.source.offsets.fromServer).map(([start, end]) => ({ start, end, kind })),
      )
      .sort((a, b) => a.start - b.start);
    this.work = this.#received(view, patches);
    this.#derive();
    this.display.disputes = this.work.choices.includes(null);
    this.display.dispute = Math.max(this.work.choices.indexOf(null), 0);
  }

  /** The names and suggestions that are highlighted, and that an action applies to. */
  get selected() {
    if (this.range) return overlapping(this.items, this.range);
    return this.current ? [this.current] : [];
  }

  /** What deleting takes away. */
  get removable() {
    return this.selected;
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
   * Make a change that can be undone, and settle the doubts that it answers.
   * The selection stays, unless it moves to the name at `focus`.
   * @param {Work} work
   * @param {{focus?: number, fix?: Span}} options `fix` is the span that was corrected.
   */
  commit(work, { focus, fix } = {}) {
    const position = this.#position();
    const made = difference(this.work, work);
    const patch = made && this.change(settling(work, answered(unsettled(this.#raised, work), this.work, work, made)));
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

  select(/** @type {Name | null | undefined} */ item) {
    Object.assign(this, { current: item ?? null, range: null, lastFix: null, isPerson: false });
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
    if ("investigatorsOnly" in changes) this.#derive();
  }

  /** The span that a name at this offset must stay within. */
  boundsAt(/** @type {number} */ _offset) {
    return { start: 0, end: this.source.text.length };
  }

  /** Where the selection begins. */
  get focus() {
    return (this.current ?? this.range)?.start;
  }

  /** Whether doubts about members count: in a text that names a study group, or when its members are asked for. */
  get isAboutMembers() {
    const { display, work } = this;
    return display.investigatorsOnly || work.names.some((name) => name.investigator && groupName(work, name.group));
  }

  /** The open doubts that concern a name or a suggestion, the likeliest first. */
  doubtsOn(/** @type {Name} */ item) {
    return this.#doubtsOn.get(item) ?? [];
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
    const offered = (/** @type {Doubt} */ { kind, alternative }) => {
      if (!Array.isArray(alternative)) return alternative;
      return names(alternative).map((name) => (kind === "missed" ? { ...name, suggested: true } : name));
    };
    this.#raised = view.doubts
      .map((doubt) => ({
        ...doubt,
        start: fromServer(doubt.start),
        end: fromServer(doubt.end),
        alternative: offered(doubt),
      }))
      .sort((a, b) => b.probability - a.probability || a.start - b.start);
    const work = {
      names: names(view.names),
      dismissed: convertedEnds(view.dismissed, fromServer),
      settled: view.settled,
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
    const { work, display, isAboutMembers } = this;
    const open = unsettled(this.#raised, work);
    this.doubts = open.filter(
      (doubt) => (doubt.of_anyone && !display.investigatorsOnly) || (isAboutMembers && isAboutList(doubt, work)),
    );
    const offered = open.flatMap((doubt) => suggestions(doubt, work)).sort((a, b) => a.start - b.start);
    const apart = offered.filter((name, index) => !index || offered[index - 1].end <= name.start);
    this.items = apart.length ? [...work.names, ...apart].sort((a, b) => a.start - b.start) : work.names;
    this.#doubtsOn = new Map();
    for (const doubt of this.doubts) {
      for (const item of overlapping(this.items, doubt)) this.#doubtsOn.set(item, [...this.doubtsOn(item), doubt]);
    }
  }
}

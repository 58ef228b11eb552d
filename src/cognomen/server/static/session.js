// One open document: its names with their history, what is selected, and the lists that the views show.
import { overlapping } from "./edits.js";
import { moved, offsetsIn } from "./offsets.js";
import { sideOf } from "./words.js";

const SUREST_SUGGESTION = 0.89; // however faint, a suggestion is listed among the doubts

/** The probability that an item is right as it stands: a suggestion stands as no name. */
export const certainty = (item) =>
  item.suggested ? Math.min(1 - item.confidence, SUREST_SUGGESTION) : (item.confidence ?? 1);
const byPlace = (a, b) => a.start - b.start;
const byCertainty = (a, b) => certainty(a) - certainty(b) || byPlace(a, b);

export class Session {
  /** How the document is shown; none of this is saved. `cut` is the word before which a split is being placed. */
  display = { investigatorsOnly: false, masked: false, textOrder: false, disputes: false, dispute: 0, cut: null };
  current = null;
  /** The range of the last correction, which can be applied to identical strings. */
  lastFix = null;
  /** Called after a change that must be saved. */
  onEdit = () => {};
  /** Called when the table's spellings have changed. */
  onRespelt = () => {};
  #undone = [];
  #done = [];
  #suggestions = [];
  #spellings = new Map();
  #people = new WeakMap();

  /** `view` is the server's document, and `state` what to show in place of its labels. */
  constructor(view, state = { ...view, choices: view.disputes.map((dispute) => dispute.choice) }) {
    this.key = view.key;
    this.text = view.text;
    this.doubtfulBelow = view.doubtful_below;
    this.offsets = offsetsIn(view.text);
    const { fromServer } = this.offsets;
    const received = (names) => names.map((name) => moved(name, fromServer));
    this.disputes = view.disputes.map(({ start, end, a, b }) => ({
      start: fromServer(start),
      end: fromServer(end),
      a: received(a),
      b: received(b),
      neither: [],
    }));
    this.work = {
      names: received(state.names),
      dismissed: state.dismissed.map((range) => range.map(fromServer)),
      choices: state.choices,
    };
    this.marks = { reviewed: state.reviewed, uncertain: state.uncertain, comment: state.comment };
    this.#spellings = new Map(view.spellings);
    this.#derive();
    this.current = this.queue[0] ?? this.listed[0] ?? null;
    this.display.disputes = this.work.choices.includes(null);
    this.display.dispute = Math.max(this.work.choices.indexOf(null), 0);
  }

  /** The labels as the server takes them. */
  state() {
    const { toServer } = this.offsets;
    const names = this.work.names.map((name) => moved(name, toServer));
    return { ...this.work, ...this.marks, names, dismissed: this.work.dismissed.map((range) => range.map(toServer)) };
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Make a change that can be undone, and select the item at `focus`. */
  commit(work, { focus = this.current?.start, fix = null } = {}) {
    this.#done.push(this.#moment());
    this.#undone = [];
    const runsOn = fix && this.lastFix && fix[0] < this.lastFix[1] && this.lastFix[0] < fix[1];
    const lastFix = runsOn ? [Math.min(fix[0], this.lastFix[0]), Math.max(fix[1], this.lastFix[1])] : fix;
    this.#restore({ work, focus, lastFix, dispute: this.display.dispute });
  }

  undo() {
    this.#undone.push(this.#moment());
    this.#restore(this.#done.pop());
  }

  redo() {
    this.#done.push(this.#moment());
    this.#restore(this.#undone.pop());
  }

  mark(changes) {
    Object.assign(this.marks, changes);
    this.onEdit();
  }

  select(item) {
    Object.assign(this, { current: item ?? null, lastFix: null });
    this.display.cut = null;
  }

  show(changes) {
    Object.assign(this.display, changes);
    this.#derive();
  }

  /** Select the unchecked item that comes after `item`, or before it. Doubtful ones are never left behind. */
  advance(item, step = 1) {
    const order = this.display.textOrder ? byPlace : byCertainty;
    const among = this.doubts.length && !this.display.textOrder ? this.doubts : this.queue;
    const ahead = step > 0 ? among : among.toReversed();
    this.current = ahead.find((other) => !item || step * order(other, item) > 0) ?? ahead[0] ?? this.current;
    this.display.cut = null;
  }

  suggest(names) {
    this.#suggestions = names.map((name) => ({ ...moved(name, this.offsets.fromServer), suggested: true }));
    this.#derive();
    this.current ??= this.queue[0] ?? null;
  }

  /** Take over how exports spell parts that the source damaged. */
  learnSpellings(pairs) {
    if (pairs.every(([source]) => this.#spellings.has(source))) return;
    this.#spellings = new Map([...this.#spellings, ...pairs]);
    this.#people = new WeakMap();
    this.#derive();
    this.onRespelt();
  }

  isDoubtful(item) {
    return item.suggested || (!item.accepted && certainty(item) < this.doubtfulBelow);
  }

  /** The given name, last name and suffix of an item, as exports spell them. */
  person(item) {
    if (!this.#people.has(item)) {
      const spelt = (side) => {
        const sources = item.parts
          .filter((part) => sideOf(part[2]) === side)
          .map(([start, end]) => this.text.slice(start, end));
        return sources.map((source) => this.#spellings.get(source) ?? source).join(" ");
      };
      const [given, last, suffix] = ["given", "last", "suffix"].map(spelt);
      const undivided = item.parts.length ? "" : this.text.slice(item.start, item.end);
      const key = [item.suggested, given, last, suffix, undivided].join("\0").toLowerCase();
      this.#people.set(item, { given, last, suffix, undivided, key });
    }
    return this.#people.get(item);
  }

  itemAt(offset) {
    return overlapping(this.items, offset, offset + 1)[0] ?? null;
  }

  #moment() {
    return { work: this.work, focus: this.current?.start, lastFix: this.lastFix, dispute: this.display.dispute };
  }

  #restore({ work, focus, lastFix, dispute }) {
    Object.assign(this, { work, lastFix });
    this.show({ cut: null, dispute });
    this.current = focus === undefined ? null : this.itemAt(focus);
    this.onEdit();
  }

  /** `items` are names and suggestions; `listed` those in the table; `queue` the unchecked; `rows` the people. */
  #derive() {
    const { names, dismissed } = this.work;
    const settled = [...dismissed, ...this.disputes.map(({ start, end }) => [start, end])];
    const isOpen = ({ start, end }) =>
      !overlapping(names, start, end).length && !settled.some(([from, to]) => from < end && start < to);
    this.items = [...names, ...this.#suggestions.filter(isOpen)].sort(byPlace);
    this.listed = this.display.investigatorsOnly ? this.items.filter((item) => item.investigator) : this.items;
    const ordered = this.display.textOrder ? this.listed : this.listed.toSorted(byCertainty);
    this.queue = ordered.filter((item) => !item.accepted);
    this.doubts = this.queue.filter((item) => this.isDoubtful(item));
    this.rows = [...Map.groupBy(ordered, (item) => this.person(item).key).values()];
  }
}

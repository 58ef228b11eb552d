// Moving through a spreadsheet: row by row, those to check first. Its cells are the lines of the session's text.
import { clamp, firstIndex, overlapping } from "./offsets.js";
import { Session } from "./session.js";
/** @import { Ends, Name, Patch, Span, View } from "./types.js" */

/** @typedef {Span & {number: string, cells: string[]}} Row `cells` are those of the other columns. */

export class SheetSession extends Session {
  /** @type {Row[]} The rows as they are shown. One that has been checked stays where it is. */
  order = [];
  /** @type {Row} The selected row. */
  row;
  #rows;
  /** @type {WeakMap<Ends[], Set<number>>} */
  #startsToCheck = new WeakMap();

  /**
   * @param {View} view
   * @param {NonNullable<View["table"]>} table
   * @param {Patch[]} patches
   */
  constructor(view, { title, columns, rows }, patches) {
    super(view, patches);
    const { fromServer } = this.source.offsets;
    this.title = title;
    this.columns = columns;
    this.#rows = rows.map(([start, end, number, cells]) => ({
      start: fromServer(start),
      end: fromServer(end),
      number,
      cells,
    }));
    this.#sort();
    this.row = this.order[0];
  }

  get doubtCount() {
    return this.work.to_check.length;
  }

  get place() {
    return this.row;
  }

  get focus() {
    return super.focus ?? this.row.start;
  }

  isToCheck(/** @type {Span} */ row) {
    const starts = this.#startsToCheck.get(this.work.to_check) ?? new Set(this.work.to_check.map(([start]) => start));
    this.#startsToCheck.set(this.work.to_check, starts);
    return starts.has(row.start);
  }

  /** The row that an offset lies in. */
  boundsAt(/** @type {number} */ offset) {
    return this.#rows[firstIndex(this.#rows, ({ end }) => end >= offset)];
  }

  show(/** @type {Partial<Session["display"]>} */ changes) {
    super.show(changes);
    if ("textOrder" in changes) this.#sort();
  }

  select(/** @type {Name | null | undefined} */ item) {
    super.select(item);
    if (item) this.row = this.boundsAt(item.start);
  }

  selectRange(/** @type {Span} */ { start, end }) {
    const row = this.boundsAt(start);
    super.selectRange({ start, end: Math.min(end, row.end) });
    this.row = row;
  }

  selectAt(/** @type {number} */ offset) {
    super.selectAt(offset);
    this.row = this.boundsAt(offset);
  }

  begin() {
    this.#go(this.order[0]);
  }

  /** Select the next row to check, or the one before; if none is left, simply the next row. */
  advance(/** @type {Span | null} */ _place, step = 1) {
    const index = this.order.indexOf(this.row);
    const round = [...this.order.slice(index + 1), ...this.order.slice(0, index)];
    const isToCheck = (/** @type {Row} */ row) => this.isToCheck(row);
    const next = step > 0 ? round.find(isToCheck) : round.findLast(isToCheck);
    const { lastFix } = this;
    if (next) this.#go(next);
    else this.stepRow(step);
    this.lastFix = lastFix;
  }

  afterDeleting() {
    const { lastFix } = this;
    this.#go(this.row);
    this.lastFix = lastFix;
  }

  stepRow(/** @type {number} */ step) {
    this.#go(this.order[clamp(this.order.indexOf(this.row) + step, 0, this.order.length - 1)]);
  }

  /** Select the row at an offset or, if one of its names is selected, its next name. */
  pickRow(/** @type {number} */ offset) {
    const row = this.boundsAt(offset);
    const names = overlapping(this.items, row);
    const index = this.current ? names.indexOf(this.current) : -1;
    if (index < 0) this.#go(row);
    else this.select(names[(index + 1) % names.length]);
  }

  /** Select a row and its least certain name. */
  #go(/** @type {Row} */ row) {
    const certainty = (/** @type {Name} */ name) => (this.isDoubtful(name) ? (name.confidence ?? 1) : 1);
    this.select(overlapping(this.items, row).sort((a, b) => certainty(a) - certainty(b))[0]);
    this.row = row;
  }

  #sort() {
    const { first = [], rest = [] } = Object.groupBy(this.#rows, (row) =>
      !this.display.textOrder && this.isToCheck(row) ? "first" : "rest",
    );
    this.order = [...first, ...rest];
  }
}

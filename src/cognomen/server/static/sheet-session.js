// Moving through a spreadsheet: row by row, those to check first. Its cells are the lines of the session's text.
import { clamp, firstIndex, overlapping } from "./offsets.js";
import { Session } from "./session.js";
/** @import { Doubt, Name, Patch, Span, View } from "./types.js" */

/** @typedef {Span & {number: string, cells: string[]}} Row `cells` are those of the other columns. */

export class SheetSession extends Session {
  /** @type {Row[]} The rows as they are shown. One that has been checked stays where it is. */
  order = [];
  /** @type {Row} The selected row. */
  row;
  #rows;
  /** @type {WeakMap<Doubt[], Map<number, Doubt[]>>} */
  #grouped = new WeakMap();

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
    return this.#doubtsByRow().size;
  }

  /** The selected name's doubt, or else its row's likeliest. */
  get doubt() {
    return (this.current && this.doubtsOn(this.current)[0]) ?? this.doubtsIn(this.row)[0] ?? null;
  }

  /** A sheet goes on from its selected row, and needs no other place. */
  get place() {
    return null;
  }

  get focus() {
    return super.focus ?? this.row.start;
  }

  /** A row's open doubts. It is to be checked if it has any. */
  doubtsIn(/** @type {Span} */ row) {
    return this.#doubtsByRow().get(row.start) ?? [];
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
    const isToCheck = (/** @type {Row} */ row) => this.doubtsIn(row).length > 0;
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

  /** Stay in the row until all its doubts are decided. */
  afterDeciding() {
    if (this.doubtsIn(this.row).length) this.#go(this.row);
    else this.advance(null);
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

  #doubtsByRow() {
    const { doubts } = this;
    const byRow = this.#grouped.get(doubts) ?? Map.groupBy(doubts, ({ start }) => this.boundsAt(start).start);
    this.#grouped.set(doubts, byRow);
    return byRow;
  }

  /** Select a row, and the name that its likeliest doubt is about, or else its first. */
  #go(/** @type {Row} */ row) {
    const [doubt] = this.doubtsIn(row);
    this.select(overlapping(this.items, doubt && doubt.start < doubt.end ? doubt : row)[0]);
    this.row = row;
  }

  #sort() {
    const { first = [], rest = [] } = Object.groupBy(this.#rows, (row) =>
      !this.display.textOrder && this.doubtsIn(row).length ? "first" : "rest",
    );
    this.order = [...first, ...rest];
  }
}

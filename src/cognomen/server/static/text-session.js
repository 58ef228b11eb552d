// Moving through a text: from doubt to doubt, and from person to person.
import { spanOf } from "./edits.js";
import { clamp, holds, overlapping } from "./offsets.js";
import { Session } from "./session.js";

/** @import { Name, Span } from "./types.js" */

/** @typedef {Name | Span} Stop A name, or a block that was nearly taken for the study group's list. */

const SUREST_SUGGESTION = 0.89; // however faint, a suggestion is listed among the doubts

/** @returns {stop is Name} */
const isName = (/** @type {Stop} */ stop) => "parts" in stop;

const byPlace = (/** @type {Stop} */ a, /** @type {Stop} */ b) => a.start - b.start;

export class TextSession extends Session {
  /** @type {unknown[]} */
  #listedFor = [];
  #lists = {
    listed: this.items,
    people: [this.items],
    queue: /** @type {Stop[]} */ ([]),
    doubts: /** @type {Stop[]} */ ([]),
  };

  get listed() {
    return this.#derived().listed;
  }

  /** Each listed person's mentions. */
  get people() {
    return this.#derived().people;
  }

  get doubtCount() {
    return this.#derived().doubts.length;
  }

  /** The block that was nearly taken for the list, if that is what is selected. */
  get block() {
    const { range } = this;
    return range && this.work.to_check.some(([start, end]) => start === range.start && end === range.end)
      ? range
      : null;
  }

  /** Where `advance` goes on from, once the selection is dealt with. */
  get place() {
    return this.block ?? this.selected[0] ?? null;
  }

  /** The index of the selected name's person in `people`, or -1. */
  get personIndex() {
    const { current } = this;
    return current ? this.people.findIndex((mentions) => mentions.includes(current)) : -1;
  }

  begin() {
    this.#go(this.#derived().queue[0] ?? this.listed[0]);
  }

  /** Select the unchecked name or block that comes after `place`, or before it. Doubts are never left behind. */
  advance(/** @type {Stop | null} */ place, step = 1) {
    const { doubts, queue } = this.#derived();
    const order = this.#order();
    const among = doubts.length && !this.display.textOrder ? doubts : queue;
    const ahead = step > 0 ? among : among.toReversed();
    const { lastFix } = this;
    this.#go(ahead.find((other) => !place || step * order(other, place) > 0) ?? ahead[0] ?? this.current);
    this.lastFix = lastFix;
  }

  afterDeleting(/** @type {Stop | null} */ place) {
    this.advance(place);
  }

  stepRow(/** @type {number} */ step) {
    const mentions = this.people[clamp(this.personIndex + step, 0, this.people.length - 1)];
    if (mentions) this.select(this.leader(mentions));
  }

  /** Select the leading mention of the person at an offset or, if one of theirs is selected, the next in the text. */
  pickRow(/** @type {number} */ offset) {
    const mentions = this.people.find((each) => each.some(({ start }) => start === offset)) ?? [];
    const inText = mentions.toSorted(byPlace);
    const index = this.current ? inText.indexOf(this.current) : -1;
    this.select(index < 0 ? this.leader(mentions) : inText[(index + 1) % inText.length]);
  }

  /** Select from the first selected name to one more, or one fewer, of the names after it. */
  growSelection(/** @type {number} */ step) {
    const { selected, items } = this;
    const last = items[items.indexOf(selected[selected.length - 1]) + step];
    if (last?.start >= selected[0].start) this.selectRange({ start: selected[0].start, end: last.end });
  }

  /** Select the line or paragraph that the selection lies in; a block that was nearly the list, if it lies in one. */
  selectBlock() {
    const { text } = this.source;
    const span = this.range ?? this.current;
    if (!span) return;
    const block = this.work.to_check.map(spanOf).find((each) => holds(each, span));
    const lineEnd = text.indexOf("\n", span.end);
    const line = { start: text.lastIndexOf("\n", span.start) + 1, end: lineEnd < 0 ? text.length : lineEnd };
    this.selectRange(block && !this.block ? block : line);
  }

  /** Every mention of the person whom this name stands for. */
  mentionsOf(/** @type {Name} */ name) {
    const { key } = this.person(name);
    return this.work.names.filter((other) => this.person(other).key === key);
  }

  /** The mention that stands for a person: the first that is unchecked. */
  leader(/** @type {Name[]} */ mentions) {
    return mentions.find((item) => this.isOpen(item)) ?? mentions[0];
  }

  /** @returns {(a: Stop, b: Stop) => number} */
  #order() {
    return this.display.textOrder ? byPlace : (a, b) => this.#certainty(a) - this.#certainty(b) || byPlace(a, b);
  }

  /** The probability that something is right as it stands: a suggestion stands as no name. Blocks come first. */
  #certainty(/** @type {Stop} */ stop) {
    if (!isName(stop)) return 0;
    const [confidence, membership] = [stop.confidence ?? 1, this.membershipOf(stop) ?? 1];
    if (stop.suggested) return Math.min(1 - confidence, SUREST_SUGGESTION);
    return Math.min(confidence, Math.max(membership, 1 - membership));
  }

  #go(/** @type {Stop | null | undefined} */ stop) {
    if (stop && !isName(stop)) this.selectRange(stop);
    else this.select(stop);
  }

  #derived() {
    const { items, work, display } = this;
    const inputs = [items, work.to_check, display.investigatorsOnly, display.textOrder];
    if (inputs.every((value, index) => value === this.#listedFor[index])) return this.#lists;
    const order = this.#order();
    const listed = display.investigatorsOnly
      ? items.filter((item) => item.investigator || (item.membership !== undefined && !item.suggested))
      : items;
    const ordered = listed.toSorted(order);
    const blocks = work.to_check.map(spanOf).filter((block) => this.isAboutMembers && overlapping(items, block).length);
    const queue = [...blocks, ...ordered.filter((item) => this.isOpen(item))].sort(order);
    this.#listedFor = inputs;
    this.#lists = {
      listed,
      people: [...Map.groupBy(ordered, (item) => this.person(item).key).values()],
      queue,
      doubts: queue.filter((stop) => !isName(stop) || this.isDoubtful(stop)),
    };
    return this.#lists;
  }
}

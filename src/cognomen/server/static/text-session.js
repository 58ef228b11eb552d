// Moving through a text: from doubt to doubt, and from person to person.
import { isAboutReading } from "./doubts.js";
import { clamp, holds, overlapping } from "./offsets.js";
import { Session } from "./session.js";

/** @import { Doubt, Name } from "./types.js" */

/** @typedef {Name | Doubt} Stop A doubt, or a name that nobody has checked. */

/** @returns {stop is Name} */
const isName = (/** @type {Stop} */ stop) => "parts" in stop;

const byPlace = (/** @type {Stop} */ a, /** @type {Stop} */ b) => a.start - b.start;
/** In one place, doubts come before the name. */
const byKey = (/** @type {Stop} */ a, /** @type {Stop} */ b) =>
  isName(a) || isName(b) ? Number(isName(a)) - Number(isName(b)) : a.key.localeCompare(b.key);

export class TextSession extends Session {
  /** @type {unknown[]} */
  #listedFor = [];
  #lists = { listed: this.items, people: [this.items], queue: /** @type {Stop[]} */ ([]) };
  /** @type {Doubt | null} The last doubt that was gone to. */
  #visited = null;

  get listed() {
    return this.#derived().listed;
  }

  /** Each listed person's mentions. */
  get people() {
    return this.#derived().people;
  }

  get removable() {
    return (this.isPerson && this.people[this.personIndex]) || this.selected;
  }

  get doubtCount() {
    return this.doubts.length;
  }

  /** The open doubt that the selection is about, if there is one. */
  get doubt() {
    const { current } = this;
    const here = this.doubts.filter((doubt) => this.#isAt(doubt));
    const visited = here.find(({ key }) => key === this.#visited?.key);
    return (
      visited ??
      here.find(({ start, end }) => start < end) ??
      (current && this.doubtsOn(current).find(isAboutReading)) ??
      null
    );
  }

  /** Where `advance` goes on from, once the selection is dealt with. A doubt holds its place after a correction. */
  get place() {
    const visited = this.#visited;
    return this.doubt ?? (visited && this.current && this.#isAt(visited) ? visited : this.selected[0]) ?? null;
  }

  /** The index of the selected name's person in `people`, or -1. */
  get personIndex() {
    const { current } = this;
    return current ? this.people.findIndex((mentions) => mentions.includes(current)) : -1;
  }

  begin() {
    this.#go(this.#derived().queue[0] ?? this.listed[0]);
  }

  /** Select the doubt or unchecked name that comes after `place`, or before it. Doubts are never left behind. */
  advance(/** @type {Stop | null} */ place, step = 1) {
    const { queue } = this.#derived();
    const order = this.#order();
    const among = this.doubts.length && !this.display.textOrder ? queue.filter((stop) => !isName(stop)) : queue;
    const ahead = step > 0 ? among : among.toReversed();
    const { lastFix } = this;
    this.#go(ahead.find((other) => !place || step * order(other, place) > 0) ?? ahead[0] ?? this.current);
    this.lastFix = lastFix;
  }

  afterDeleting(/** @type {Stop | null} */ place) {
    this.advance(place);
  }

  afterDeciding(/** @type {Stop | null} */ place) {
    this.advance(place);
  }

  stepRow(/** @type {number} */ step) {
    const mentions = this.people[clamp(this.personIndex + step, 0, this.people.length - 1)];
    if (!mentions) return;
    this.select(this.leader(mentions));
    this.isPerson = true;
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

  /** Select the line or paragraph that the selection lies in; first a block that is in doubt, if it lies in one. */
  selectBlock() {
    const { text } = this.source;
    const span = this.range ?? this.current;
    if (!span) return;
    const block = this.doubts.find((doubt) => holds(doubt, span) && !this.#isAt(doubt) && !isAboutReading(doubt));
    const lineEnd = text.indexOf("\n", span.end);
    const line = { start: text.lastIndexOf("\n", span.start) + 1, end: lineEnd < 0 ? text.length : lineEnd };
    this.selectRange(block ? { start: block.start, end: block.end } : line);
  }

  /** Every mention of the person whom this name stands for. */
  mentionsOf(/** @type {Name} */ name) {
    const { key } = this.person(name);
    return this.work.names.filter((other) => this.person(other).key === key);
  }

  /** The mention that stands for a person: the first that is in doubt, or else unchecked. */
  leader(/** @type {Name[]} */ mentions) {
    return (
      mentions.find((item) => this.doubtsOn(item).length) ?? mentions.find((item) => !item.accepted) ?? mentions[0]
    );
  }

  /** @returns {(a: Stop, b: Stop) => number} */
  #order() {
    const byCertainty = this.display.textOrder ? byPlace : this.#byCertainty;
    return (a, b) => byCertainty(a, b) || byPlace(a, b) || byKey(a, b);
  }

  /** @type {(a: Stop, b: Stop) => number} */
  #byCertainty = (a, b) => this.#certainty(a) - this.#certainty(b);

  /** Below zero for what is in doubt, so that it comes before any name that is not. */
  #certainty(/** @type {Stop} */ stop) {
    const doubt = isName(stop) ? this.doubtsOn(stop)[0] : stop;
    return doubt ? -doubt.probability : ((isName(stop) ? stop.confidence : null) ?? 1);
  }

  /** Whether what is selected is all that a doubt is about. */
  #isAt(/** @type {Doubt} */ doubt) {
    const { current, range } = this;
    if (range?.start === doubt.start && range.end === doubt.end) return true;
    if (!current) return !range && doubt.start === doubt.end;
    return overlapping([doubt], current).length > 0 && overlapping(this.items, doubt).length === 1;
  }

  #go(/** @type {Stop | null | undefined} */ stop) {
    if (!stop || isName(stop)) return this.select(stop);
    const [items, { start, end }] = [overlapping(this.items, stop), stop];
    if (items.length === 1 || start === end) this.select(items[0]);
    else this.selectRange({ start, end });
    this.#visited = stop;
  }

  #derived() {
    const { items, doubts, display } = this;
    const inputs = [items, doubts, display.textOrder];
    if (inputs.every((value, index) => value === this.#listedFor[index])) return this.#lists;
    const order = this.#order();
    const isListed = (/** @type {Name} */ item) =>
      item.investigator || this.doubtsOn(item).some((doubt) => doubt.of_list);
    const listed = display.investigatorsOnly ? items.filter(isListed) : items;
    const ordered = listed.toSorted(order);
    const unchecked = ordered.filter((item) => !item.accepted && !this.doubtsOn(item).some(isAboutReading));
    this.#listedFor = inputs;
    this.#lists = {
      listed,
      people: [...Map.groupBy(ordered, (item) => this.person(item).key).values()],
      queue: [...doubts, ...unchecked].sort(order),
    };
    return this.#lists;
  }
}

// The server counts code points and JavaScript counts UTF-16 units. The page converts at the wire, and only here.
/** @import { Name, Span } from "./types.js" */

/** @typedef {(offset: number) => number} Conversion */

/**
 * The index of the first item for which `isPast` holds; it must hold for all later items too.
 * @template Item
 * @param {ArrayLike<Item>} items
 * @param {(item: Item, index: number) => boolean} isPast
 */
export function firstIndex(items, isPast) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle], middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * Those of the ordered, disjoint `items` that share a character with a span.
 * @template {Span} Item
 * @param {Item[]} items
 * @param {Span} span
 */
export const overlapping = (items, { start, end }) =>
  items.slice(
    firstIndex(items, (item) => item.end > start),
    firstIndex(items, (item) => item.start >= end),
  );

/** The shortest span that holds all of these. */
export const extent = (/** @type {Span[]} */ spans) => ({
  start: spans.reduce((least, { start }) => Math.min(least, start), Infinity),
  end: spans.reduce((most, { end }) => Math.max(most, end), 0),
});

export const holds = (/** @type {Span} */ outer, /** @type {Span} */ inner) =>
  outer.start <= inner.start && inner.end <= outer.end;

export const clamp = (/** @type {number} */ value, /** @type {number} */ low, /** @type {number} */ high) =>
  Math.min(Math.max(value, low), high);

/**
 * Return the conversions of an offset in `text`, one for each direction.
 * @returns {{fromServer: Conversion, toServer: Conversion}}
 */
export function offsetsIn(/** @type {string} */ text) {
  const wide = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), (match) => match.index);
  if (!wide.length) return { fromServer: unchanged, toServer: unchanged };
  return {
    fromServer: (point) => point + firstIndex(wide, (unit, before) => unit - before >= point),
    toServer: (unit) => unit - firstIndex(wide, (start) => start >= unit),
  };
}

/** @type {Conversion} */
const unchanged = (offset) => offset;

/**
 * Return the name with `convert` applied to all its offsets.
 * @returns {Name}
 */
export function moved(/** @type {Name} */ name, /** @type {Conversion} */ convert) {
  if (convert === unchanged) return name;
  return {
    ...name,
    start: convert(name.start),
    end: convert(name.end),
    parts: name.parts.map(([start, end, role]) => [convert(start), convert(end), role]),
  };
}

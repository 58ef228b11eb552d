// The server counts code points and JavaScript counts UTF-16 units. The page converts at the wire, and only here.

/** The index of the first item for which `isPast` holds; it must hold for all later items too. */
export function firstIndex(items, isPast) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle], middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Return the conversions of an offset in `text`, one for each direction. */
export function offsetsIn(text) {
  const wide = Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), (match) => match.index);
  return {
    fromServer: (point) => point + firstIndex(wide, (unit, before) => unit - before >= point),
    toServer: (unit) => unit - firstIndex(wide, (start) => start >= unit),
  };
}

/** Return the name with `convert` applied to all its offsets. */
export const moved = (name, convert) => ({
  ...name,
  start: convert(name.start),
  end: convert(name.end),
  parts: (name.parts ?? []).map(([start, end, role]) => [convert(start), convert(end), role]),
});

// What one action changed, as a value: it is undone, kept in the browser, and replayed here and on the server.
import { merged } from "./aspects.js";
import { spliced } from "./edits.js";
import { extent, moved, overlapping } from "./offsets.js";

/** @import { Conversion } from "./offsets.js" */
/** @import { Source } from "./source.js" */
/** @import { Ends, Name, Patch, Work } from "./types.js" */

const LISTS = /** @type {const} */ (["dismissed", "settled"]);
const MARKS = /** @type {const} */ (["reviewed", "uncertain", "notices_read", "comment"]);

export const groupName = (/** @type {Work} */ { groups }, key = "") => groups.get(key) ?? key;

/**
 * Return what differs between two states, or null. What they share must be the same objects.
 * @returns {Patch | null}
 */
export function difference(/** @type {Work} */ before, /** @type {Work} */ after) {
  /** @type {Patch} */
  const patch = { names: changedNames(before.names, after.names) };
  for (const key of LISTS) {
    const [gone, come] = [without(before[key], after[key]), without(after[key], before[key])];
    if (gone.length || come.length) Object.assign(patch, { [key]: [gone, come] });
  }
  for (const key of new Set([...before.groups.keys(), ...after.groups.keys()])) {
    const [was, is] = [groupName(before, key), groupName(after, key)];
    if (was !== is) patch.groups = { ...patch.groups, [key]: [was, is] };
  }
  for (const [index, choice] of after.choices.entries()) {
    const was = before.choices[index];
    if (was !== choice) patch.choices = { ...patch.choices, [index]: [was, choice] };
  }
  for (const key of MARKS) if (before[key] !== after[key]) Object.assign(patch, { [key]: [before[key], after[key]] });
  return patch.names.length || Object.keys(patch).length > 1 ? patch : null;
}

/**
 * Return the work with a patch applied or, if `backwards`, taken back. Whatever else has changed stays, and `left`
 * counts the changes that were passed over because someone has since corrected the same thing.
 * @param {Source} source
 * @param {Work} work
 * @param {Patch} patch
 * @returns {{work: Work, left: number}}
 */
export function patched(source, work, patch, { backwards = false } = {}) {
  const [from, to] = backwards ? [1, 0] : [0, 1];
  const replacements = patch.names.flatMap((pair) => {
    const span = extent(pair.flat());
    const names = merged(source, pair[from], pair[to], overlapping(work.names, span));
    return names ? [{ ...span, names }] : [];
  });
  const renamings = Object.entries(patch.groups ?? {});
  const renamed = renamings.filter(([key, pair]) => groupName(work, key) === pair[from]);
  const result = {
    ...work,
    names: spliced(work.names, replacements),
    groups: new Map([...work.groups, ...renamed.map(([key, pair]) => /** @type {const} */ ([key, pair[to]]))]),
    choices: work.choices.map((choice, index) => (patch.choices?.[index] ? patch.choices[index][to] : choice)),
  };
  for (const key of LISTS) {
    const pair = patch[key];
    if (pair) Object.assign(result, { [key]: [...without(work[key], [...pair[from], ...pair[to]]), ...pair[to]] });
  }
  for (const key of MARKS) if (patch[key]) Object.assign(result, { [key]: patch[key][to] });
  return { work: result, left: patch.names.length - replacements.length + renamings.length - renamed.length };
}

/**
 * Return the patch with `convert` applied to all its offsets.
 * @returns {Patch}
 */
export function converted(/** @type {Patch} */ patch, /** @type {Conversion} */ convert) {
  const names = (/** @type {Name[]} */ side) => side.map((name) => moved(name, convert));
  /** @type {Patch} */
  const result = { ...patch, names: patch.names.map(([before, after]) => [names(before), names(after)]) };
  const { dismissed } = patch;
  if (dismissed) result.dismissed = [convertedEnds(dismissed[0], convert), convertedEnds(dismissed[1], convert)];
  return result;
}

/** @returns {Ends[]} */
export const convertedEnds = (/** @type {Ends[]} */ ranges, /** @type {Conversion} */ convert) =>
  ranges.map(([start, end]) => [convert(start), convert(end)]);

/** The names that went and came, in the smallest stretches that no name crosses. */
function changedNames(/** @type {Name[]} */ before, /** @type {Name[]} */ after) {
  /** @type {Patch["names"]} */
  const changes = [];
  let [i, j, reach] = [0, 0, 0];
  while (i < before.length || j < after.length) {
    if (before[i] === after[j]) {
      i++;
      j++;
      continue;
    }
    const hasGone = j === after.length || (i < before.length && before[i].start <= after[j].start);
    const name = hasGone ? before[i++] : after[j++];
    if (name.start >= reach) changes.push([[], []]);
    changes[changes.length - 1][hasGone ? 0 : 1].push(name);
    reach = Math.max(reach, name.end);
  }
  return changes;
}

function without(/** @type {unknown[]} */ items, /** @type {unknown[]} */ others) {
  if (items === others) return [];
  const known = new Set(others.map(String));
  return items.filter((item) => !known.has(String(item)));
}

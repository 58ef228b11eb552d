// What can be corrected about a name on its own. annotation/aspects.py merges the store's names by the same rules.
import { readingOf } from "./edits.js";
import { overlapping } from "./offsets.js";
import { wordsOf } from "./words.js";

/** @import { Source } from "./source.js" */
/** @import { Aspect, Name } from "./types.js" */

const DETAILS = /** @type {const} */ (["investigator", "group", "affiliation", "role", "accepted"]);

/** The names' spans and their words' roles, which stay the same when the server assembles the parts. */
export const readings = (/** @type {Source} */ source, /** @type {Name[]} */ names) =>
  names.map((name) => [name.start, name.end, wordsOf(source, name).map(({ role }) => role)]).join(";");

/** The names that have another value than the one in whose place they stand or, if they are new, have any. */
const changes = (
  /** @type {Name[]} */ before,
  /** @type {Name[]} */ after,
  /** @type {(typeof DETAILS)[number]} */ key,
) => after.filter((name) => (name[key] || null) !== (overlapping(before, name)[0]?.[key] || null));

/**
 * Make the change from `before` to `after` in `present`, which someone else may have changed meanwhile.
 * Return null if that would take back anything of theirs.
 * @param {Source} source
 * @param {Name[]} before
 * @param {Name[]} after
 * @param {Name[]} present
 */
export function merged(source, before, after, present) {
  if (present.length === before.length && present.every((name, index) => name === before[index])) return after;
  const [base, ours, theirs] = [before, after, present].map((names) => readings(source, names));
  if (ours !== base && theirs !== base && theirs !== ours) return null;
  let names = theirs === base ? after : present;
  for (const key of DETAILS) {
    const changed = [...changes(before, present, key), ...changes(before, after, key)];
    const values = names.map((name) => changed.filter((each) => overlapping([each], name).length).map((n) => n[key]));
    const disagree = values.some((each) => each.some((value) => (value || null) !== (each[0] || null)));
    if (disagree || (changed.length && !names.length)) return null;
    names = names.map((name, index) => (values[index].length ? { ...name, [key]: values[index][0] } : name));
  }
  return names;
}

/**
 * Return the `present` names with these aspects as they are in `chosen`, and all else as it is.
 * @param {Name[]} present
 * @param {Name[]} chosen
 * @param {Aspect[]} aspects
 * @returns {Name[]}
 */
export function withAspects(present, chosen, aspects) {
  if (!present.length || !chosen.length) return chosen;
  const read = aspects.includes("reading")
    ? chosen.map((name) => ({ ...(overlapping(present, name)[0] ?? name), ...readingOf(name) }))
    : present;
  const details = aspects.filter((aspect) => aspect !== "reading");
  return read.map((name) => {
    const [model = name] = overlapping(chosen, name);
    return { ...name, ...Object.fromEntries(details.map((key) => [key, model[key]])) };
  });
}

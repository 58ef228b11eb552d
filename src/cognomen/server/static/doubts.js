// The document's doubts: which are open, and which a correction has answered. The page raises none of its own.
import { spanOf } from "./edits.js";
import { extent, overlapping } from "./offsets.js";

/** @import { Doubt, Name, Patch, Span, Work } from "./types.js" */

/** @type {Partial<Record<Doubt["kind"], "investigator" | "group" | "affiliation">>} */
const DETAILS = { member: "investigator", "left-out": "investigator", group: "group", affiliation: "affiliation" };

/** Whether it asks if, or how, a name stands in the text, rather than what is known of the person. */
export const isAboutReading = (/** @type {Doubt} */ { kind }) => kind !== "source" && !DETAILS[kind];

/** Whether it counts while only the study group's members are wanted. annotation/doubts.py counts alike. */
export const isAboutList = (/** @type {Doubt} */ doubt, /** @type {Work} */ { names }) =>
  doubt.of_list || overlapping(names, doubt).some((name) => name.investigator);

export function unsettled(/** @type {Doubt[]} */ doubts, /** @type {Work} */ work) {
  const settled = new Set(work.settled);
  return work.reviewed ? [] : doubts.filter(({ key }) => !settled.has(key));
}

/** The names that a doubt offers as missed, but for those that have been added or dismissed. */
export function suggestions(/** @type {Doubt} */ { kind, alternative }, /** @type {Work} */ { names, dismissed }) {
  if (kind !== "missed" || !Array.isArray(alternative)) return [];
  const isFree = (/** @type {Name} */ name) =>
    !overlapping(names, name).length && !dismissed.some(([start, end]) => start < name.end && name.start < end);
  return alternative.filter(isFree);
}

/** @returns {Work} */
export const settling = (/** @type {Work} */ work, /** @type {Doubt[]} */ doubts) =>
  doubts.length ? { ...work, settled: [...new Set([...work.settled, ...doubts.map(({ key }) => key)])] } : work;

/**
 * Those of the doubts that a change has answered: each name in their range is checked now, or has had that corrected
 * which was in doubt.
 * @param {Doubt[]} doubts
 * @param {Work} before
 * @param {Work} after
 * @param {Patch} patch
 */
export function answered(doubts, before, after, patch) {
  /** @type {Span[][]} */
  const touched = [patch.names.map((pair) => extent(pair.flat())), (patch.dismissed?.[1] ?? []).map(spanOf)];
  return doubts.filter((doubt) => {
    if (doubt.kind === "source" || !touched.some((spans) => overlapping(spans, doubt).length)) return false;
    const [names, detail] = [overlapping(after.names, doubt), DETAILS[doubt.kind]];
    if (!detail) return names.every((name) => name.accepted) && !suggestions(doubt, after).length;
    return names.every((name) => overlapping(before.names, name).some((former) => former[detail] !== name[detail]));
  });
}

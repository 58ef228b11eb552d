// Who belongs to the study group, and what is known of them. Membership is decided for a person, or for a block.
import { counted, quoted } from "./dom.js";
import { settling } from "./doubts.js";
import { revised } from "./edits.js";
import { groupName } from "./patches.js";
/** @import { Session } from "./session.js" */
/** @import { TextSession } from "./text-session.js" */
/** @import { Name, Span, Work } from "./types.js" */

export const selectedNames = (/** @type {Session} */ session) => session.selected.filter((item) => !item.suggested);

const neighbours = (/** @type {Name[]} */ names, /** @type {Span} */ { start, end }) =>
  [names.findLast((name) => name.end <= start), names.find((name) => name.start >= end)].filter((name) => !!name);

const membersOf = (/** @type {Work} */ { names }) => names.filter((name) => name.investigator);
export const nearestGroup = (/** @type {Work} */ work, /** @type {Span} */ span) =>
  neighbours(membersOf(work), span)[0]?.group ?? "";
const theGroup = (/** @type {Work} */ work, /** @type {string | undefined} */ key) =>
  groupName(work, key) ? quoted(groupName(work, key)) : "the study group";

/** The key of each group that has members, by its name. */
export const groupKeys = (/** @type {Work} */ work) =>
  new Map(membersOf(work).map(({ group = "" }) => [groupName(work, group), group]));

/** What stands between two names of one list, and nothing else. */
const JOINING = /^[\s\d,;*†‡§¶&]*(?:and\s+)?$/u;
/** What may stand there too, such as a degree or a hospital in brackets: a short stretch in which no sentence ends. */
const ALSO_BETWEEN = /^(?:(?!\p{Ll}{3}\.\s|\n\s*\n)[^:]){0,60}$/u;

/**
 * A new name is a member if it stands between two, at the edge of their list, or is added to the list of them.
 * It has the affiliation and role that both its neighbours have, or else the affiliation of the one it is joined to.
 * @returns {Name}
 */
export function likeNeighbours(/** @type {Session} */ { work, display, source }, /** @type {Name} */ name) {
  const beside = neighbours(work.names, name);
  const gap = (/** @type {Name} */ other) =>
    source.at({ start: Math.min(name.end, other.end), end: Math.max(name.start, other.start) });
  const members = beside.filter((other) => other.investigator);
  const near = members.filter((other) => members.length === 2 || ALSO_BETWEEN.test(gap(other)));
  const investigator = name.investigator || display.investigatorsOnly || near.length > 0;
  if (!investigator) return { ...name, investigator };
  const joined = near.find((other) => JOINING.test(gap(other)));
  const shared = (/** @type {"affiliation" | "role"} */ key) =>
    near.length === 2 && near[0][key] === near[1][key] ? near[0][key] : undefined;
  // One neighbour's role, such as chair, is their own.
  const details = { affiliation: shared("affiliation") ?? joined?.affiliation, role: shared("role") };
  return { ...details, group: (joined ?? near[0])?.group ?? nearestGroup(work, name), ...name, investigator };
}

const isMembershipInDoubt = (/** @type {Session} */ session, /** @type {Name} */ name) =>
  session.doubtsOn(name).some(({ kind }) => kind === "member" || kind === "left-out");

/** Whether the selected person is a member or, of several selected names, most are. A doubt is about its own mention. */
export function areMembers(/** @type {TextSession} */ session) {
  const names = selectedNames(session);
  if (names.length !== 1)
    return names.length > 0 && 2 * names.filter((name) => name.investigator).length >= names.length;
  return (isMembershipInDoubt(session, names[0]) ? names : session.mentionsOf(names[0])).some(
    (name) => name.investigator,
  );
}

/**
 * Put the selected person or block in the study group, or take them out.
 *
 * A person leaves with all their mentions, and comes back with those that stand in the list: these keep their `group`.
 */
export function toggleMembers(/** @type {TextSession} */ session) {
  const { work, place, doubt } = session;
  const selected = selectedNames(session);
  const investigator = !areMembers(session);
  const [first] = selected;
  let names = selected;
  if (selected.length === 1) {
    const listed = session.mentionsOf(first).filter((name) => name.investigator || name.group !== undefined);
    const isOwnCase = isMembershipInDoubt(session, first) || !listed.length;
    names = session.mentionsOf(first).filter((name) => listed.includes(name) || (name === first && isOwnCase));
  }
  const nearest = nearestGroup(work, first);
  const groupOf = (/** @type {Name} */ name) =>
    name.group ?? (name.investigator ? "" : investigator ? nearest : undefined);
  const changed = revised(work, names, (name) => ({ ...name, investigator, group: groupOf(name) }));
  const isAnswer = doubt?.kind === "member" || doubt?.kind === "left-out";
  session.commit(settling(changed, isAnswer ? [doubt] : []));
  if (isAnswer) session.advance(place);
  const times = selected.length === 1 && names.length > 1 ? `, listed ${names.length} times,` : "";
  const who = selected.length === 1 ? quoted(session.source.at(first)) + times : counted(names.length, "name");
  const group = theGroup(work, groupOf(names[0]));
  return investigator ? `Put ${who} in ${group}.` : `Took ${who} out of ${group}.`;
}

/** Rename the selected member's group. Several selected members, or the name of another group, move just those. */
export function nameGroup(/** @type {TextSession} */ session, /** @type {string} */ title) {
  const { work } = session;
  const members = selectedNames(session).filter((name) => name.investigator);
  const key = members[0].group ?? "";
  const all = membersOf(work).filter(({ group = "" }) => group === key);
  const existing = groupKeys(work).get(title);
  const isWholeGroup = members.length === all.length && members.every((name, index) => name === all[index]);
  if (existing === undefined && (members.length === 1 || isWholeGroup)) {
    session.commit({ ...work, groups: new Map(work.groups).set(key, title) });
    return `Renamed the group of ${counted(all.length, "member")} to ${quoted(title)}.`;
  }
  let group = existing ?? title;
  while (existing === undefined && work.groups.has(group)) group += "+"; // the key of a group that was renamed
  const moved = revised(work, members, (name) => ({ ...name, group }));
  session.commit({ ...moved, groups: new Map(work.groups).set(group, title) });
  return `Moved ${counted(members.length, "member")} to ${theGroup(session.work, group)}.`;
}

/** Set the affiliation or the role of the selected names. */
export function describe(
  /** @type {TextSession} */ session,
  /** @type {"affiliation" | "role"} */ key,
  /** @type {string} */ value,
) {
  const names = selectedNames(session);
  session.commit(revised(session.work, names, (name) => ({ ...name, [key]: value || undefined })));
  const who = names.length === 1 ? quoted(session.source.at(names[0])) : counted(names.length, "name");
  return value ? `Set the ${key} of ${who} to ${quoted(value)}.` : `Removed the ${key} of ${who}.`;
}

/** Select the run of names around the selected one that have its affiliation and its membership. */
export function selectRun(/** @type {TextSession} */ session) {
  const { names } = session.work;
  const [model] = selectedNames(session);
  const differs = (/** @type {Name} */ name) =>
    name.affiliation !== model.affiliation || name.investigator !== model.investigator;
  const first = names.findLastIndex((name) => name.start < model.start && differs(name)) + 1;
  const after = names.findIndex((name) => name.start > model.start && differs(name));
  session.selectRange({ start: names[first].start, end: names[(after < 0 ? names.length : after) - 1].end });
}

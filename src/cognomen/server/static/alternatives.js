// The other answer to a doubt: what it is called, and taking it.
import { readings, withAspects } from "./aspects.js";
import { counted, quoted } from "./dom.js";
import { settling } from "./doubts.js";
import { checked, replaced, revised } from "./edits.js";
import { groupKeys, likeNeighbours, nearestGroup } from "./members.js";
import { extent, overlapping } from "./offsets.js";

/** @import { AnySession } from "./commands.js" */
/** @import { Doubt, Name, Work } from "./types.js" */

/** @typedef {{label: string, work: () => Work}} Alternative */

/** @returns {Alternative | null} */
export function alternativeTo(/** @type {AnySession} */ session, /** @type {Doubt | null} */ doubt) {
  if (!doubt || doubt.alternative === null) return null;
  const { work } = session;
  const { kind, alternative } = doubt;
  const names = overlapping(work.names, doubt);
  const several = names.length > 1 ? ` ${counted(names.length, "name")}` : "";
  /** @type {(label: string, change: (name: Name) => Partial<Name>) => Alternative} */
  const changing = (label, change) => ({
    label,
    work: () => revised(work, names, (name) => ({ ...name, ...change(name) })),
  });
  if (typeof alternative === "string") {
    const title = alternative ? quoted(alternative) : `no ${kind}`;
    if (kind === "affiliation")
      return changing(`Change to ${title}`, () => ({ affiliation: alternative || undefined }));
    const group = groupKeys(work).get(alternative) ?? alternative;
    return changing(`Move to ${title}`, (name) => (name.investigator ? { group } : {}));
  }
  if (kind === "member") return changing(`Take${several} out`, () => ({ investigator: false }));
  if (kind === "left-out") {
    const group = alternative[0]?.group ?? nearestGroup(work, doubt);
    return changing(`Put${several} in`, () => ({ investigator: true, group }));
  }
  if (readings(session.source, names) === readings(session.source, alternative)) return null;
  const spelt = alternative.map((name) => {
    const { last, given, undivided } = session.person(name);
    return quoted(undivided || [last, given].filter(Boolean).join(", "));
  });
  const verb = names.length ? (spelt.length ? "Change to" : "Delete") : "Add";
  const read = () =>
    withAspects(names, alternative, ["reading"]).map((name, index) =>
      // What a catalogue says of one person, such as their dates, does not pass to the next.
      checked(
        names.length ? { ...name, ...(index && { extra: alternative[index].extra }) } : likeNeighbours(session, name),
      ),
    );
  return {
    label: `${verb} ${spelt.join(" and ")}`.trim(),
    work: () => replaced(work, [{ ...extent([doubt, ...names, ...alternative]), names: read() }]),
  };
}

export function takeAlternative(/** @type {AnySession} */ session) {
  const { doubt, place } = session;
  const alternative = alternativeTo(session, doubt);
  if (!doubt || !alternative) return;
  session.commit(settling(alternative.work(), [doubt]));
  session.afterDeciding(place);
  return `Took the alternative for ${quoted(session.source.at(doubt))}: ${alternative.label}.`;
}

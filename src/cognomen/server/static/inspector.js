// What is selected: one name word by word, or how many, and what is known of a study group's members.
import { alternativeTo } from "./alternatives.js";
import { repeatable } from "./corrections.js";
import { badge, byId, counted, element, fill, input, isRightToLeft, quoted, setText } from "./dom.js";
import { isAboutReading } from "./doubts.js";
import { areMembers, groupKeys, selectedNames } from "./members.js";
import { groupName } from "./patches.js";
import { question, verdict } from "./people.js";
import { TextSession } from "./text-session.js";
import { sentence } from "./wording.js";
import { wordsOf } from "./words.js";

/** @import { AnySession } from "./commands.js" */
/** @import { Name } from "./types.js" */

/** It is the field's text and no placeholder, so that it can be cleared. */
const VARIOUS = "(various)";

export function renderInspector(/** @type {AnySession} */ session, { hasOtherDoubts = false }) {
  const { current, display, doubt, doubtCount, removable, selected, source } = session;
  const isText = session instanceof TextSession;
  const isKept = isText && doubt && !(isAboutReading(doubt) && selected.length);
  const [headline, hint] = described(session);
  const remark = doubt && !display.cut ? sentence(doubt.reason) : current && hint;
  fill(
    byId("verdict"),
    headline,
    remark && element("span", { class: doubt ? "reason" : "muted", title: remark }, remark),
  );
  const alternative = !display.cut && alternativeTo(session, doubt);
  byId("alternative").hidden = !alternative;
  setText("alternative-label", alternative ? alternative.label : "");
  const where = display.investigatorsOnly ? " in the list" : "";
  const left = isText ? `${counted(doubtCount, "doubt")} left${where}` : `${counted(doubtCount, "row")} to check`;
  setText("queue", doubtCount ? left : isText ? `No doubts left${where}` : "No rows to check");
  byId("queue").hidden = Boolean(display.cut);
  byId("next-doubts").hidden = Boolean(display.cut) || doubtCount > 0 || !hasOtherDoubts;
  fill(byId("words"), ...(current ? wordButtons(session, current) : [element("p", { class: "muted" }, hint)]));
  byId("name-editor").dir = current && isRightToLeft(source.at(current)) ? "rtl" : "ltr";
  const many = selected.length > 1 ? ` ${selected.length}` : "";
  const accepting = isText ? (current?.suggested ? "Add" : `Accept${many}`) : "Accept row";
  const removing = removable.length > selected.length ? `Delete all ${removable.length}` : `Delete${many}`;
  setText("accept-label", display.cut ? "Split" : isKept ? "Keep as is" : accepting);
  setText("remove-label", (isKept && !current) || current?.suggested ? "Dismiss" : removing);
  const repeat = repeatable(session);
  const again = repeat && `Apply to ${repeat.places.length} more ${quoted(source.at(repeat.span))}`;
  setText("everywhere-label", again ?? "Apply to identical strings");
  byId("member").hidden = !isText;
  if (isText) renderDetails(session);
  const person = current && session.person(current);
  const spoken = person && (person.undivided || `Given ${person.given || "none"}, last ${person.last || "none"}`);
  setText("announcer", [spoken, headline.textContent, doubt?.reason].filter(Boolean).join(". "));
}

/**
 * A badge for the selection, and a sentence about it.
 * @returns {[HTMLElement, string]}
 */
function described(/** @type {AnySession} */ session) {
  const { current, display, doubt, selected, range } = session;
  const isText = session instanceof TextSession;
  const names = counted(selected.length, "name");
  if (display.cut) return [badge("Split where?", "warn"), "← → move the cut, Enter splits, Esc cancels"];
  if (doubt) {
    const subject = selected.length ? `${names} are selected in the text.` : quoted(session.source.at(doubt));
    return [badge(question(doubt), "warn"), doubt.start < doubt.end ? subject : "This concerns the whole of it."];
  }
  if (selected.length > 1) return [badge(`${names} selected`), "Actions apply to all of them. Esc lets them go."];
  if (!current && range) return [badge("Text selected"), "A adds it as a name."];
  if (!current) return [badge("No name selected"), "Click a name, or select text and press A."];
  return [verdict(session, current), isText ? note(session, current) : ""];
}

function note(/** @type {TextSession} */ session, /** @type {Name} */ item) {
  const mentions = session.mentionsOf(item);
  return mentions.length > 1 ? `Mention ${mentions.indexOf(item) + 1} of ${mentions.length}` : "";
}

/** Each field shows what the selected names share. Its default value is what Esc goes back to. */
function renderDetails(/** @type {TextSession} */ session) {
  const { work } = session;
  const names = selectedNames(session);
  const fields = {
    group: names.filter((name) => name.investigator).map((name) => groupName(work, name.group)),
    role: names.map((name) => name.role ?? ""),
    affiliation: names.map((name) => name.affiliation ?? ""),
  };
  for (const [id, values] of Object.entries(fields)) {
    const field = input(id);
    if (field === document.activeElement) continue;
    const isMixed = new Set(values).size > 1;
    field.value = field.defaultValue = isMixed ? VARIOUS : (values[0] ?? "");
    field.classList.toggle("mixed", isMixed);
    field.placeholder = values.length ? "none" : "";
    field.disabled = !values.length;
  }
  const titles = [...groupKeys(work).keys()];
  const options = titles.length > 1 ? titles : [];
  if (byId("groups").textContent !== options.join("")) {
    fill(byId("groups"), ...options.map((title) => element("option", {}, title)));
  }
  setText("member-label", areMembers(session) ? "Take out" : "Put in");
}

function wordButtons(/** @type {AnySession} */ { display, source }, /** @type {Name} */ name) {
  return wordsOf(source, name).flatMap((word, index) => {
    const text = source.at(word);
    const cut = {
      class: "cut quiet",
      title: "Split here",
      "data-command": "split",
      "data-argument": index,
      "aria-pressed": index === display.cut,
      "aria-label": `Split before ${text}`,
    };
    const chip = {
      class: `word ${word.role ?? "none"}`,
      title: "Change this word’s role",
      "data-command": "role",
      "data-argument": index,
    };
    const key = index < 9 && element("kbd", { "aria-hidden": true }, String(index + 1));
    const caption = element("small", { dir: "ltr" }, key, word.role ?? "no part");
    return [index > 0 && element("button", cut), element("button", chip, element("b", { dir: "auto" }, text), caption)];
  });
}

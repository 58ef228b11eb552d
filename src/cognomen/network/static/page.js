// The network's page. People and works go by their numbers, and the address holds what is shown: "#12" is a person,
// "#12-40" their tie with another, and "#pages" the pages that gave nothing. Users' text only ever becomes a text node.

/**
 * @typedef {object} Index
 * @property {string[][]} names each person's spellings
 * @property {number[][]} works each work's authors
 * @property {number} emptyPages
 * @property {number} noticedPages
 * @property {number} partSize
 * @property {number} maxAuthors
 */
/** @typedef {[key: string, ownPages: string[], documents: string[], confidence: ?number, orcid: ?string]} PersonDetails */
/** @typedef {[document: string, line: string, authors: [person: number, start: number, end: number][]]} Source */
/** @typedef {[title: ?string, year: ?number, venue: ?string, doi: ?string, sources: Source[]]} WorkDetails */
/** @typedef {[document: string, names: number, works: number, members: number, notices: string[]]} Gap */
/** @typedef {[person: number, site: string, owner: ?number, position: string, former: boolean, from: ?number, to: ?number]} Member */
/** @typedef {[person: number, works: number[]]} Tie */

const LISTED = 50; // results, works and co-authors that are shown before "more" is asked for
const PAGES = 3;
// The drawing is in pixels, so that its labels keep their size. Where two columns of them do not fit, it has one.
const TWO_COLUMNS = 540;
const LABEL_WIDTH = 190;
const ROWS = 16;
const ROW_HEIGHT = 28;
const CENTRE = 13;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Map<string, any>} */
const parsed = new Map();

/** @param {string} id */
function data(id) {
  if (!parsed.has(id)) parsed.set(id, JSON.parse(byId(id).textContent ?? ""));
  return parsed.get(id);
}

/** @type {Index} */
const { names, works, emptyPages, noticedPages, partSize, maxAuthors } = data("index");

/** @param {"people" | "works"} kind @param {number} number */
const details = (kind, number) => data(`${kind}-${Math.floor(number / partSize)}`)[number % partSize];
/** @type {(person: number) => PersonDetails} */
const personDetails = (person) => details("people", person);
/** @type {(work: number) => WorkDetails} */
const workDetails = (work) => details("works", work);

/** @type {number[][]} */
const worksOf = names.map(() => []);
works.forEach((authors, work) => {
  for (const person of authors) worksOf[person].push(work);
});
const byWorks = [...names.keys()].sort((one, other) => worksOf[other].length - worksOf[one].length);

/** A person's co-authors with their joint works, the closest first. @param {number} person @returns {Tie[]} */
function tiesOf(person) {
  /** @type {Map<number, number[]>} */
  const ties = new Map();
  for (const work of worksOf[person]) {
    if (works[work].length > maxAuthors) continue;
    for (const other of works[work]) {
      if (other !== person) (ties.get(other) ?? ties.set(other, []).get(other))?.push(work);
    }
  }
  return [...ties].sort((one, other) => other[1].length - one[1].length);
}

/** @param {number} count @param {string} noun */
const counted = (count, noun, plural = `${noun}s`) => `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;

/** @param {Element} made @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** @typedef {(tag: string, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => Element} Maker */
/** @type {Maker} */
const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
/** @type {Maker} */
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(byId("drawing").namespaceURI, tag), attributes, children);

/** @param {string} href @param {boolean} isCurrent @returns {Record<string, string>} */
const linkTo = (href, isCurrent) => (isCurrent ? { href, "aria-current": "true" } : { href });

/**
 * Fill a list with its first items, and a button that adds more.
 * @template Item
 * @param {Element} list @param {Item[]} items @param {(item: Item) => (Node | string)[]} content
 */
function fillList(list, items, content, start = 0) {
  if (!start) list.replaceChildren();
  const end = Math.max(LISTED, 3 * start);
  list.append(...items.slice(start, end).map((item) => html("li", {}, ...content(item))));
  if (end >= items.length) return;
  const more = html("li", {}, html("button", {}, `Show more (${(items.length - end).toLocaleString("en")} left)`));
  more.addEventListener("click", () => {
    more.remove();
    fillList(list, items, content, end);
  });
  list.append(more);
}

// Search

/** The words of a text without case or accents, each after a space. @param {string} text */
const folded = (text) =>
  ` ${text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[øłđßæı]/g, (letter) => ({ ø: "o", ł: "l", đ: "d", ß: "ss", æ: "ae" })[letter] ?? "i")
    .replace(/[^\p{L}\p{N}]+/gu, " ")}`;

const search = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {string[] | undefined} */
let searchable;

function showResults() {
  // Chinese, Japanese and Korean names have no spaces, so there any part of a word is sought.
  const sought = folded(search.value)
    .split(" ")
    .filter(Boolean)
    .map((word) => (word >= "\u1100" ? word : ` ${word}`));
  let found = byWorks;
  if (sought.length) {
    searchable ??= names.map((spellings) => folded(spellings.join(" ")));
    const texts = searchable;
    found = byWorks.filter((person) => sought.every((word) => texts[person].includes(word)));
  }
  byId("found").textContent = sought.length ? `${counted(found.length, "person", "people")} found` : "Most works first";
  fillList(byId("results"), found, (person) => {
    const [, ownPages, documents] = personDetails(person);
    const note = `${counted(worksOf[person].length, "work")} · ${ownPages.length ? "own page" : counted(documents.length, "document")}`;
    return [html("a", linkTo(`#${person}`, person === chosen().person), names[person][0], html("small", {}, note))];
  });
}

// The drawing

/** How many works each two of some people share. @param {number[]} people */
function jointWorks(people) {
  const sets = people.map((person) => new Set(worksOf[person].filter((work) => works[work].length <= maxAuthors)));
  return people.map((person) => sets.map((other) => worksOf[person].filter((work) => other.has(work)).length));
}

/** An order around the ring in which each stands beside the one that they write most with. @param {number[][]} joint */
function ringOrder(joint) {
  const left = [...joint.keys()];
  const order = left.splice(0, 1);
  while (left.length) {
    const shared = left.map((other) => joint[order[order.length - 1]][other]);
    order.push(...left.splice(shared.indexOf(Math.max(...shared)), 1));
  }
  return order;
}

/**
 * Shorten labels that reach past the drawing's edges.
 * @param {SVGTextElement[]} labels @param {number} left @param {number} right
 */
function fitLabels(labels, left, right) {
  for (const label of labels) {
    const letters = [...(label.textContent ?? "")];
    const fits = ({ x, width } = label.getBBox()) => x >= left && x + width <= right;
    while (!fits() && letters.pop()) label.textContent = `${letters.join("")}…`;
  }
}

/**
 * Draw the closest of a person's ties, and always the chosen one. Returns how many were drawn.
 * @param {number} person @param {Tie[]} all @param {Tie | undefined} chosenTie
 */
function draw(person, all, chosenTie) {
  const width = byId("drawing").getBoundingClientRect().width;
  const columns = width < TWO_COLUMNS ? 1 : 2;
  const ties = all.slice(0, ROWS * columns);
  if (chosenTie && !ties.includes(chosenTie)) ties.splice(-1, 1, chosenTie);
  const joint = jointWorks(ties.map(([other]) => other));
  const order = ringOrder(joint);
  // Columns of equal steps, bent into a ring or half of one, so that no two labels are at one height.
  const rows = Math.ceil(ties.length / columns);
  const left = columns === 1 ? -CENTRE - 2 : -width / 2;
  const radius = {
    x: Math.min(left + width - LABEL_WIDTH, 240),
    y: (Math.max(rows, Math.min(ties.length + 2, 5 * columns)) * ROW_HEIGHT) / 2,
  };
  const points = ties.map((_, index) => {
    const place = order.indexOf(index);
    const [side, row] = place < rows ? [1, place] : [-1, 2 * rows - 1 - place];
    const height = (2 * row + 1) / rows - 1;
    return { side, x: side * radius.x * Math.sqrt(1 - 0.85 * height ** 2), y: radius.y * height };
  });
  const chords = points.flatMap((from, one) =>
    points
      .filter((_, other) => other > one && joint[one][other])
      .map((to) =>
        svg("path", { d: `M${from.x},${from.y} Q${(from.x + to.x) / 3},${(from.y + to.y) / 3} ${to.x},${to.y}` }),
      ),
  );
  const closest = Math.max(4, ...ties.map(([, shared]) => shared.length));
  const spokes = ties.map(([other, shared], index) => {
    const { side, x, y } = points[index];
    const name = names[other][0];
    const size = 1 + 2.5 * Math.sqrt((shared.length - 1) / closest);
    return svg(
      "a",
      linkTo(`#${person}-${other}`, other === chosenTie?.[0]),
      svg("title", {}, `${name}: ${counted(shared.length, "joint work")}`),
      svg("line", { x2: x, y2: y, "stroke-width": 1.6 * size }),
      svg("circle", { cx: x, cy: y, r: 4 + 2 * size }),
      svg("text", { x: x + side * (9 + 2 * size), y, "text-anchor": side > 0 ? "start" : "end" }, name),
    );
  });
  const centre = svg(
    "a",
    { href: `#${person}` },
    svg("title", {}, names[person][0]),
    svg("circle", { r: CENTRE, class: "centre" }),
  );
  const frame = { viewBox: `${left} ${-radius.y} ${width} ${2 * radius.y}`, height: 2 * radius.y };
  byId("drawing").replaceChildren();
  filled(byId("drawing"), frame, [...chords, ...spokes, centre]);
  fitLabels([...byId("drawing").querySelectorAll("text")], left, left + width);
  return ties.length;
}

// A person and a tie

/** The person and the co-author that the address asks for. */
function chosen() {
  const [person, partner] = (location.hash.match(/\d+/g) ?? []).map(Number).filter((number) => number < names.length);
  return { person: person ?? byWorks[0], partner: /** @type {number | undefined} */ (partner) };
}

/** @param {string[]} items */
const firstFew = (items) =>
  items.slice(0, PAGES).join(", ") + (items.length > PAGES ? ` and ${items.length - PAGES} more` : "");

/** @param {number} person */
function showFacts(person) {
  const [key, ownPages, documents, confidence, orcid] = personDetails(person);
  const [name, ...variants] = names[person];
  byId("name").textContent = name;
  byId("variants").textContent = variants.length ? `Also written ${variants.join(", ")}` : "";
  const facts = [
    ["ORCID", orcid ?? ""],
    ["Own pages", firstFew(ownPages)],
    ["Named in", firstFew(documents)],
    ["Weakest link", confidence === null ? "" : `confidence ${confidence}`],
    ["Key", key],
  ];
  byId("facts").replaceChildren(
    ...facts.flatMap(([term, value]) => (value ? [html("dt", {}, term), html("dd", {}, value)] : [])),
  );
}

/** The members of the groups that a person heads or is listed in. @param {number} person */
function showGroup(person) {
  /** @type {Member[]} */
  const all = data("member-rows");
  const sites = new Set(all.filter(([member, , owner]) => member === person || owner === person).map((row) => row[1]));
  const members = all.filter(([, site]) => sites.has(site)).sort((one, other) => Number(one[4]) - Number(other[4]));
  byId("group").textContent = members.length ? `Members at ${firstFew([...sites])}` : "";
  fillList(byId("members"), members, ([member, , , position, former, from, to]) => {
    const years = from === to ? from : `${from ?? ""}–${to ?? ""}`;
    const note = [`${former ? "former " : ""}${position}`, years, counted(worksOf[member].length, "work")];
    return [html("a", { href: `#${member}` }, names[member][0]), html("small", {}, note.filter(Boolean).join(" · "))];
  });
}

/** A line, with the names of the person and the co-author marked. @param {Source} source @param {number[]} people */
function markedLine([, line, authors], people) {
  const letters = [...line]; // the offsets count code points
  /** @type {(Node | string)[]} */
  const pieces = [];
  let position = 0;
  for (const [person, start, end] of authors.filter(([one, start, end]) => people.includes(one) && start < end)) {
    const mark = html("mark", person === people[0] ? {} : { class: "partner" }, letters.slice(start, end).join(""));
    pieces.push(letters.slice(position, start).join(""), mark);
    position = end;
  }
  return [...pieces, letters.slice(position).join("")];
}

/** Some works, the latest first, each with the lines that list it. @param {number[]} numbers @param {number[]} people */
function showWorks(numbers, people) {
  const latestFirst = numbers.map(workDetails).sort((one, other) => (other[1] ?? 0) - (one[1] ?? 0));
  fillList(byId("works"), latestFirst, ([title, year, venue, doi, sources]) => [
    html("h3", {}, title ?? "No title"),
    html("small", {}, [year ?? "No year", venue, doi].filter(Boolean).join(" · ")),
    ...sources.map((source) => html("p", {}, ...markedLine(source, people), html("small", {}, source[0]))),
  ]);
  byId("lines").scrollTop = 0;
}

/** Draw a person's ties, and say what the drawing shows. */
function showDrawing() {
  const { person, ties, tie } = chosenTies();
  const drawn = draw(person, ties, tie);
  const shown = ties.length > drawn ? `; the ${drawn} closest are drawn` : "";
  const advice = ties.length
    ? " Choose one to see the lines behind the tie. Grey arcs join those who wrote together."
    : "";
  const large = worksOf[person].some((work) => works[work].length > maxAuthors)
    ? ` Works of over ${maxAuthors} authors make no ties.`
    : "";
  byId("caption").textContent = `${counted(ties.length, "co-author")}${shown}.${advice}${large}`;
}

function chosenTies() {
  const { person, partner } = chosen();
  const ties = tiesOf(person);
  return { person, ties, tie: ties.find(([other]) => other === partner) };
}

/** @type {number | undefined} */
let shownPerson;

function showPerson() {
  const { person, ties, tie } = chosenTies();
  document.body.classList.toggle("with-tie", Boolean(tie));
  showDrawing();
  // Choosing another tie leaves the list of co-authors as far open, and as far scrolled, as it is.
  if (person !== shownPerson) {
    shownPerson = person;
    showFacts(person);
    showGroup(person);
    fillList(byId("coauthors"), ties, ([other, shared]) => [
      html("a", { href: `#${person}-${other}` }, names[other][0]),
      ` (${shared.length})`,
    ]);
    for (const pane of [window, byId("person")]) pane.scrollTo(0, 0);
  }
  const listed = tie ? tie[1] : worksOf[person];
  byId("tie").textContent = counted(listed.length, "work") + (tie ? ` with ${names[tie[0]][0]}` : "");
  byId("onward").replaceChildren();
  if (tie) {
    const onward = html("a", { href: `#${tie[0]}` }, `Go to ${names[tie[0]][0]} →`);
    byId("onward").append(onward, html("a", { href: `#${person}` }, "Close"));
  }
  showWorks(listed, tie ? [person, tie[0]] : [person]);
  for (const link of byId("results").querySelectorAll("a"))
    link.ariaCurrent = link.hash === `#${person}` ? "true" : null;
}

// The pages that gave nothing

function showPages() {
  /** @type {Gap[]} */
  const noticesFirst = [...data("gap-rows")].sort(
    (one, other) => Math.sign(other[4].length) - Math.sign(one[4].length),
  );
  fillList(byId("gaps"), noticesFirst, ([page, found, listed, members, notices]) => [
    html("strong", {}, page),
    html("small", {}, `${counted(found, "name")}, ${counted(listed, "work")}, ${counted(members, "member")}`),
    ...notices.map((notice) => html("p", {}, notice)),
  ]);
}

function show() {
  const isPages = location.hash === "#pages" || !names.length;
  byId("pages").hidden = !isPages;
  byId("person").hidden = byId("lines").hidden = isPages;
  if (isPages) showPages();
  else showPerson();
}

byId("totals").textContent = `${counted(names.length, "person", "people")}, ${counted(works.length, "work")}`;
byId("to-pages").textContent = [
  emptyPages && `${counted(emptyPages, "page")} gave nothing`,
  noticedPages && `${counted(noticedPages, "page")} with notices`,
]
  .filter(Boolean)
  .join(", ");
for (const type of ["focus", "input"]) search.addEventListener(type, () => document.body.classList.add("searching"));
search.addEventListener("input", showResults);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") byId("results").querySelector("a")?.click();
});
document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("a")) document.body.classList.remove("searching");
});
window.addEventListener("hashchange", show);
window.addEventListener("resize", () => byId("person").hidden || showDrawing());
showResults();
show();
if (byId("finding").offsetParent) search.focus(); // not on a phone, where the list would cover the person

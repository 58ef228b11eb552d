// Two of the page's sessions on one document, for test_page_interleavings.py. A correction reads "person.aspect=value".
async (key) => {
  const { TextSession } = await import("/static/text-session.js");
  const { request } = await import("/static/api.js");
  const { remove, reshape, settle } = await import("/static/corrections.js");
  const { describe } = await import("/static/members.js");
  const { revised } = await import("/static/edits.js");
  const { wordsOf } = await import("/static/words.js");
  const path = `page/documents/${key}`;
  const deleted = new Set([0]); // the first, who is corrected most, stays
  let lastWords = 1;

  const unsaved = (tab, view) =>
    tab.outbox.filter((edit) => edit.number > (view.edits[edit.tab] ?? 0)).map(({ tab, number, ...patch }) => patch);
  const post = (tab) => request("POST", `${path}/edits`, { digest: tab.session.address.digest, edits: tab.outbox });

  /** The corrections that a tab shows: in its names, and waiting in open conflicts. */
  function corrections({ session: { source, work, disputes } }) {
    const personAt = (offset) => source.text.slice(0, offset).split("\n").length - 1;
    const value = (name, aspect) => {
      if (!name) return aspect === "reading" ? "deleted" : undefined;
      if (aspect !== "reading") return name[aspect] === "OLD Group" ? undefined : name[aspect];
      const lasts = wordsOf(source, name).filter(({ role }) => role === "last").length;
      return lasts > 1 ? lasts - 1 : undefined;
    };
    const shown = [0, 1, 2].flatMap((person) => {
      const name = work.names.find(({ start }) => personAt(start) === person);
      return ["reading", "affiliation", "role", "group"].map((aspect) => [person, aspect, value(name, aspect)]);
    });
    const waiting = disputes
      .filter((_, index) => !work.choices[index])
      .map(({ start, aspects: [aspect], b: [name] }) => [personAt(start), aspect, value(name, aspect)]);
    return [...shown, ...waiting].filter((each) => each[2]).map(([person, aspect, is]) => `${person}.${aspect}=${is}`);
  }

  const withLastWords = (source, name, count) => {
    const parts = wordsOf(source, name).map(({ start, end }, index, all) => {
      return [start, end, index >= all.length - count ? "last" : index ? "middle" : "first"];
    });
    return { ...name, parts, by_word: true };
  };

  /** Each returns the beginning of the corrections that it may overrule, or nothing if it does not apply. */
  const edits = {
    correct(session, person, aspect, step) {
      const { current, work } = session;
      if (!current) return;
      if (aspect === "reading") reshape(session, withLastWords, ++lastWords);
      else if (aspect === "group") session.commit(revised(work, [current], (name) => ({ ...name, group: `${step}` })));
      else describe(session, aspect, `${step}`);
      return `${person}.${aspect}=`;
    },
    delete(session, person) {
      if (!session.current || deleted.has(person)) return;
      deleted.add(person);
      remove(session);
      return `${person}.`;
    },
    settle(session, side) {
      const dispute = session.work.choices.indexOf(null);
      if (dispute < 0) return;
      const choice = ["a", "b", "neither"][side];
      const { start, aspects, [choice]: names } = session.disputes[dispute];
      session.show({ dispute });
      settle(session, choice);
      return `${session.source.text.slice(0, start).split("\n").length - 1}.${names.length ? aspects[0] : ""}`;
    },
    undo: (session) => session.canUndo && (session.undo(), "its own"),
    redo: (session) => session.canRedo && (session.redo(), "its own"),
  };

  const traffic = {
    resend: post, // the server is restarted before its answer arrives
    async send(tab) {
      await post(tab);
      tab.outbox = [];
    },
    async look(tab) {
      const view = await request("GET", path);
      tab.session.adopt(view, unsaved(tab, view));
    },
    async "catch up"(tab) {
      for (const other of Object.values(tabs)) if (other !== tab) await traffic.send(other);
      await traffic.look(tab);
    },
    async open(tab) {
      const view = await request("GET", path);
      tab.session = new TextSession(view, unsaved(tab, view));
      tab.session.onEdit = (patch) => tab.outbox.push({ tab: tab.id, number: ++tab.count, ...patch });
    },
  };

  const tabs = Object.fromEntries(["a", "b"].map((id) => [id, { id, outbox: [], count: 0 }]));
  for (const tab of Object.values(tabs)) await traffic.open(tab);

  window.act = async (id, action, person, aspect, step) => {
    const tab = tabs[id];
    if (action in traffic) return void (await traffic[action](tab));
    const { session, count } = tab;
    const before = corrections(tab);
    session.selectAt((person * (session.source.text.length + 1)) / 3);
    const about = edits[action](session, person, aspect, step);
    const after = corrections(tab);
    const only = (some, others) => some.filter((each) => !others.includes(each));
    return about && { about, gone: only(before, after), come: only(after, before), hasEdited: tab.count > count };
  };
  window.finish = async () => {
    for (const tab of Object.values(tabs)) await traffic.send(tab);
    await traffic.open(tabs.a);
    return corrections(tabs.a);
  };
};

// Checks of the pages' merge.js, which TestMergingLists runs in a browser.

window.mergeChecks = ({ advance, asSaved, identify, merge, newRow, sameList, withoutIds }) => {
  const read = (text) => ({
    entries: text.split(", ").map((entry) => entry.split("=")).map(([word, hint]) => ({ word, hint })),
  });
  const write = (list) => list.entries.map(({ word, hint }) => (hint ? `${word}=${hint}` : word)).join(", ");
  const onServer = (list) => withoutIds(asSaved(list));

  function example(baseText, mineText, theirText) {
    const base = identify(read(baseText));
    const { list, clashes } = merge(base, identify(read(mineText), base.entries), read(theirText));
    return [write(list), "|", ...clashes.map((clash) => clash.kind)].join(" ");
  }

  let state = 0;
  function below(n) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * n);
  }
  const fresh = () => Array.from({ length: 7 }, () => String.fromCharCode(97 + below(26))).join("");
  const someRow = () => newRow({ word: fresh(), hint: below(2) ? fresh() : "" });

  /** Returns a list after a few edits. Whatever is typed is new, so that it can be traced. */
  function edited(before) {
    const list = structuredClone(before);
    const rows = list.entries;
    for (let n = below(5); n > 0; n--) {
      const at = below(rows.length);
      const edits = [
        () => rows.splice(below(rows.length + 1), 0, someRow()),
        () => (list.title = fresh()),
        () => (list.lives = 1 + below(12)),
        () => rows.splice(at, 1),
        () => (rows[at].word = fresh()),
        () => (rows[at].word += fresh()[0]),
        () => (rows[at].hint = fresh()),
        () => rows.splice(below(rows.length), 0, ...rows.splice(at, 1)),
      ];
      edits[below(rows.length > 0 ? edits.length : 3)]();
    }
    return list;
  }

  const texts = (list) => [list.title, ...list.entries.flatMap((row) => [row.word, row.hint])]
    .flatMap((text) => (text ? text.split(" / ") : []));
  const words = (list) => list.entries.map((row) => row.word);
  const sorted = (all) => [...all].sort().join();

  /** Returns whether each property holds of one base and two people's edits. */
  function judge(base, mine, theirs) {
    const { list, theirs: nextBase } = merge(base, mine, onServer(theirs));
    const typed = [...texts(mine), ...texts(theirs)].filter((text) => !texts(base).includes(text));
    const has = (version, row) => version.entries.some((other) => JSON.stringify(other) === JSON.stringify(row));
    const lacks = (version, row) => !version.entries.some((other) => other.id === row.id);
    const dropped = base.entries.filter((row) =>
      (lacks(mine, row) && has(theirs, row)) || (lacks(theirs, row) && has(mine, row)));
    const untouched = base.entries.filter((row) => has(mine, row) && has(theirs, row));
    const later = edited(mine);
    const arrived = merge(advance(base, asSaved(mine), onServer(mine)), later, onServer(mine));
    const lost = merge(advance(base, asSaved(mine), onServer(base)), later, onServer(base));
    const ids = list.entries.map((row) => row.id);
    return {
      "all typing is kept": typed.every((text) => texts(asSaved(list)).includes(text)),
      "nothing is made up": texts(list).every((text) => [...texts(mine), ...texts(theirs)].includes(text)),
      "no word or id is there twice": new Set(words(list)).size === ids.length && new Set(ids).size === ids.length,
      "a removed word stays away": dropped.every((row) => !words(list).includes(row.word)),
      "an untouched word keeps its id": untouched.every((row) => has(list, row)),
      "a setting is the changed one": list.lives === (mine.lives === base.lives ? theirs.lives : mine.lives),
      "my edits alone stand": sameList(merge(base, mine, onServer(base)).list, mine),
      "their edits alone stand": sameList(merge(base, base, onServer(theirs)).list, theirs),
      "the same edits count once": sameList(merge(base, mine, onServer(mine)).list, mine),
      "merging again changes nothing": sameList(merge(nextBase, list, onServer(theirs)).list, list),
      "a save that arrived unanswered doubles nothing":
        sorted(texts(arrived.list)) === sorted(texts(later)) && arrived.clashes.length === 0,
      "a save that never arrived loses nothing": sameList(lost.list, later),
    };
  }

  /** Returns the first fault in so many seeds, or "". */
  function properties(seeds) {
    for (let seed = 1; seed <= seeds; seed++) {
      state = Math.imul(seed, 2654435761);
      const base = { title: fresh(), entries: Array.from({ length: 1 + below(6) }, someRow) };
      const [mine, theirs] = [edited(base), edited(base)];
      const broken = Object.entries(judge(base, mine, theirs)).find(([, holds]) => !holds);
      if (broken) return [`seed ${seed}: untrue that ${broken[0]}`, ...[base, mine, theirs].map(write)].join("\n");
    }
    return "";
  }

  return { example, properties };
};

// What the page says under a picture: what happened in figures, and what has been grouped.

/** The legend's entries for the kinds of block that it gives no figures for. */
const KIND_ENTRIES = [
  {
    kind: "stayed",
    headline: "Stayed, but not pinned",
    text: "There was no need to move it this time. Another collection may.",
  },
  {
    kind: "fixed",
    headline: "In the pinned object heap",
    text: "Nothing there ever moves, so it needs no pin and counts as none.",
  },
  {
    kind: "mixed",
    headline: "A mixed group",
    text: "Neighbours with different fates. An orange top means that some are pinned.",
  },
  {
    kind: "present",
    headline: "Not pinned",
    text: "Alive, or garbage that no collection has freed yet.",
  },
  {
    kind: "faulty",
    headline: "The object of a finding",
    text: "It has a red frame in every picture that can tell which it is.",
  },
];

/** @param {string} kind @param {Child[]} headline @param {string} text @returns {HTMLElement} */
const legendEntry = (kind, headline, text) =>
  element(`li.${kind}`, element("b", ...headline), text);

/**
 * The entries with figures. They are those of the whole picture, whichever group is open.
 * @param {Picture} picture @returns {Child[]}
 */
function figuresOf(picture) {
  const { bytesBefore, bytesAfter, bytesMoved, objectsMoved, objectsPinned, gaps } = picture;
  const blocks = blocksOf(picture);
  const { freed, older, olderBytes } = countsOf(blocks);
  const holeBytes = holeBytesOf(picture);
  /**
   * One object goes by its name, if it has any.
   * @param {"moved" | "pinned"} fate @param {number} count
   */
  const subject = (fate, count) => {
    const name = count === 1 && blocks.find((block) => block.counts[fate] > 0)?.name;
    return name ? element("code", name) : counted(count, "object");
  };
  /** @param {number} count */
  const objectsWere = (count) => `${counted(count, "object")} ${count === 1 ? "was" : "were"}`;
  return [
    freed > 0 &&
      legendEntry(
        "dead",
        [`${objectsWere(freed)} freed: ${bytes(bytesBefore - bytesAfter)}`],
        "What the program can no longer reach is garbage.",
      ),
    objectsMoved > 0 &&
      legendEntry(
        "moved",
        [subject("moved", objectsMoved), ` moved: ${bytes(bytesMoved)}`],
        "References are updated. A raw pointer is just a number, so it goes stale.",
      ),
    objectsPinned > 0 &&
      legendEntry(
        "pinned",
        [subject("pinned", objectsPinned), objectsPinned === 1 ? " is pinned" : " are pinned"],
        "A pin forbids the collector to move an object, so raw pointers into it stay good.",
      ),
    gaps > 0 &&
      legendEntry(
        "gap",
        [`${bytes(picture.bytesLost)} lost to pins`, gaps > 1 && `, in ${counted(gaps, "gap")}`],
        "Nothing slides past a pin, so the space below it stays empty.",
      ),
    holeBytes > 0 &&
      legendEntry(
        "hole",
        [`${bytes(holeBytes)} free between objects`],
        "No pin is to blame for it. A later allocation or compaction may use it.",
      ),
    older > 0 &&
      legendEntry(
        "older",
        [`${objectsWere(older)} not collected: ${bytes(olderBytes)}`],
        "Older generations and the other two heaps are looked at less often.",
      ),
  ];
}

/** @param {Block[]} drawn @returns {string} */
function groupingOf(drawn) {
  const groups = drawn.filter((block) => !isLone(block));
  if (groups.length === 0) return "";
  const { objects } = countsOf(groups);
  const subject = `${counted(objects, "object")} ${objects === 1 ? "is" : "are"}`;
  const sentences = [
    `${subject} grouped into ${counted(groups.length, "block")}, with a double line under each.`,
  ];
  const closed = groups.filter((group) => group.parts === 1).length;
  if (closed < groups.length) sentences.push("Click a group to open it.");
  if (closed > 0)
    sentences.push(`${withCommas(closed)} cannot be opened, for lack of room in the page.`);
  return sentences.join(" ");
}

/** The strips must have been drawn. @param {Picture} picture */
function showLegend(picture) {
  const kinds = KIND_ENTRIES.filter(({ kind }) => byId("strips").querySelector(`.block.${kind}`));
  const entries = kinds.map(({ kind, headline, text }) => legendEntry(kind, [headline], text));
  fill("story", ...figuresOf(picture), ...entries);
  fill("grouping", groupingOf([...new Set(drawnBlocks.values())]));
}

// What the page says: about a collection, about one object, and about what it has grouped.

/** @param {number} count @returns {string} */
const withCommas = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun @returns {string} */
const counted = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} count @returns {string} */
function bytes(count) {
  if (count < 10 * 1024) return counted(count, "byte");
  const power = Math.min(3, Math.floor(Math.log2(count) / 10));
  const unit = ["KiB", "MiB", "GiB"][power - 1];
  return `${(count / 1024 ** power).toFixed(1)} ${unit}`;
}

/** @param {number} address @returns {string} */
const hex = (address) => `0x${address.toString(16)}`;

/** A type's name without namespaces. @param {string} typeName @returns {string} */
const shortType = (typeName) => typeName.replace(/\w+\./g, "") || typeName;

/** @param {Block} block @returns {string} */
function titleOf(block) {
  if (block.objects === 0) return "older objects";
  if (block.objects > 1) return counted(block.objects, "object");
  return block.name || block.text || shortType(block.typeName);
}

/** @param {Picture} picture @returns {string} */
function nameOf(picture) {
  return picture.isEnd ? "At the end" : `Collection ${withCommas(picture.number)}`;
}

/** By the oldest generation that is collected. */
const COLLECTED_PARTS = [
  "the newest objects (generation 0)",
  "the newer objects (generations 0 and 1)",
  "the whole heap",
];

/** @param {Picture} picture @returns {Child[]} */
function causeOf({ isEnd, generation, cause, place }) {
  if (isEnd && recording.collections === 0) return ["No collection ran, so nothing moved."];
  if (isEnd) return ["The heap as the program left it."];
  const text =
    `The garbage collector went through ${COLLECTED_PARTS[generation]}, ` +
    `freeing garbage and packing the rest together. ${cause}`;
  return place ? [text, " at ", linkTo(place), "."] : [text, "."];
}

/** The legend's entries for the fates that a block counts. */
const FATE_ENTRIES = /** @type {const} */ ([
  {
    fate: "dead",
    singular: "was freed",
    plural: "were freed",
    text: "What the program can no longer reach is garbage.",
  },
  {
    fate: "moved",
    singular: "moved",
    plural: "moved",
    text: "References are updated. A raw pointer is just a number, so it goes stale.",
  },
  {
    fate: "pinned",
    singular: "is pinned",
    plural: "are pinned",
    text: "A pin forbids the collector to move an object, so raw pointers into it stay good.",
  },
]);

/** The legend's entries for the other kinds of block. */
const KIND_ENTRIES = [
  {
    kind: "stayed",
    headline: "Stayed, but not pinned",
    text: "There was no need to move it this time. Another collection may.",
  },
  {
    kind: "mixed",
    headline: "A mixed group",
    text: "Neighbours with different fates. An orange top means that some are pinned.",
  },
  {
    kind: "older",
    headline: "Not collected",
    text: "Objects that have survived before are looked at less often.",
  },
  {
    kind: "present",
    headline: "Not pinned",
    text: "Alive, or garbage that no collection has freed yet.",
  },
];

/** @param {string} kind @param {Child[]} headline @param {string} text @returns {HTMLElement} */
const legendEntry = (kind, headline, text) =>
  element(`li.${kind}`, element("b", ...headline), text);

/**
 * The legend, told with this collection's own objects.
 * @param {Picture} picture @param {Block[]} blocks @returns {HTMLElement[]}
 */
function legendOf(picture, blocks) {
  const entries = [];
  for (const { fate, singular, plural, text } of FATE_ENTRIES) {
    const count = total(blocks, (block) => block[fate]);
    if (count === 0) continue;
    const name = blocks.find((block) => block[fate] > 0)?.name;
    const subject = count === 1 && name ? element("code", name) : counted(count, "object");
    entries.push(legendEntry(fate, [subject, ` ${count === 1 ? singular : plural}`], text));
  }
  if (picture.bytesLost > 0) {
    const text = "Nothing slides past a pin, so the space below it stays empty.";
    entries.push(legendEntry("gap", [`${bytes(picture.bytesLost)} lost to pins`], text));
  }
  for (const { kind, headline, text } of KIND_ENTRIES) {
    const isDrawn = blocks.some((block) => block.kind === kind);
    if (isDrawn) entries.push(legendEntry(kind, [headline], text));
  }
  return entries;
}

/** @param {Block[]} blocks @returns {string} */
function groupingOf(blocks) {
  const groups = blocks.filter((block) => block.objects > 1);
  const uncounted = blocks.filter((block) => block.objects === 0);
  const sentences = [];
  if (groups.length > 0) {
    const count = total(groups, (block) => block.objects);
    const objects = counted(count, "object");
    const joined = counted(groups.length, "block");
    sentences.push(`${objects} are grouped with their neighbours into ${joined}.`);
  }
  if (uncounted.length > 0) {
    const size = total(uncounted, (block) => sizeOf(block.from));
    sentences.push(`${bytes(size)} of older objects are grouped without being counted.`);
  }
  if (sentences.length > 0) sentences.push("A group has a double line under it.");
  return sentences.join(" ");
}

/**
 * As in "3 freed, 1 moved", without the counts that are zero.
 * @param {Record<string, number>} countsByWord @returns {string}
 */
function listOfCounts(countsByWord) {
  const counts = Object.entries(countsByWord).filter(([, count]) => count !== 0);
  return counts.map(([word, count]) => `${withCommas(count)} ${word}`).join(", ");
}

/** @param {Block} block @returns {string} */
function fateOf({ kind, from, after, objects, dead, moved, pinned }) {
  if (kind === "frozen") return "Frozen: it never moves and is never freed, so it needs no pin.";
  if (kind === "older") return "Not part of this collection.";
  if (kind === "present") {
    const hasPins = objects > 1 && pinned > 0;
    return hasPins ? `${counted(pinned, "object")} pinned.` : "On the heap at the end.";
  }
  if (objects > 1) {
    const others = objects - dead - moved - pinned;
    return listOfCounts({ freed: dead, moved, pinned, "stayed without a pin": others });
  }
  if (kind === "dead") return "Freed: the program could no longer reach it.";
  if (kind === "pinned") return "Stayed: it is pinned.";
  if (kind !== "moved") return "Stayed, though nothing pins it.";
  const distance = after[0].start - from.start;
  return `Moved ${bytes(Math.abs(distance))} ${distance < 0 ? "down" : "up"}.`;
}

/** @param {Block} block @returns {Child[]} */
function detailsOf(block) {
  const isLone = block.objects === 1;
  const isCollectable = isLone && block.kind !== "frozen";
  const list = element("dl");
  /** @param {string} label @param {Child[]} value */
  const addRow = (label, ...value) => list.append(element("dt", label), element("dd", ...value));
  /** @param {Extent} extent */
  const address = ({ start, end }) =>
    element("code", isLone ? hex(start + HEADER) : `${hex(start)} to ${hex(end)}`);

  if (block.typeName) {
    addRow("Type", element("code", block.typeName), block.hasOtherTypes && " and others");
  }
  if (block.text) addRow("Text", element("code", block.text));
  addRow("Fate", fateOf(block));
  if (block.moved > 0) {
    addRow("Old address", address(block.from));
    addRow("New address", address(block.after[0]));
  } else {
    addRow("Address", address(block.from));
  }
  addRow("Size", bytes(sizeOf(block.from)));
  if (isCollectable) addRow("Generation", String(block.generation));
  if (block.allocatedAt) {
    addRow("Allocated", linkTo(block.allocatedAt), ` in ${block.allocatedAt.method}`);
  }
  if (isCollectable) addRow("Pinned by", element("span", ...prose(block.pin || "nothing")));
  return [element("h2", titleOf(block)), list];
}

// The words that the parts of the page share: for numbers, types, blocks and collections.

/** @param {number} count @returns {string} */
const withCommas = (count) => count.toLocaleString("en");

/** @param {number} count @param {string} noun @returns {string} */
const counted = (count, noun) => `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} count @returns {string} */
function bytes(count) {
  if (count < 10 * 1024) return counted(count, "byte");
  const power = Math.min(3, Math.floor(Math.log2(count) / 10));
  const unit = ["KiB", "MiB", "GiB"][power - 1];
  // A half goes to the even digit, as in the trace and the totals.
  const tenths = (10 * count) / 1024 ** power;
  const rounded = tenths % 2 === 0.5 ? Math.floor(tenths) : Math.round(tenths);
  const digits = (rounded / 10).toLocaleString("en", { minimumFractionDigits: 1 });
  return `${digits} ${unit}`;
}

/** @param {number} address @returns {string} */
const hex = (address) => `0x${address.toString(16)}`;

/** A type's name without namespaces. @param {string} typeName @returns {string} */
const shortType = (typeName) => typeName.replace(/\w+\./g, "") || typeName;

/** @param {Block} block @returns {string} */
function titleOf(block) {
  if (!isLone(block)) return counted(block.counts.objects, "object");
  return block.name || block.text || shortType(block.typeName) || "a corrupt object";
}

/** @type {Record<Kind, string>} */
const KIND_WORDS = {
  dead: "garbage",
  moved: "moved",
  pinned: "pinned",
  stayed: "stayed",
  mixed: "several fates",
  older: "not collected",
  fixed: "never moves",
  present: "not pinned",
  frozen: "frozen",
};

/** @param {Counts} counts @returns {string} */
function gapsInWords({ gaps, gapBytes }) {
  return `${bytes(gapBytes)} in ${counted(gaps, "gap")}`;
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
    `freeing garbage and packing the rest together. ${recording.strings[cause]}`;
  return place === null ? [text, "."] : [text, " at ", linkTo(placeAt(place)), "."];
}

/**
 * As in "3 freed, 1 moved", without the counts that are zero.
 * @param {Record<string, number>} countsByWord @returns {string}
 */
function listOfCounts(countsByWord) {
  const counts = Object.entries(countsByWord).filter(([, count]) => count !== 0);
  return counts.map(([word, count]) => `${withCommas(count)} ${word}`).join(", ");
}

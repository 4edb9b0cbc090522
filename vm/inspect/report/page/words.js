// What the page says: about a collection, about one object, and about what it has grouped.

/** @param {Block[]} blocks @param {(block: Block) => number} count @returns {number} */
const total = (blocks, count) => blocks.reduce((sum, block) => sum + count(block), 0);

/**
 * The legend, told with this collection's own objects.
 * @param {Picture} picture
 * @param {Block[]} blocks
 * @returns {Child[]}
 */
function storyOf(picture, blocks) {
  /** @param {Kind | "gap"} kind @param {Child[]} headline @param {string} text */
  const entry = (kind, headline, text) => element(`li.${kind}`, element("b", ...headline), text);
  /**
   * @param {(block: Block) => number} count
   * @param {Kind} kind
   * @param {string} one
   * @param {string} many
   * @param {string} text
   */
  const about = (count, kind, one, many, text) => {
    const [number, name] = [total(blocks, count), blocks.find(count)?.name];
    const subject = number === 1 && name ? element("code", name) : counted(number, "object");
    return number > 0 && entry(kind, [subject, ` ${number === 1 ? one : many}`], text);
  };
  /** @param {Kind} kind @param {string} headline @param {string} text */
  const ifAny = (kind, headline, text) => blocks.some((block) => block.kind === kind) && entry(kind, [headline], text);
  const moving = "References are updated. A raw pointer is just a number, so it goes stale.";
  const pinning = "A pin forbids the collector to move an object, so raw pointers into it stay good.";
  const gap = "Nothing slides past a pin, so the space below it stays empty.";
  return [
    about((block) => block.dead, "dead", "was freed", "were freed", "What the program can no longer reach is garbage."),
    about((block) => block.moved, "moved", "moved", "moved", moving),
    about((block) => block.pinned, "pinned", "is pinned", "are pinned", pinning),
    picture.bytesLost > 0 && entry("gap", [`${bytes(picture.bytesLost)} lost to pins`], gap),
    ifAny("stayed", "Stayed, but not pinned", "There was no need to move it this time. Another collection may."),
    ifAny("mixed", "A mixed group", "Neighbours with different fates. An orange top means that some are pinned."),
    ifAny("older", "Not collected", "Objects that have survived before are looked at less often."),
    ifAny("present", "Not pinned", "Alive, or garbage that no collection has freed yet."),
  ];
}

/** @param {Block[]} blocks @returns {string} */
function groupingOf(blocks) {
  const groups = blocks.filter((block) => block.objects > 1);
  const uncounted = blocks.filter((block) => block.objects === 0);
  const [grouped, older] = [total(groups, (block) => block.objects), total(uncounted, (block) => sizeOf(block.from))];
  return present([
    groups.length > 0 &&
      `${counted(grouped, "object")} are grouped with their neighbours into ${counted(groups.length, "block")}.`,
    older > 0 && `${bytes(older)} of older objects are grouped without being counted.`,
    groups.length + uncounted.length > 0 && "A group has a double line under it.",
  ]).join(" ");
}

/** @param {Block} block @returns {string} */
function fateOf({ kind, from, after, objects, dead, moved, pinned }) {
  if (kind === "frozen") return "Frozen: it never moves and is never freed, so it needs no pin.";
  if (kind === "older") return "Not part of this collection.";
  if (kind === "present")
    return objects > 1 && pinned ? `${counted(pinned, "object")} pinned.` : "On the heap at the end.";
  if (objects > 1) {
    const counts = { freed: dead, moved, pinned, "stayed without a pin": objects - dead - moved - pinned };
    return Object.entries(counts)
      .flatMap(([word, n]) => (n ? [`${n.toLocaleString("en")} ${word}`] : []))
      .join(", ");
  }
  if (kind === "dead") return "Freed: the program could no longer reach it.";
  if (kind !== "moved") return kind === "pinned" ? "Stayed: it is pinned." : "Stayed, though nothing pins it.";
  const distance = after[0].start - from.start;
  return `Moved ${bytes(Math.abs(distance))} ${distance < 0 ? "down" : "up"}.`;
}

/** @param {Block} block @returns {Child[]} */
function detailsOf(block) {
  const { from, kind, allocated } = block;
  const [isLone, isFrozen] = [block.objects === 1, kind === "frozen"];
  /** @param {Extent} extent */
  const where = ({ start, end }) => element("code", isLone ? hex(start + HEADER) : `${hex(start)} to ${hex(end)}`);
  /** @type {[string, ...Child[]][]} */
  const rows = [
    ["Type", block.type && element("code", block.type), block.hasOtherTypes && " and others"],
    ["Text", block.text && element("code", block.text)],
    ["Fate", fateOf(block)],
    [block.moved ? "Old address" : "Address", where(from)],
    ["New address", block.moved > 0 && where(block.after[0])],
    ["Size", bytes(sizeOf(from))],
    ["Generation", isLone && !isFrozen && String(block.generation)],
    ["Allocated", allocated && linkTo(allocated), allocated && ` in ${allocated.method}`],
    ["Pinned by", isLone && !isFrozen && element("span", ...prose(block.pin || "nothing"))],
  ];
  const shown = rows.filter(([, value]) => value);
  const list = shown.flatMap(([label, ...value]) => [element("dt", label), element("dd", ...value)]);
  return [element("h2", titleOf(block)), element("dl", ...list)];
}

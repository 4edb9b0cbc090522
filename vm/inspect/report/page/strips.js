// One region of the heap as two rows, before and after, with a ribbon from each survivor to its new place.

/** @typedef {{at: (address: number) => number, isTrue: boolean}} Scale `at` gives a percentage of the width. */

/**
 * Both rows share one scale. It is linear if that leaves every lone survivor wide enough to see.
 * @param {Block[]} blocks @param {Extent[]} gaps @returns {Scale}
 */
function scaleFor(blocks, gaps) {
  const extents = [...gaps, ...blocks.flatMap((block) => [block.from, ...block.after])];
  const edges = [...new Set(extents.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const indices = new Map(edges.map((edge, index) => [edge, index]));
  const notable = blocks.filter((block) => block.objects === 1 && block.kind !== "dead");
  const wanted = Math.min(12, 70 / edges.length);
  for (let tenths = 10; ; tenths--) {
    const sums = [0];
    edges.slice(1).forEach((edge, index) => sums.push(sums[index] + (edge - edges[index]) ** (tenths / 10)));
    /** @param {number} address */
    const at = (address) => (100 * sums[indices.get(address) ?? 0]) / sums[sums.length - 1];
    /** @param {Block} block @param {number} width */
    const spans = ({ from }, width) => at(from.end) - at(from.start) >= width;
    const fits = notable.every((block) => spans(block, wanted)) && blocks.every((block) => spans(block, wanted / 8));
    if (fits || tenths === 0) return { at, isTrue: tenths === 10 };
  }
}

/** The free space just below each pinned block. @param {Block[]} blocks @param {number} start @returns {Extent[]} */
function gapsOf(blocks, start) {
  const pieces = blocks.flatMap((block) => block.after.map((extent) => ({ extent, kind: block.kind })));
  const gaps = [];
  for (const { extent, kind } of pieces.sort((a, b) => a.extent.start - b.extent.start)) {
    if (kind === "pinned" && extent.start > start) gaps.push({ start, end: extent.start });
    start = Math.max(start, extent.end);
  }
  return gaps;
}

/** @param {HTMLElement} item @param {Scale} scale @param {Extent} extent @returns {HTMLElement} */
function placed(item, scale, { start, end }) {
  item.style.left = `${scale.at(start)}%`;
  item.style.width = `${scale.at(end) - scale.at(start)}%`;
  return item;
}

/** @param {Block} block @returns {string} */
function titleOf(block) {
  if (block.objects === 0) return "older objects";
  if (block.objects > 1) return counted(block.objects, "object");
  return block.name || block.text || shortType(block.type);
}

/** What is left of a mixed group may all have one fate. @param {Block} block @returns {Kind} */
function kindAfter({ kind, objects, dead, moved, pinned }) {
  if (kind !== "mixed" || dead === 0) return kind;
  return moved === objects - dead ? "moved" : moved + pinned === 0 ? "stayed" : kind;
}

/** @param {Extent} extent @returns {HTMLElement} */
const addressTail = (extent) => element("code", `…${hex(extent.start + HEADER).slice(-5)}`);

/** @param {Block} block @param {Extent} extent @param {string} when @returns {HTMLElement} */
function blockButton(block, extent, when) {
  const isLone = block.objects === 1;
  const count = when === "After" ? block.objects - block.dead : block.objects;
  const title = block.objects > 1 ? counted(count, "object") : titleOf(block);
  const about = block.kind === "dead" ? "garbage" : isLone && title !== shortType(block.type) && shortType(block.type);
  const lines =
    block.objects > 1
      ? [
          count.toLocaleString("en"),
          about || (count === 1 ? "object" : "objects"),
          element("span", bytes(sizeOf(extent))),
        ]
      : [title, about || bytes(sizeOf(extent)), isLone && addressTail(extent)];
  const made = choosable(
    `block.${when === "After" ? kindAfter(block) : block.kind}`,
    block,
    element("b", block.kind === "pinned" && pinIcon(), lines[0]),
    element("span", lines[1]),
    lines[2],
  );
  made.classList.toggle("group", !isLone);
  made.classList.toggle("has-pins", block.pinned > 0 && block.kind !== "pinned");
  made.title = `${when}: ${title}, ${block.kind === "dead" ? "garbage" : block.kind}, ${bytes(sizeOf(extent))}`;
  made.ariaLabel = made.title;
  return made;
}

/** @param {Block[]} blocks @param {Scale} scale @param {string} when @returns {HTMLElement[]} */
function rowOf(blocks, scale, when) {
  const pieces = blocks.flatMap((block) =>
    (when === "After" ? block.after : [block.from]).map((extent) => ({ block, extent })),
  );
  pieces.sort((a, b) => a.extent.start - b.extent.start);
  const buttons = pieces.map(({ block, extent }) => placed(blockButton(block, extent, when), scale, extent));
  rove(buttons);
  return buttons;
}

/** @param {Block} block @param {Extent} to @param {Scale} scale @returns {Element} */
function ribbon(block, to, { at }) {
  const [a, b, c, d] = [block.from.start, to.start, to.end, block.from.end].map(at);
  const outline = `M${a} 0C${a} 55 ${b} 45 ${b} 100H${c}C${c} 45 ${d} 55 ${d} 0Z`;
  const path = shape("path", { class: kindAfter(block), d: outline });
  drawn.set(path, block);
  return path;
}

/** A word on each ribbon, where there is room. @param {Block[]} blocks @param {Scale} scale @returns {HTMLElement[]} */
function captionsOf(blocks, { at }) {
  /** @param {Extent} extent */
  const middle = ({ start, end }) => (at(start) + at(end)) / 2;
  /** @type {number[]} */
  const taken = [];
  return /** @type {const} */ (["pinned", "moved", "dead"]).flatMap((kind) =>
    blocks.flatMap((block) => {
      const [from, to] = [block.from, block.after[0] ?? block.from];
      const centre = (middle(from) + middle(to)) / 2;
      const isCrowded = kind !== "dead" && taken.some((other) => Math.abs(other - centre) < 18);
      if (block.kind !== kind || at(from.end) - at(from.start) < 7 || isCrowded) return [];
      taken.push(centre);
      const words = { pinned: "pinned", moved: to.start < from.start ? "← moved" : "moved →", dead: "× freed" }[kind];
      const caption = element(`div.caption.${kind}`, element("span", kind === "pinned" && pinIcon(), words));
      caption.style.left = `${centre}%`;
      return [caption];
    }),
  );
}

/**
 * Marks the old address of the first lone object that moved, with what that means for a pointer.
 * @param {Block[]} blocks @param {Scale} scale @returns {{vacated?: Extent, callout?: HTMLElement}}
 */
function oldAddressOf(blocks, scale) {
  const movers = blocks.filter((block) => block.kind === "moved" && block.objects === 1);
  const mover = movers.find((block) => block.name) ?? movers[0];
  if (!mover || blocks.length > 12) return {};
  const { start, end } = mover.from;
  const isVacant = !blocks.some((block) => block.after.some((other) => other.start < end && start < other.end));
  const centre = (scale.at(start) + scale.at(end)) / 2;
  const words = element(
    "span",
    "a raw pointer to ",
    element("b", titleOf(mover).slice(0, 24)),
    " would still point here",
  );
  const callout = element(`div.callout.${centre > 50 ? "leftward" : "rightward"}`, words);
  callout.style.width = `${Math.max(centre, 100 - centre)}%`;
  return { vacated: isVacant ? mover.from : undefined, callout };
}

/**
 * A gap, with its size written beside any `vacated` place in it.
 * @param {Extent} gap @param {Scale} scale @param {Extent} [vacated] @returns {HTMLElement[]}
 */
function hatched(gap, scale, vacated) {
  const size = element("div.gap-size", element("span", `gap of ${bytes(sizeOf(gap))}`));
  size.title = `A gap of ${bytes(sizeOf(gap))} below a pinned object`;
  let room = gap;
  if (vacated && gap.start <= vacated.start && vacated.end <= gap.end) {
    const [below, above] = [
      { start: gap.start, end: vacated.start },
      { start: vacated.end, end: gap.end },
    ];
    room = sizeOf(below) > sizeOf(above) ? below : above;
  }
  return [placed(element("div.gap.space"), scale, gap), placed(size, scale, room)];
}

/**
 * @param {Recording["regions"][number]} region
 * @param {Block[]} blocks
 * @param {Picture} picture
 * @returns {HTMLElement}
 */
function stripOf(region, blocks, picture) {
  const isSmallHeap = region === recording.regions[0];
  const gaps = isSmallHeap ? gapsOf(blocks, region.start) : [];
  const scale = scaleFor(blocks, gaps);
  const note = `${region.note}. Addresses rise to the right${scale.isTrue ? "" : ", not to scale"}.`;
  const heading = element("h3", `${region.name} `, element("span.quiet.small", note));
  const { vacated, callout } = oldAddressOf(blocks, scale);
  const spaces = gaps.flatMap((gap) => hatched(gap, scale, vacated));
  if (!picture.number || (!isSmallHeap && blocks.every((block) => block.dead + block.moved === 0))) {
    const row = element("div.row", ...spaces, ...rowOf(blocks, scale, picture.number ? "Unchanged" : "At the end"));
    return element("div.strip", heading, row);
  }
  const ribbons = blocks.flatMap((block) => block.after.map((to) => ribbon(block, to, scale)));
  const ghost =
    vacated && placed(element("div.ghost", element("span", "was here"), addressTail(vacated)), scale, vacated);
  return element(
    "div.strip",
    heading,
    element("span.when", "Before"),
    element("div.row.before", ...rowOf(blocks, scale, "Before")),
    element("div.paths", drawing(100, ribbons), ...captionsOf(blocks, scale)),
    element("span.when", "After"),
    element("div.row.after", ...spaces, ghost, ...rowOf(blocks, scale, "After")),
    callout && element("div.under", callout),
  );
}

// One region of the heap as two rows, before and after, with a ribbon from each survivor to its new
// place.

/** @typedef {"Before" | "After" | "Unchanged" | "At the end"} RowName */

/** In percent of a strip's width: a narrower block gets no caption. */
const MIN_CAPTIONED_WIDTH = 7;
/** In percent of a strip's width: how far the captions on ribbons keep from each other. */
const CAPTION_DISTANCE = 18;
/** A strip with more blocks than this points out no old address. */
const MAX_BLOCKS_WITH_CALLOUT = 12;
const MAX_CALLOUT_NAME_LENGTH = 24;

/**
 * The free space just below each pinned block.
 * @param {Block[]} blocks @param {HeapRegion} region @returns {Extent[]}
 */
function gapsOf(blocks, region) {
  const gaps = [];
  let previousEnd = region.start;
  for (const { block, extent } of piecesOf(blocks, "After")) {
    if (block.kind === "pinned" && extent.start > previousEnd) {
      gaps.push({ start: previousEnd, end: extent.start });
    }
    previousEnd = Math.max(previousEnd, extent.end);
  }
  return gaps;
}

/**
 * What a row shows of each block, in order of address.
 * @param {Block[]} blocks @param {RowName} row @returns {{block: Block, extent: Extent}[]}
 */
function piecesOf(blocks, row) {
  const pieces = blocks.flatMap((block) => {
    const extents = row === "After" ? block.after : [block.from];
    return extents.map((extent) => ({ block, extent }));
  });
  return pieces.sort((a, b) => a.extent.start - b.extent.start);
}

/** The survivors of a mixed group may all have one fate. @param {Block} block @returns {Kind} */
function kindAfter({ kind, objects, dead, moved, pinned }) {
  if (kind !== "mixed" || dead === 0) return kind;
  if (moved === objects - dead) return "moved";
  return moved + pinned === 0 ? "stayed" : kind;
}

/** @param {Extent} extent @returns {HTMLElement} */
const addressTail = (extent) => element("code", `…${hex(extent.start + HEADER).slice(-5)}`);

/** @typedef {{heading: string, remark: string, footer: Child}} BlockFace */

/** @param {Block} block @param {number} count @param {Extent} extent @returns {BlockFace} */
function faceOfGroup(block, count, extent) {
  const noun = count === 1 ? "object" : "objects";
  return {
    heading: withCommas(count),
    remark: block.kind === "dead" ? "garbage" : noun,
    footer: element("span", bytes(sizeOf(extent))),
  };
}

/**
 * For one object, or a range whose objects were not counted.
 * @param {Block} block @param {Extent} extent @returns {BlockFace}
 */
function faceOfSingle(block, extent) {
  const isLone = block.objects === 1;
  const heading = titleOf(block);
  const type = shortType(block.typeName);
  let remark = bytes(sizeOf(extent));
  if (block.kind === "dead") remark = "garbage";
  else if (isLone && type !== "" && type !== heading) remark = type;
  return { heading, remark, footer: isLone && addressTail(extent) };
}

/** @param {Block} block @param {Extent} extent @param {RowName} row @returns {HTMLElement} */
function blockButton(block, extent, row) {
  const isGroup = block.objects > 1;
  const count = row === "After" ? block.objects - block.dead : block.objects;
  const face = isGroup ? faceOfGroup(block, count, extent) : faceOfSingle(block, extent);
  const made = choosable(
    `block.${row === "After" ? kindAfter(block) : block.kind}`,
    block,
    element("b", block.kind === "pinned" && pinIcon(), face.heading),
    element("span", face.remark),
    face.footer,
  );
  made.classList.toggle("group", block.objects !== 1);
  made.classList.toggle("has-pins", block.pinned > 0 && block.kind !== "pinned");
  const title = isGroup ? counted(count, "object") : titleOf(block);
  const fate = block.kind === "dead" ? "garbage" : block.kind;
  made.title = `${row}: ${title}, ${fate}, ${bytes(sizeOf(extent))}`;
  made.ariaLabel = made.title;
  return made;
}

/** @param {Block[]} blocks @param {Scale} scale @param {RowName} row @returns {HTMLElement[]} */
function rowButtons(blocks, scale, row) {
  const buttons = piecesOf(blocks, row).map(({ block, extent }) =>
    placed(blockButton(block, extent, row), scale, extent),
  );
  linkByArrowKeys(buttons);
  return buttons;
}

/** @param {Block} block @param {Extent} to @param {Scale} scale @returns {Element} */
function ribbon(block, to, scale) {
  const topLeft = scale.at(block.from.start);
  const topRight = scale.at(block.from.end);
  const bottomLeft = scale.at(to.start);
  const bottomRight = scale.at(to.end);
  const down = `C${topLeft} 55 ${bottomLeft} 45 ${bottomLeft} 100`;
  const up = `C${bottomRight} 45 ${topRight} 55 ${topRight} 0`;
  const outline = `M${topLeft} 0${down}H${bottomRight}${up}Z`;
  const path = svgElement("path", { class: kindAfter(block), d: outline });
  drawnBlocks.set(path, block);
  return path;
}

/** @param {Block} block @returns {string} */
function captionText({ kind, from, after }) {
  if (kind === "pinned") return "pinned";
  if (kind === "dead") return "× freed";
  return after[0].start < from.start ? "← moved" : "moved →";
}

/**
 * A word on each ribbon, where there is room. Pins get theirs first.
 * @param {Block[]} blocks @param {Scale} scale @returns {HTMLElement[]}
 */
function captionsOf(blocks, scale) {
  const captions = [];
  /** @type {number[]} */
  const centres = [];
  for (const kind of ["pinned", "moved", "dead"]) {
    for (const block of blocks) {
      if (block.kind !== kind || widthOn(scale, block.from) < MIN_CAPTIONED_WIDTH) continue;
      const to = block.after[0] ?? block.from;
      const centre = (middleOn(scale, block.from) + middleOn(scale, to)) / 2;
      const isCrowded = centres.some((other) => Math.abs(other - centre) < CAPTION_DISTANCE);
      if (isCrowded && kind !== "dead") continue;
      const words = element("span", kind === "pinned" && pinIcon(), captionText(block));
      const caption = element(`div.caption.${kind}`, words);
      caption.style.left = `${centre}%`;
      captions.push(caption);
      centres.push(centre);
    }
  }
  return captions;
}

/**
 * The lone object whose old address the strip points out: the first that moved, and one that has a
 * name if any has.
 * @param {Block[]} blocks @returns {Block | undefined}
 */
function notableMover(blocks) {
  if (blocks.length > MAX_BLOCKS_WITH_CALLOUT) return undefined;
  const movers = blocks.filter((block) => block.kind === "moved" && block.objects === 1);
  return movers.find((block) => block.name) ?? movers[0];
}

/** @param {Extent} extent @param {Block[]} blocks @returns {boolean} */
function isVacantAfter(extent, blocks) {
  const occupied = blocks.flatMap((block) => block.after);
  return occupied.every((other) => other.end <= extent.start || extent.end <= other.start);
}

/** @param {Block} mover @param {Scale} scale @returns {HTMLElement} */
function calloutFor(mover, scale) {
  const centre = middleOn(scale, mover.from);
  const name = element("b", titleOf(mover).slice(0, MAX_CALLOUT_NAME_LENGTH));
  const words = element("span", "a raw pointer to ", name, " would still point here");
  const callout = element(`div.callout.${centre > 50 ? "leftward" : "rightward"}`, words);
  callout.style.width = `${Math.max(centre, 100 - centre)}%`;
  return element("div.under", callout);
}

/** @param {Extent} vacated @param {Scale} scale @returns {HTMLElement} */
function ghostAt(vacated, scale) {
  const ghost = element("div.ghost", element("span", "was here"), addressTail(vacated));
  return placed(ghost, scale, vacated);
}

/**
 * A gap, with its size written beside any `vacated` place in it.
 * @param {Extent} gap @param {Scale} scale @param {Extent} [vacated] @returns {HTMLElement[]}
 */
function hatched(gap, scale, vacated) {
  const label = element("div.gap-size", element("span", `gap of ${bytes(sizeOf(gap))}`));
  label.title = `A gap of ${bytes(sizeOf(gap))} below a pinned object`;
  let room = gap;
  if (vacated && gap.start <= vacated.start && vacated.end <= gap.end) {
    const below = { start: gap.start, end: vacated.start };
    const above = { start: vacated.end, end: gap.end };
    room = sizeOf(below) > sizeOf(above) ? below : above;
  }
  return [placed(element("div.gap.space"), scale, gap), placed(label, scale, room)];
}

/** @param {Block[]} blocks @param {Extent[]} gaps @param {Scale} scale @returns {Child[]} */
function beforeAndAfter(blocks, gaps, scale) {
  const mover = notableMover(blocks);
  const vacated = mover && isVacantAfter(mover.from, blocks) ? mover.from : undefined;
  const spaces = gaps.flatMap((gap) => hatched(gap, scale, vacated));
  const ghost = vacated && ghostAt(vacated, scale);
  const ribbons = blocks.flatMap((block) => block.after.map((to) => ribbon(block, to, scale)));
  return [
    element("span.when", "Before"),
    element("div.row.before", ...rowButtons(blocks, scale, "Before")),
    element("div.paths", drawing(100, ribbons), ...captionsOf(blocks, scale)),
    element("span.when", "After"),
    element("div.row.after", ...spaces, ghost, ...rowButtons(blocks, scale, "After")),
    mover && calloutFor(mover, scale),
  ];
}

/**
 * @param {HeapRegion} region
 * @param {Block[]} blocks Those in the region.
 * @param {Picture} picture
 * @returns {HTMLElement}
 */
function stripOf(region, blocks, picture) {
  const isSmallHeap = region === recording.regions[0];
  const gaps = isSmallHeap ? gapsOf(blocks, region) : [];
  const scale = scaleFor(blocks, gaps);
  const caveat = scale.isLinear ? "" : ", not to scale";
  const note = `${region.note}. Addresses rise to the right${caveat}.`;
  const heading = element("h3", `${region.name} `, element("span.quiet.small", note));
  const hasChanged = blocks.some((block) => block.dead + block.moved > 0);
  if (!picture.isEnd && (isSmallHeap || hasChanged)) {
    return element("div.strip", heading, ...beforeAndAfter(blocks, gaps, scale));
  }
  const spaces = gaps.flatMap((gap) => hatched(gap, scale));
  const buttons = rowButtons(blocks, scale, picture.isEnd ? "At the end" : "Unchanged");
  return element("div.strip", heading, element("div.row", ...spaces, ...buttons));
}

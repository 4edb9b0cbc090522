// One region of the heap as two rows, before and after, with a ribbon from each survivor to its new
// place.

/**
 * @typedef {"Before" | "After" | "Unchanged" | "At the end"} RowName
 * @typedef {{extent: Extent, kind: "gap" | "hole"}} Space A gap is below a pin, and lost to it.
 *
 * @typedef {object} Strip
 * @property {Block[]} recorded All of the region's blocks.
 * @property {Block[]} blocks Those that are drawn.
 * @property {Space[]} spaces
 * @property {Faults} faults
 * @property {Scale} scale
 * @property {number} width In pixels.
 */

/** In pixels: the widths that things need to be read. */
const WISHES = { space: 40, garbage: 44, plain: 64, notable: 100, perLetter: 10, longest: 200 };

/** @param {Block} block @param {Faults} faults @returns {number} */
function wishOf(block, faults) {
  const isFaulty = isLone(block) && faults.has(block.from.start);
  if (isFaulty || isNamed(block)) {
    const forName = WISHES.perLetter * (block.name.length + 3);
    return Math.min(WISHES.longest, Math.max(WISHES.notable, forName));
  }
  return block.counts.freed === block.counts.objects ? WISHES.garbage : WISHES.plain;
}

/**
 * The free space just below each of the drawn blocks, after the collection.
 * @param {Block[]} blocks @param {Extent[]} holes @returns {Space[]}
 */
function spacesBelow(blocks, holes) {
  const holesByEnd = new Map(holes.map((hole) => [hole.end, hole]));
  /** @type {Space[]} */
  const spaces = [];
  for (const { block, extent, counts } of rowOf(blocks, "After")) {
    const hole = holesByEnd.get(extent.start);
    if (hole) {
      spaces.push({ extent: hole, kind: "hole" });
    } else if (isLone(block) && counts.gaps > 0) {
      spaces.push({ extent: { start: block.stays.start, end: extent.start }, kind: "gap" });
    }
  }
  return spaces;
}

/**
 * Free space, with its size written beside any `vacated` place in it.
 * @param {Space} space @param {Scale} scale @param {Extent} [vacated] @returns {HTMLElement[]}
 */
function hatched({ extent, kind }, scale, vacated) {
  const size = bytes(sizeOf(extent));
  const words = kind === "gap" ? `gap of ${size}` : `${size} free`;
  const caption = element("div.gap-size", label("b", [words, ...formsOfSize(sizeOf(extent))]));
  const hatching = element(`div.space.${kind}`);
  hatching.title = kind === "gap" ? `A gap of ${size} below a pinned object` : `${size} are free`;
  hatching.role = "img";
  let room = extent;
  if (vacated && extent.start <= vacated.start && vacated.end <= extent.end) {
    const below = { start: extent.start, end: vacated.start };
    const above = { start: vacated.end, end: extent.end };
    room = widthOn(scale, below) > widthOn(scale, above) ? below : above;
  }
  return [placed(hatching, scale, extent), placed(caption, scale, room)];
}

/** @param {Strip} strip @returns {Child[]} */
function beforeAndAfter(strip) {
  const { recorded, blocks, spaces, scale } = strip;
  const mover = notableMover(strip);
  const vacated = mover && isVacantAfter(mover.from, recorded) ? mover.from : undefined;
  const hatching = spaces.flatMap((space) => hatched(space, scale, vacated));
  const ghost = vacated && ghostAt(vacated, scale);
  const ribbons = rowOf(blocks, "After").map((piece) => ribbon(piece, scale));
  return [
    element("span.when", "Before"),
    element("div.row.before", ...rowButtons(strip, "Before")),
    element("div.paths", drawing(100, ribbons), ...captionsOf(strip)),
    element("span.when", "After"),
    element("div.row.after", ...hatching, ghost, ...rowButtons(strip, "After")),
    mover && calloutFor(mover, scale),
  ];
}

/**
 * The way back out of the groups that have been opened.
 * @param {Block[]} recorded @param {Extent[]} opened @returns {HTMLElement}
 */
function wayBack(recorded, opened) {
  const steps = opened.map((extent) =>
    counted(countsOf(within(recorded, extent)).objects, "object"),
  );
  const outer = ["← The whole heap", ...steps.slice(0, -1)];
  const buttons = outer.flatMap((step, depth) => [
    button("link", () => closeTo(depth), step),
    " › ",
  ]);
  return element("p.opened", ...buttons, element("b", steps.at(-1)));
}

/**
 * @param {HeapRegion} region
 * @param {Block[]} recorded Those in the region.
 * @param {Choice} choice
 * @param {Faults} faults
 * @param {number} width Of a row, in pixels.
 * @returns {HTMLElement}
 */
function stripOf(region, recorded, choice, faults, width) {
  const { picture, chosen } = choice;
  const opened = choice.opened.filter((extent) => contains(region, extent.start));
  const marked = new Set(faults.keys());
  if (chosen?.parts === 1) marked.add(chosen.from.start);
  const blocks = grouped(within(recorded, opened.at(-1) ?? region), marked, width);
  const spaces = spacesBelow(blocks, holesOf(recorded, region));
  const pieces = [...rowOf(blocks, "Before"), ...rowOf(blocks, "After")];
  const wishes = [
    ...pieces.map(({ block, extent }) => ({ extent, pixels: wishOf(block, faults) })),
    ...spaces.map(({ extent }) => ({ extent, pixels: WISHES.space })),
  ];
  const scale = scaleFor(wishes, width);
  const strip = { recorded, blocks, spaces, faults, scale, width };

  const caveat = scale.isLinear ? "" : ", not to scale";
  const note = `${region.note}. Addresses rise to the right${caveat}.`;
  const made = element(
    "div.strip",
    element("h3", `${region.name} `, element("span.quiet.small", note)),
    opened.length > 0 && wayBack(recorded, opened),
  );
  const { freed, moved } = countsOf(recorded);
  if (!picture.isEnd && (region === SMALL_HEAP || freed + moved > 0)) {
    made.append(...withoutAbsent(beforeAndAfter(strip)));
  } else {
    const hatching = spaces.flatMap((space) => hatched(space, scale));
    const buttons = rowButtons(strip, picture.isEnd ? "At the end" : "Unchanged");
    made.append(element("div.row", ...hatching, ...buttons));
  }
  return made;
}

/** How wide a strip's rows are in this window. @returns {number} */
function rowWidth() {
  const row = element("div.row");
  const strip = element("div.strip", row);
  byId("strips").append(strip);
  const { width } = row.getBoundingClientRect();
  strip.remove();
  // A page that is not on show has no width.
  return Math.max(width, WISHES.longest);
}

/** @param {Choice} choice @param {Faults} faults */
function showStrips(choice, faults) {
  const width = rowWidth();
  const strips = [];
  for (const region of recording.regions) {
    const recorded = blocksOf(choice.picture).filter((block) => block.region === region);
    if (recorded.length > 0) strips.push(stripOf(region, recorded, choice, faults, width));
  }
  fill("strips", ...strips, strips.length === 0 && element("p", "The heap holds no objects."));
  fitLabels();
}

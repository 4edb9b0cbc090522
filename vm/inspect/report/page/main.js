// Which picture is shown and which object is chosen.

/** The block behind each thing that is drawn. @type {Map<Element, Block>} */
const drawn = new Map();
let shown = -1;
/** @type {Block | undefined} */
let chosen;

/** @param {Block | undefined} block */
function choose(block) {
  chosen = block;
  for (const [item, each] of drawn) {
    if (item instanceof HTMLElement) item.ariaPressed = String(each === block);
    else item.classList.toggle("chosen", each === block);
  }
  const hint = "Click an object to see its type, its address, the line that allocated it and what pins it.";
  fill("details", ...(block ? detailsOf(block) : [element("h2", "Details"), element("p.quiet", hint)]));
  if (block?.allocated) showPlace(block.allocated);
}

/** @param {string} selector @param {Block} block @param {Child[]} children @returns {HTMLElement} */
function choosable(selector, block, ...children) {
  const made = button(selector, () => choose(block), ...children);
  drawn.set(made, block);
  return made;
}

/** @param {Segment} segment @param {number} end @returns {Child[]} */
function chipsOf(segment, end) {
  const blocks = segment.objects.map(frozenBlock).filter((block) => block.from.start < end);
  const chips = blocks.map((block) => choosable("chip.frozen", block, titleOf(block)));
  rove(chips);
  const rest = end - segment.start - total(blocks, (block) => sizeOf(block.from));
  const why = segment === recording.frozen ? ", such as the library's literals" : "";
  const unlisted = rest > 0 && element("p.quiet.small", `${bytes(rest)} are not listed${why}.`);
  return [chips.length > 0 && element("div.chips", ...chips), unlisted];
}

/** @param {Picture} picture */
function showFrozen({ number, frozenBytes }) {
  const { frozen, segments, omitsSegments } = recording;
  const moment = number || recording.collections + 1;
  const registered = segments.filter(({ first, last }) => first <= moment && moment <= last);
  fill(
    "frozen",
    element("h3", "Frozen heap"),
    element("p.quiet.small", "String literals live here, and never move."),
    ...(frozenBytes ? chipsOf(frozen, frozen.start + frozenBytes) : [element("p.quiet.small", "It is empty so far.")]),
    ...registered.flatMap((segment) => [
      element("h3", "Registered segment"),
      element("p.quiet.small", `${bytes(sizeOf(segment))} at ${hex(segment.start)}`),
      ...chipsOf(segment, segment.end),
    ]),
    omitsSegments && element("p.quiet.small", "More segments were registered than are listed."),
  );
}

/**
 * The chosen object in the next or previous picture.
 * @param {number} index
 * @param {Block[]} blocks
 * @returns {Block | undefined}
 */
function followed(index, blocks) {
  /** @param {Picture} picture */
  const moment = (picture) => picture.number || recording.collections + 1;
  if (chosen?.objects !== 1) return undefined;
  const step = moment(pictures[index]) - moment(pictures[shown]);
  const { from, after } = chosen;
  /** @param {Block} block */
  const isSame = (block) =>
    step === 1 ? block.from.start === after[0]?.start : step === -1 && block.after[0]?.start === from.start;
  return blocks.find((block) => block.objects === 1 && isSame(block));
}

/** @param {Picture} picture @returns {Child[]} */
function causeOf({ number, generation, cause, place }) {
  if (!number)
    return [recording.collections ? "The heap as the program left it." : "No collection ran, so nothing moved."];
  const scope = ["the newest objects (generation 0)", "the newer objects (generations 0 and 1)", "the whole heap"];
  const what = `The garbage collector went through ${scope[generation]}, freeing garbage and packing the rest together.`;
  return [`${what} ${cause}`, place && " at ", place && linkTo(place), "."];
}

/** @param {number} index */
function showPicture(index) {
  const picture = pictures[index];
  if (!picture || index === shown) return markTimeline(shown);
  const blocks = blocksOf(picture);
  const next = followed(index, blocks);
  shown = index;
  drawn.clear();
  const strips = recording.regions.map((region) => {
    const inside = blocks.filter(({ from }) => region.start <= from.start && from.start < region.end);
    return inside.length > 0 && stripOf(region, inside, picture);
  });
  fill("title", nameOf(picture));
  fill("cause", ...causeOf(picture));
  fill("strips", ...strips, blocks.length === 0 && element("p", "The heap holds no objects."));
  fill("story", ...storyOf(picture, blocks));
  fill("grouping", groupingOf(blocks));
  showFrozen(picture);
  markTimeline(index);
  if (picture.place) showPlace(picture.place);
  choose(next);
}

/** The one that the address names, as in `#3`, or else the first with the most to show. @returns {number} */
function firstPicture() {
  const named = Number(location.hash.slice(1));
  if (named > 0) return indexOfCollection(named);
  const candidates = [
    pictures.findIndex((picture) => picture.bytesMoved > 0 && picture.bytesLost > 0),
    pictures.findIndex((picture) => picture.bytesMoved > 0),
  ];
  return candidates.find((index) => index >= 0) ?? 0;
}

document.title = `${recording.program}: heap report`;
fill("program", recording.program);
fill("outcome", `${recording.outcome} after ${counted(recording.collections, "collection")}.`);
fill(
  "totals",
  element(
    "dl",
    ...recording.totals.map(([label, value]) => element("div", element("dt", label), element("dd", value))),
  ),
);
showFindings();
showFile(0);
const markTimeline = pictures.length <= MAX_TABS ? showTabs() : showChart();
showPicture(firstPicture());
const faultPlace = placeAt(recording.findings[0]?.place);
if (faultPlace) showPlace(faultPlace);
addEventListener("hashchange", () => showPicture(firstPicture()));

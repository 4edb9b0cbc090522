// Which picture is shown and which object is chosen. This file comes last, and starts the page.

/** The block behind each button and ribbon of the shown picture. @type {Map<Element, Block>} */
const drawnBlocks = new Map();
let shownIndex = firstPictureIndex();
/** @type {Block | undefined} */
let chosenBlock;

/** @param {Block | undefined} block */
function choose(block) {
  chosenBlock = block;
  for (const [item, itsBlock] of drawnBlocks) {
    if (item instanceof HTMLElement) item.ariaPressed = String(itsBlock === block);
    else item.classList.toggle("chosen", itsBlock === block);
  }
  if (!block) {
    const hint =
      "Click an object to see its type, its address, the line that allocated it and what pins it.";
    fill("details", element("h2", "Details"), element("p.quiet", hint));
    return;
  }
  fill("details", ...detailsOf(block));
  if (block.allocatedAt) showPlace(block.allocatedAt);
}

/**
 * A button that chooses the block.
 * @param {string} classes @param {Block} block @param {Child[]} children @returns {HTMLElement}
 */
function choosable(classes, block, ...children) {
  const made = button(classes, () => choose(block), ...children);
  drawnBlocks.set(made, block);
  return made;
}

/**
 * The chosen object in another picture, if that is of the very next or previous collection.
 * @param {Picture} picture @param {Block[]} blocks @returns {Block | undefined}
 */
function chosenObjectIn(picture, blocks) {
  if (chosenBlock?.objects !== 1) return undefined;
  const { from, after } = chosenBlock;
  const objects = blocks.filter((block) => block.objects === 1);
  const step = picture.number - pictures[shownIndex].number;
  if (step === 1) return objects.find((block) => block.from.start === after[0]?.start);
  if (step === -1) return objects.find((block) => block.after[0]?.start === from.start);
  return undefined;
}

/** @param {Picture} picture @param {Block[]} blocks @returns {HTMLElement[]} */
function stripsOf(picture, blocks) {
  if (blocks.length === 0) return [element("p", "The heap holds no objects.")];
  const strips = [];
  for (const region of recording.regions) {
    const { start, end } = region;
    const inside = blocks.filter(({ from }) => start <= from.start && from.start < end);
    if (inside.length > 0) strips.push(stripOf(region, inside, picture));
  }
  return strips;
}

/** @param {number} index */
function drawPicture(index) {
  const picture = pictures[index];
  const blocks = blocksOf(picture);
  const followed = chosenObjectIn(picture, blocks);
  shownIndex = index;
  drawnBlocks.clear();
  fill("title", nameOf(picture));
  fill("cause", ...causeOf(picture));
  fill("strips", ...stripsOf(picture, blocks));
  fill("story", ...legendOf(picture, blocks));
  fill("grouping", groupingOf(blocks));
  showFrozen(picture);
  if (picture.place) showPlace(picture.place);
  choose(followed);
}

/** An index that is no picture's only puts the timeline's controls back. @param {number} index */
function showPicture(index) {
  if (index in pictures && index !== shownIndex) drawPicture(index);
  markPicture(shownIndex);
}

/**
 * The picture that the page's address names, as in `#3`, or else the first with the most to show.
 * @returns {number}
 */
function firstPictureIndex() {
  const named = Number(location.hash.slice(1));
  if (named > 0) return indexOfCollection(named);
  const candidates = [
    pictures.findIndex((picture) => picture.bytesMoved > 0 && picture.bytesLost > 0),
    pictures.findIndex((picture) => picture.bytesMoved > 0),
  ];
  return candidates.find((index) => index >= 0) ?? 0;
}

function showSummary() {
  const { program, outcome, collections, totals } = recording;
  document.title = `${program}: heap report`;
  fill("program", program);
  fill("outcome", `${outcome} after ${counted(collections, "collection")}.`);
  const rows = totals.map(({ label, value }) =>
    element("div", element("dt", label), element("dd", value)),
  );
  fill("totals", element("dl", ...rows));
}

showSummary();
showFindings();
showFile(0);
const markPicture = pictures.length <= MAX_TABS ? showTabs() : showChart();
drawPicture(shownIndex);
markPicture(shownIndex);
const faultPlace = optionalPlaceAt(recording.findings[0]?.place ?? null);
if (faultPlace) showPlace(faultPlace);
addEventListener("hashchange", () => showPicture(firstPictureIndex()));

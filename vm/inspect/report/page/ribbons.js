// What a strip draws between and under its rows: where each survivor goes, and what one leaves
// behind.

/** In pixels: a narrower block gets no caption. */
const MIN_CAPTIONED_WIDTH = 48;
/** In pixels: how far the captions on ribbons keep from each other. */
const CAPTION_DISTANCE = 100;
/** A strip with more blocks than this points out an old address only for a finding. */
const MAX_BLOCKS_WITH_CALLOUT = 12;
const MAX_CALLOUT_NAME_LENGTH = 24;

/** @param {Piece} piece After the collection. @param {Scale} scale @returns {Element} */
function ribbon({ block, extent, counts }, scale) {
  const topLeft = scale.at(block.from.start);
  const topRight = scale.at(block.from.end);
  const bottomLeft = scale.at(extent.start);
  const bottomRight = scale.at(extent.end);
  const down = `C${topLeft} 55 ${bottomLeft} 45 ${bottomLeft} 100`;
  const up = `C${bottomRight} 45 ${topRight} 55 ${topRight} 0`;
  const outline = `M${topLeft} 0${down}H${bottomRight}${up}Z`;
  const path = svgElement("path", { class: kindOf(block, counts), d: outline });
  drawnBlocks.set(path, block);
  return path;
}

/** @param {Block} block @param {Kind} kind @returns {string} */
function captionText({ from, movedTo }, kind) {
  if (kind === "pinned") return "pinned";
  if (kind === "dead") return "× freed";
  return movedTo.start < from.start ? "← moved" : "moved →";
}

/**
 * A word on each ribbon, where there is room. Pins get theirs first.
 * @param {Strip} strip @returns {HTMLElement[]}
 */
function captionsOf({ blocks, scale, width }) {
  const pixels = width / 100;
  const captions = [];
  /** @type {{centre: number, isOnTop: boolean}[]} */
  const taken = [];
  for (const kind of /** @type {const} */ (["pinned", "moved", "dead"])) {
    for (const block of blocks) {
      if (kindOf(block, block.counts) !== kind) continue;
      if (widthOn(scale, block.from) * pixels < MIN_CAPTIONED_WIDTH) continue;
      const to = kind === "moved" ? block.movedTo : block.from;
      const centre = (middleOn(scale, block.from) + middleOn(scale, to)) / 2;
      const isOnTop = kind === "dead";
      const inLine = taken.filter((other) => other.isOnTop === isOnTop);
      if (inLine.some((other) => Math.abs(other.centre - centre) * pixels < CAPTION_DISTANCE)) {
        continue;
      }
      const words = element("span", kind === "pinned" && pinIcon(), captionText(block, kind));
      const caption = element(`div.caption.${kind}`, words);
      caption.style.left = `${centre}%`;
      captions.push(caption);
      taken.push({ centre, isOnTop });
    }
  }
  return captions;
}

/**
 * The object whose old address the strip points out: a finding's, or else the first that moved, and
 * one that has a name if any has.
 * @param {Strip} strip @returns {Block | undefined}
 */
function notableMover({ blocks, faults }) {
  const movers = blocks.filter((block) => isLone(block) && block.counts.moved === 1);
  const faulty = movers.find((block) => faults.has(block.from.start));
  if (faulty || blocks.length > MAX_BLOCKS_WITH_CALLOUT) return faulty;
  return movers.find(isNamed) ?? movers[0];
}

/** @param {Extent} place @param {Block[]} blocks @returns {boolean} */
function isVacantAfter(place, blocks) {
  const pieces = blocks.flatMap((block) => piecesOf(block, "After"));
  return pieces.every(({ extent }) => extent.end <= place.start || place.end <= extent.start);
}

/** @param {Block} mover @param {Scale} scale @returns {HTMLElement} */
function calloutFor(mover, scale) {
  const centre = middleOn(scale, mover.from);
  const name = element("b", withoutMiddle(titleOf(mover), MAX_CALLOUT_NAME_LENGTH));
  const words = element("span", "a raw pointer to ", name, " would still point here");
  const callout = element(`div.callout.${centre > 50 ? "leftward" : "rightward"}`, words);
  callout.style.width = `${Math.max(centre, 100 - centre)}%`;
  return element("div.under", callout);
}

/** @param {Extent} vacated @param {Scale} scale @returns {HTMLElement} */
function ghostAt(vacated, scale) {
  const address = label("code", formsOfAddress(vacated));
  const ghost = element("div.ghost", label("span.remark", ["was here"]), address);
  return placed(ghost, scale, vacated);
}

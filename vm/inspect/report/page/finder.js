// The field that finds an object from any address inside it.

/** @param {Hit} hit @returns {string} */
function positionOf({ block, offset }) {
  if (!isLone(block)) return "among ";
  if (offset < 0) return "in the header of ";
  return offset === 0 ? "the address of " : `${bytes(offset)} into `;
}

/** @param {Hit} hit @returns {HTMLElement} */
function hitLine(hit) {
  const { block, side, objects } = hit;
  const collection = `collection ${withCommas(block.picture.number)}`;
  const moment = block.picture.isEnd ? "At the end" : `${side} ${collection}`;
  const title = isLone(block) ? titleOf(block) : counted(objects, "object");
  const link = linkToChoice(choiceOf(block), title);
  return element("span", `${moment} it is ${positionOf(hit)}`, link, ". ");
}

/**
 * Looks in this picture, and then in the others from the nearest.
 * @param {Picture} picture @param {number} address @returns {Hit[]}
 */
function nearestHits(picture, address) {
  /** @param {Picture} other */
  const distance = (other) => Math.abs(other.index - picture.index);
  for (const each of pictures.toSorted((one, other) => distance(one) - distance(other))) {
    const hits = hitsIn(each, address);
    if (hits.length > 0) return hits;
  }
  return [];
}

/** @param {string} text @param {Picture} picture The one that is shown. */
function findAddress(text, picture) {
  const address = addressFrom(text);
  if (address === undefined) {
    fill("found", `That is no address. One looks like ${hex(SMALL_HEAP.start + HEADER)}.`);
    return;
  }
  const hits = nearestHits(picture, address);
  if (hits.length === 0) {
    fill("found", `No object that this page lists is at ${hex(address)}.`);
    return;
  }
  const { block } = hits[0];
  go(choiceOf(block));
  const isElsewhere = block.picture !== picture;
  fill("found", isElsewhere && "Nothing was there in the picture on show. ", ...hits.map(hitLine));
}

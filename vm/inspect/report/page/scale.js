// Where in a strip an address is drawn.

/**
 * @typedef {object} Scale
 * @property {(address: number) => number} at For an edge of an extent, in percent of the width.
 * @property {boolean} isLinear
 */

/** @param {Scale} scale @param {Extent} extent @returns {number} */
const widthOn = (scale, extent) => scale.at(extent.end) - scale.at(extent.start);

/** @param {Scale} scale @param {Extent} extent @returns {number} */
const middleOn = (scale, extent) => (scale.at(extent.start) + scale.at(extent.end)) / 2;

/** @typedef {{extent: Extent, pixels: number}} Wish How wide something must be to be read. */

/** The part of a strip that the wishes may take. The rest is shared out by size. */
const SHARE_OF_WISHES = 0.9;
/** How often the search for the scale halves its range. */
const SEARCH_STEPS = 60;

/**
 * Both rows of a strip share one scale. It is true, but for the stretches that need more width than
 * that would give them. If the wishes are too many, each is cut by the same part.
 * @param {Wish[]} wishes @param {number} width In pixels. @returns {Scale}
 */
function scaleFor(wishes, width) {
  const edges = [...new Set(wishes.flatMap(({ extent }) => [extent.start, extent.end]))];
  edges.sort((one, other) => one - other);
  const stretches = edges.slice(1).map((end, index) => {
    const size = end - edges[index];
    const covering = wishes.filter(({ extent }) => contains(extent, edges[index]));
    const shares = covering.map(({ extent, pixels }) => (pixels * size) / sizeOf(extent));
    return { size, least: Math.max(0, ...shares) };
  });

  const trueDensity = width / total(stretches, ({ size }) => size);
  const isLinear = stretches.every(({ size, least }) => least <= size * trueDensity);
  const granted = Math.min(1, (SHARE_OF_WISHES * width) / total(stretches, ({ least }) => least));
  /** @param {number} density In pixels for a byte. */
  const widthsAt = (density) =>
    stretches.map(({ size, least }) => Math.max(size * density, least * granted));
  let low = 0;
  let high = trueDensity;
  for (let step = 0; step < SEARCH_STEPS; step++) {
    const middle = (low + high) / 2;
    if (total(widthsAt(middle), Number) > width) high = middle;
    else low = middle;
  }

  const positions = new Map([[edges[0], 0]]);
  let position = 0;
  for (const [index, pixels] of widthsAt(low).entries()) {
    position += (100 * pixels) / width;
    positions.set(edges[index + 1], position);
  }
  return { at: (address) => positions.get(address) ?? 0, isLinear };
}

/** @param {HTMLElement} item @param {Scale} scale @param {Extent} extent @returns {HTMLElement} */
function placed(item, scale, extent) {
  item.style.left = `${scale.at(extent.start)}%`;
  item.style.width = `${widthOn(scale, extent)}%`;
  return item;
}

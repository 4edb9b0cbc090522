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

/**
 * Each stretch between two edges is as wide as its size to this power: 1 is true to scale, and 0
 * makes them all alike.
 * @param {number[]} edges In order. @param {number} power @returns {Scale}
 */
function scaleWithPower(edges, power) {
  /** @type {Map<number, number>} */
  const distances = new Map();
  let length = 0;
  for (const [index, edge] of edges.entries()) {
    if (index > 0) length += (edge - edges[index - 1]) ** power;
    distances.set(edge, length);
  }
  return { at: (address) => (100 * (distances.get(address) ?? 0)) / length, isLinear: power === 1 };
}

/**
 * Both rows of a strip share one scale: the truest that leaves every block wide enough to see.
 * @param {Block[]} blocks @param {Extent[]} gaps @returns {Scale}
 */
function scaleFor(blocks, gaps) {
  const extents = [...gaps, ...blocks.flatMap((block) => [block.from, ...block.after])];
  const edges = [...new Set(extents.flatMap(({ start, end }) => [start, end]))];
  edges.sort((a, b) => a - b);
  const widthOfSurvivor = Math.min(12, 70 / edges.length);
  /** @param {Block} block */
  const leastWidth = (block) =>
    block.objects === 1 && block.kind !== "dead" ? widthOfSurvivor : widthOfSurvivor / 8;
  for (let tenths = 10; tenths > 0; tenths--) {
    const scale = scaleWithPower(edges, tenths / 10);
    if (blocks.every((block) => widthOn(scale, block.from) >= leastWidth(block))) return scale;
  }
  return scaleWithPower(edges, 0);
}

/** @param {HTMLElement} item @param {Scale} scale @param {Extent} extent @returns {HTMLElement} */
function placed(item, scale, extent) {
  item.style.left = `${scale.at(extent.start)}%`;
  item.style.width = `${widthOn(scale, extent)}%`;
  return item;
}

// Finding an object: by an address inside it, in another picture, and for a finding.

/**
 * @typedef {object} Hit
 * @property {Block} block The object, or a group of the recording's that the address lies among.
 * @property {Side} side
 * @property {number} objects How many the block has on that side, if it is a group.
 * @property {number} offset From the object's address, and so negative in its header.
 */

/** @param {Block[]} blocks @param {Side} side @param {number} address @returns {Hit | undefined} */
function hitAmong(blocks, side, address) {
  const around = blocks
    .flatMap((block) => piecesOf(block, side))
    .filter((piece) => contains(piece.extent, address));
  // The outline of a group may enclose objects that are not its own.
  const piece = around.find(({ block }) => !block.isGroup) ?? around[0];
  if (!piece) return undefined;
  const size = sizeOf(piece.extent) / piece.block.parts;
  const distance = address - piece.extent.start;
  const block = partOf(piece.block, Math.floor(distance / size), 1);
  return { block, side, objects: piece.counts.objects, offset: (distance % size) - HEADER };
}

/**
 * @param {Picture} picture @param {Side} side @param {number} address
 * @returns {Hit | undefined}
 */
function hitIn(picture, side, address) {
  if (regionAt(address)) return hitAmong(blocksOf(picture), side, address);
  const listings = listingsOf(picture).filter((listing) => contains(listing, address));
  const frozen = listings.flatMap((listing) => frozenBlocksOf(picture, listing));
  return hitAmong(frozen, side, address);
}

/**
 * What is at the address before the collection, and what else is there after it.
 * @param {Picture} picture @param {number} address @returns {Hit[]}
 */
function hitsIn(picture, address) {
  const before = hitIn(picture, "Before", address);
  const after = hitIn(picture, "After", address);
  const hits = before ? [before] : [];
  if (after && !(before && isSame(before.block, after.block) && before.offset === after.offset)) {
    hits.push(after);
  }
  return hits;
}

/** @param {Block} one @param {Block} other Of one picture. @returns {boolean} */
const isSame = (one, other) =>
  one.from.start === other.from.start && one.from.end === other.from.end;

/**
 * The same object in the picture before or after its own.
 * @param {Block} object @param {Picture} neighbour @returns {Block | undefined}
 */
function stepTo(object, neighbour) {
  const step = neighbour.number - object.picture.number;
  if (Math.abs(step) !== 1) return undefined;
  const [leaving] = piecesOf(object, step > 0 ? "After" : "Before");
  const hit = leaving && hitIn(neighbour, step > 0 ? "Before" : "After", leaving.extent.start);
  return hit && isLone(hit.block) ? hit.block : undefined;
}

/** One object through the pictures. It is lost in a group, or where pictures are left out. */
class Trail {
  /** @param {Block} start */
  constructor(start) {
    this.start = start;
    /** @type {Map<Picture, Block>} */
    this.known = new Map([[start.picture, start]]);
  }

  /** @param {Picture} picture @returns {Block | undefined} */
  in(picture) {
    const step = Math.sign(picture.index - this.start.picture.index);
    let object = this.start;
    while (object.picture !== picture) {
      const neighbour = pictures[object.picture.index + step];
      const next = this.known.get(neighbour) ?? (isLone(object) && stepTo(object, neighbour));
      if (!next) return undefined;
      this.known.set(neighbour, next);
      object = next;
    }
    return object;
  }
}

/**
 * The trails of a finding's object, of which one may go on where another is lost. Those that start
 * in a group come last.
 * @param {Finding} finding @returns {Trail[]}
 */
function trailsOf({ sightings }) {
  const trails = [];
  for (const { picture: number, side, address } of sightings) {
    const picture = pictures.find((each) => each.number === number);
    const hit = picture && hitIn(picture, side, address);
    if (hit) trails.push(new Trail(hit.block));
  }
  return trails.sort((one, other) => Number(isLone(other.start)) - Number(isLone(one.start)));
}

const findingTrails = recording.findings.map(trailsOf);

/** @typedef {Map<number, Finding[]>} Faults By where the object starts that they are about. */

/** @param {Picture} picture @returns {Faults} */
function faultsIn(picture) {
  /** @type {Faults} */
  const faults = new Map();
  for (const [index, finding] of recording.findings.entries()) {
    const seen = findingTrails[index].map((trail) => trail.in(picture));
    const object = seen.find((block) => block && isLone(block));
    if (!object) continue;
    faults.set(object.from.start, [...(faults.get(object.from.start) ?? []), finding]);
  }
  return faults;
}

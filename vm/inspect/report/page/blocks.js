// A picture's blocks, what becomes of each, and the free space between them.

/**
 * @typedef {"dead" | "moved" | "pinned" | "stayed" | "mixed"} CollectedKind
 * @typedef {CollectedKind | "older" | "fixed" | "present" | "frozen"} Kind
 *
 * @typedef {object} Block One object, a run of neighbours that are all alike, or a group.
 * @property {Picture} picture
 * @property {HeapRegion | undefined} region There is none for a frozen object.
 * @property {Extent} from
 * @property {Extent} movedTo Where the objects that move end up.
 * @property {Extent} stays Where the other survivors are, with the gaps below their pins.
 * @property {Counts} counts
 * @property {boolean} isGroup
 * @property {number} parts Into how many blocks it can be opened. The objects of a group that the
 * recording itself has made are one part.
 * @property {number} generation
 * @property {string} typeName
 * @property {boolean} hasOtherTypes
 * @property {Place | undefined} allocatedAt
 * @property {string} name A variable that refers to it.
 * @property {string[]} pins
 * @property {string} text
 *
 * @typedef {{block: Block, extent: Extent, counts: Counts}} Piece What a row shows in one place.
 */

/** @type {Counts} */
const NO_COUNTS = {
  objects: 0,
  bytes: 0,
  freed: 0,
  freedBytes: 0,
  moved: 0,
  movedBytes: 0,
  older: 0,
  olderBytes: 0,
  pinned: 0,
  gaps: 0,
  gapBytes: 0,
};
const COUNTED = /** @type {(keyof Counts)[]} */ (Object.keys(NO_COUNTS));

/** @param {(field: keyof Counts) => number} count @returns {Counts} */
function countsFrom(count) {
  const counts = { ...NO_COUNTS };
  for (const field of COUNTED) counts[field] = count(field);
  return counts;
}

/** @param {Block[]} blocks @returns {Counts} */
const countsOf = (blocks) => countsFrom((field) => total(blocks, (block) => block.counts[field]));

/** @param {Block} block @returns {boolean} */
const isLone = (block) => block.counts.objects === 1 && !block.isGroup;

/** @param {Block} block @param {Counts} counts Of all or some of its objects. @returns {Kind} */
function kindOf({ picture, region }, { objects, freed, moved, older, pinned }) {
  if (!region) return "frozen";
  if (pinned === objects) return "pinned";
  if (freed === objects) return "dead";
  if (moved === objects) return "moved";
  if (freed + moved + pinned > 0) return "mixed";
  if (older === objects) return "older";
  if (older > 0) return "mixed";
  if (region === PINNED_HEAP) return "fixed";
  return picture.isEnd ? "present" : "stayed";
}

/** @type {Map<Picture, Block[]>} */
const decodedBlocks = new Map();

/** As they were recorded, in order of address. @param {Picture} picture @returns {Block[]} */
function blocksOf(picture) {
  const known = decodedBlocks.get(picture);
  if (known) return known;
  const { strings } = recording;
  const blocks = [];
  let previousEnd = SMALL_HEAP.start;
  for (let index = 0; index < picture.blockCount; index++) {
    const row = rowAt(recording.blocks, picture.firstBlock + index);
    const description = recording.descriptions[row.description];
    const counts = rowAt(recording.counts, row.counts);
    const from = extentOf(previousEnd + row.gapBefore, row.size);
    blocks.push({
      picture,
      region: regionAt(from.start),
      from,
      movedTo: extentOf(from.start + row.movedOffset, row.movedSize),
      stays: extentOf(from.start + row.stayingOffset, row.stayingSize),
      counts,
      isGroup: description.isGroup,
      parts: description.isGroup ? 1 : counts.objects,
      generation: description.generation,
      typeName: strings[description.typeName],
      hasOtherTypes: description.hasOtherTypes,
      allocatedAt: optionalPlaceAt(description.allocatedAt),
      name: strings[description.name],
      pins: description.pins.map((pin) => strings[pin]),
      text: strings[row.text],
    });
    previousEnd = from.end;
  }
  decodedBlocks.set(picture, blocks);
  return blocks;
}

/** @param {Picture} picture @param {Listing} listing @returns {Block[]} */
function frozenBlocksOf(picture, listing) {
  return listing.objects.map((index) => {
    const { start, size, typeName, text } = recording.frozenObjects[index];
    const from = extentOf(start, size);
    return {
      picture,
      region: undefined,
      from,
      movedTo: extentOf(start, 0),
      stays: from,
      counts: { ...NO_COUNTS, objects: 1, bytes: size },
      isGroup: false,
      parts: 1,
      generation: 0,
      typeName: recording.strings[typeName],
      hasOtherTypes: false,
      allocatedAt: undefined,
      name: "",
      pins: [],
      text: recording.strings[text],
    };
  });
}

/** @param {Picture} picture @returns {Listing[]} */
const listingsOf = (picture) => picture.listings.map((index) => recording.listings[index]);

/**
 * Some of the objects of a run.
 * @param {Block} run @param {number} first @param {number} count @returns {Block}
 */
function partOf(run, first, count) {
  if (count === run.parts) return run;
  const size = run.counts.bytes / run.parts;
  /** @param {Extent} whole */
  const cut = (whole) =>
    sizeOf(whole) === 0 ? whole : extentOf(whole.start + first * size, count * size);
  return {
    ...run,
    from: cut(run.from),
    movedTo: cut(run.movedTo),
    stays: cut(run.stays),
    counts: countsFrom((field) => (run.counts[field] / run.parts) * count),
    parts: count,
  };
}

/**
 * Where the block's objects are on one side of the collection. After it, those that move may be far
 * from the others.
 * @param {Block} block @param {Side} side @returns {Piece[]}
 */
function piecesOf(block, side) {
  const { from, movedTo, stays, counts } = block;
  if (side === "Before") return [{ block, extent: from, counts }];
  const { objects, bytes, freed, freedBytes, moved, movedBytes } = counts;
  if (freed === objects) return [];
  if (!block.isGroup) return [{ block, extent: moved > 0 ? movedTo : from, counts }];

  const survivors = {
    ...counts,
    objects: objects - freed,
    bytes: bytes - freedBytes,
    freed: 0,
    freedBytes: 0,
  };
  const touch = movedTo.start <= stays.end && stays.start <= movedTo.end;
  if (touch || moved === 0 || moved === survivors.objects) {
    return [{ block, extent: hull(movedTo, stays), counts: survivors }];
  }
  const movers = { ...NO_COUNTS, objects: moved, bytes: movedBytes, moved, movedBytes };
  return [
    { block, extent: movedTo, counts: movers },
    { block, extent: stays, counts: countsFrom((field) => survivors[field] - movers[field]) },
  ];
}

/** In order of address. @param {Block[]} blocks @param {Side} side @returns {Piece[]} */
function rowOf(blocks, side) {
  const pieces = blocks.flatMap((block) => piecesOf(block, side));
  return pieces.sort((one, other) => one.extent.start - other.extent.start);
}

/**
 * The free space that the collection leaves between the blocks of a region, besides the gaps that
 * pins are to blame for.
 * @param {Block[]} blocks All of the region's. @param {HeapRegion} region @returns {Extent[]}
 */
function holesOf(blocks, region) {
  const taken = blocks.flatMap(({ movedTo, stays }) => [movedTo, stays]);
  taken.sort((one, other) => one.start - other.start);
  const holes = [];
  let end = region.start;
  for (const extent of taken.filter((each) => sizeOf(each) > 0)) {
    if (extent.start > end) holes.push({ start: end, end: extent.start });
    end = Math.max(end, extent.end);
  }
  return holes;
}

/** All such space, also that inside groups. @param {Picture} picture @returns {number} */
function holeBytesOf(picture) {
  return total(recording.regions, (region) => {
    const blocks = blocksOf(picture).filter((block) => block.region === region);
    const ends = rowOf(blocks, "After").map((piece) => piece.extent.end);
    const top = Math.max(region.start, ...ends);
    const { bytes, freedBytes, gapBytes } = countsOf(blocks);
    return top - region.start - (bytes - freedBytes) - gapBytes;
  });
}

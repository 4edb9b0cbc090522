// Which neighbours a strip draws as one block, so that it has no more blocks than there is room
// for. A reader can open each such group, which is then drawn in the same way.

/** In pixels of a strip for each block: with this much, even garbage is drawn object by object. */
const AMPLE_ROOM = 36;
/** With this much, every survivor is. */
const FAIR_ROOM = 22;
const LEAST_ROOM = 9;
/** A crowd is cut into groups that have this much, but into no fewer or more than those below. */
const ROOM_IN_CROWD = 90;
const FEWEST_GROUPS = 3;
const MOST_GROUPS = 8;

/** @param {Block} block @returns {boolean} */
const isNamed = (block) => block.name !== "";

/** @param {Block} block @returns {boolean} */
const isPinned = (block) => isLone(block) && block.counts.pinned === 1;

/** @param {Block} block @returns {boolean} */
const isNotable = (block) => isNamed(block) || isPinned(block);

/** @param {Block} block @returns {boolean} */
const isCollectedSurvivor = ({ isGroup, counts }) => !isGroup && counts.freed + counts.older === 0;

/**
 * @typedef {object} Grouping
 * @property {(block: Block) => boolean} standsAlone
 * @property {boolean} mixesKinds
 * @property {number} room The pixels that each block must have.
 */

/** From the finest to the coarsest. @type {Grouping[]} */
const GROUPINGS = [
  { standsAlone: (block) => !block.isGroup, mixesKinds: false, room: AMPLE_ROOM },
  {
    standsAlone: (block) => isCollectedSurvivor(block) || isNotable(block),
    mixesKinds: false,
    room: FAIR_ROOM,
  },
  { standsAlone: isNotable, mixesKinds: false, room: LEAST_ROOM },
  { standsAlone: isNotable, mixesKinds: true, room: LEAST_ROOM },
  { standsAlone: isPinned, mixesKinds: true, room: LEAST_ROOM },
  { standsAlone: isNamed, mixesKinds: true, room: LEAST_ROOM },
  { standsAlone: () => false, mixesKinds: true, room: 0 },
];

/** @param {Block[]} members Neighbours, in order. @returns {Block} */
function groupOf(members) {
  if (members.length === 1) return members[0];
  const largest = members.reduce((one, other) =>
    other.counts.bytes > one.counts.bytes ? other : one,
  );
  /** @param {"from" | "movedTo" | "stays"} field */
  const outline = (field) => members.map((member) => member[field]).reduce(hull);
  return {
    ...largest,
    from: outline("from"),
    movedTo: outline("movedTo"),
    stays: outline("stays"),
    counts: countsOf(members),
    isGroup: true,
    parts: total(members, (member) => member.parts),
    hasOtherTypes: members.some(
      (member) => member.hasOtherTypes || member.typeName !== largest.typeName,
    ),
    allocatedAt: undefined,
    name: "",
    pins: [],
    text: "",
  };
}

/**
 * Joins neighbours of one sort, into groups of at most `mostParts`.
 * @param {Block[]} blocks
 * @param {(block: Block) => string | undefined} sortOf Of none for objects that stand alone.
 * @param {number} mostParts
 * @returns {Generator<Block>}
 */
function* joined(blocks, sortOf, mostParts) {
  /** @type {Block[]} */
  let members = [];
  let room = 0;
  let previousSort;
  for (const block of blocks) {
    const sort = sortOf(block);
    if (sort !== previousSort) room = 0;
    previousSort = sort;
    for (let done = 0; done < block.parts;) {
      if (room === 0) {
        if (members.length > 0) yield groupOf(members);
        members = [];
        room = sort === undefined ? 1 : mostParts;
      }
      const count = Math.min(room, block.parts - done);
      members.push(partOf(block, done, count));
      done += count;
      room -= count;
    }
  }
  if (members.length > 0) yield groupOf(members);
}

/** @param {Iterable<Block>} blocks @param {number} limit @returns {Block[] | undefined} */
function atMost(blocks, limit) {
  const taken = [];
  for (const block of blocks) {
    if (taken.push(block) > limit) return undefined;
  }
  return taken;
}

/**
 * The part of each block that starts in the extent, before the collection.
 * @param {Block[]} blocks @param {Extent} extent @returns {Block[]}
 */
function within(blocks, extent) {
  return blocks.flatMap((block) => {
    const size = sizeOf(block.from) / block.parts;
    /** @param {number} address */
    const partsBelow = (address) =>
      Math.min(block.parts, Math.max(0, Math.ceil((address - block.from.start) / size)));
    const first = partsBelow(extent.start);
    const count = partsBelow(extent.end) - first;
    return count > 0 ? [partOf(block, first, count)] : [];
  });
}

/**
 * Cuts the runs so that each of these objects is a block of its own.
 * @param {Block[]} blocks @param {Set<number>} starts @returns {Block[]}
 */
function singledOut(blocks, starts) {
  const inOrder = [...starts].sort((one, other) => one - other);
  return blocks.flatMap((block) => {
    if (block.parts === 1) return [block];
    const size = sizeOf(block.from) / block.parts;
    const inside = inOrder.filter((start) => contains(block.from, start));
    const cuts = inside.flatMap((start) => [start, start + size]);
    const edges = [block.from.start, ...cuts, block.from.end];
    return edges.slice(1).flatMap((end, index) => within([block], { start: edges[index], end }));
  });
}

/**
 * Whether the survivors all go to other memory, as under stress, so that the two rows of a strip
 * cannot use the same part of its width.
 * @param {Block[]} blocks @returns {boolean}
 */
function movesAway(blocks) {
  const movers = blocks.filter((block) => block.counts.moved > 0);
  if (movers.length < 2) return false;
  const from = movers.map((block) => block.from).reduce(hull);
  const to = movers.map((block) => block.movedTo).reduce(hull);
  return from.end <= to.start || to.end <= from.start;
}

/**
 * @param {Block[]} recorded Neighbours in one region.
 * @param {Set<number>} marked Where the blocks start that must stand alone.
 * @param {number} stripWidth In pixels.
 * @returns {Block[]}
 */
function grouped(recorded, marked, stripWidth) {
  const width = movesAway(recorded) ? stripWidth / 2 : stripWidth;
  const blocks = singledOut(recorded, marked);
  const groups = Math.max(FEWEST_GROUPS, Math.min(MOST_GROUPS, Math.floor(width / ROOM_IN_CROWD)));
  const partsInCrowd = Math.ceil(total(blocks, (block) => block.parts) / groups);
  for (const { standsAlone, mixesKinds, room } of GROUPINGS) {
    /** @param {Block} block */
    const sortOf = (block) => {
      if (marked.has(block.from.start) || standsAlone(block)) return undefined;
      return mixesKinds ? "any" : kindOf(block, block.counts);
    };
    const limit = width / room;
    let drawn = atMost(joined(blocks, sortOf, mixesKinds ? partsInCrowd : Infinity), limit);
    // One group would open into itself.
    if (drawn?.length === 1) drawn = atMost(joined(blocks, sortOf, partsInCrowd), limit);
    if (drawn) return drawn;
  }
  return blocks;
}

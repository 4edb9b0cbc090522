// The recording, with the types that `data.rs` writes, and the pictures and blocks that the rest of
// the page reads. The script's files are joined into one module, so they share their names.

/**
 * @template Row
 * @typedef {{[Field in keyof Row]: Row[Field][]}} Table One array for each field of the rows.
 */

/**
 * @typedef {number} StringIndex
 * @typedef {number} PlaceIndex
 *
 * @typedef {object} Recording
 * @property {string} program
 * @property {string} outcome
 * @property {{label: string, value: string}[]} totals
 * @property {number} collections
 * @property {number} stride
 * @property {HeapRegion[]} regions The small object heap comes first.
 * @property {FrozenData} frozen
 * @property {{firstSeen: number, lastSeen: number, contents: FrozenData}[]} segments
 * @property {boolean} omitsSegments
 * @property {number} findingsOmitted
 * @property {Finding[]} findings
 * @property {Table<PictureData>} pictures
 * @property {{bytesInUse: number, frozenBytes: number, firstBlock: number, blockCount: number}} end
 * @property {Table<BlockData>} blocks
 * @property {BlockDescription[]} descriptions
 * @property {{file: number, line: number, method: StringIndex, original: StringIndex}[]} places
 * @property {{name: string, isWhole: boolean, excerpts: Excerpt[]}[]} files
 * @property {string[]} strings
 *
 * @typedef {object} PictureData
 * @property {number} number
 * @property {number} generation
 * @property {StringIndex} cause
 * @property {PlaceIndex | null} place
 * @property {number} bytesBefore
 * @property {number} bytesAfter
 * @property {number} bytesMoved
 * @property {number} bytesLost
 * @property {number} frozenBytes
 * @property {number} firstBlock
 * @property {number} blockCount
 *
 * @typedef {object} BlockData
 * @property {number} gapBefore
 * @property {number} size
 * @property {number} objects
 * @property {number} dead
 * @property {number} moved
 * @property {number} pinned
 * @property {number} movedOffset
 * @property {number} movedSize
 * @property {number} stayingOffset
 * @property {number} stayingSize
 * @property {number} description
 * @property {StringIndex} text
 *
 * @typedef {object} BlockDescription
 * @property {StringIndex} typeName
 * @property {boolean} hasOtherTypes
 * @property {number} generation
 * @property {boolean} isPartlyOlder
 * @property {PlaceIndex | null} allocatedAt
 * @property {StringIndex} name
 * @property {StringIndex} pin
 *
 * @typedef {object} Finding
 * @property {string} kind
 * @property {string} message
 * @property {PlaceIndex | null} place
 * @property {Remark[]} story
 * @property {string[]} notes
 * @property {string | null} help
 *
 * @typedef {{message: string, place: PlaceIndex, code: string}} Remark
 * @typedef {{name: string, note: string, start: number, end: number}} HeapRegion
 * @typedef {{start: number, end: number, objects: FrozenObject[]}} FrozenData
 * @typedef {{start: number, size: number, typeName: StringIndex, text: StringIndex}} FrozenObject
 * @typedef {{firstLine: number, lines: string[]}} Excerpt
 */

/**
 * @typedef {{file: number, line: number, method: string, original: string}} Place
 * @typedef {{start: number, end: number}} Extent
 * @typedef {"dead" | "moved" | "pinned" | "stayed" | "mixed" | "older" | "present" | "frozen"} Kind
 *
 * @typedef {object} Picture A collection, or the heap at the end of the run.
 * @property {number} number The end counts as one more than the last collection.
 * @property {boolean} isEnd
 * @property {number} generation
 * @property {string} cause
 * @property {Place | undefined} place
 * @property {number} bytesBefore
 * @property {number} bytesAfter
 * @property {number} bytesMoved
 * @property {number} bytesLost
 * @property {number} frozenBytes
 * @property {number} firstBlock
 * @property {number} blockCount
 *
 * @typedef {object} Block One object, or a group of neighbours.
 * @property {Kind} kind
 * @property {Extent} from
 * @property {Extent[]} after Where its survivors are after the collection.
 * @property {number} objects Zero if they were not counted.
 * @property {number} dead
 * @property {number} moved
 * @property {number} pinned
 * @property {number} generation
 * @property {string} typeName
 * @property {boolean} hasOtherTypes
 * @property {Place | undefined} allocatedAt
 * @property {string} name A variable that refers to it.
 * @property {string} pin
 * @property {string} text
 */

/** @type {Recording} */
const recording = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** An object's address is this far past its first byte. */
const HEADER = 8;

const OLDEST_GENERATION = 2;

/**
 * @template {object} Row
 * @param {Table<Row>} table @param {number} index @returns {Row}
 */
function rowAt(table, index) {
  const columns = /** @type {[string, unknown[]][]} */ (Object.entries(table));
  const fields = columns.map(([field, column]) => [field, column[index]]);
  return Object.fromEntries(fields);
}

/** @param {number} start @param {number} size @returns {Extent} */
const extentOf = (start, size) => ({ start, end: start + size });

/** @param {Extent} extent @returns {number} */
const sizeOf = (extent) => extent.end - extent.start;

/** @param {PlaceIndex} index @returns {Place} */
function placeAt(index) {
  const { file, line, method, original } = recording.places[index];
  return { file, line, method: recording.strings[method], original: recording.strings[original] };
}

/** @param {PlaceIndex | null} index @returns {Place | undefined} */
const optionalPlaceAt = (index) => (index === null ? undefined : placeAt(index));

/** @param {number} index @returns {Picture} */
function collectionPicture(index) {
  const row = rowAt(recording.pictures, index);
  const cause = recording.strings[row.cause];
  return { ...row, isEnd: false, cause, place: optionalPlaceAt(row.place) };
}

/** @returns {Picture} */
function endPicture() {
  const { bytesInUse, frozenBytes, firstBlock, blockCount } = recording.end;
  return {
    number: recording.collections + 1,
    isEnd: true,
    generation: OLDEST_GENERATION,
    cause: "",
    place: undefined,
    bytesBefore: bytesInUse,
    bytesAfter: bytesInUse,
    bytesMoved: 0,
    bytesLost: 0,
    frozenBytes,
    firstBlock,
    blockCount,
  };
}

const collectionPictures = recording.pictures.number.map((_, index) => collectionPicture(index));
const pictures = [...collectionPictures, endPicture()];

/** @param {Picture} picture @param {BlockData} row @returns {Kind} */
function kindOf(picture, { objects, dead, moved, pinned, description }) {
  const { generation, isPartlyOlder } = recording.descriptions[description];
  if (isPartlyOlder) return "mixed";
  if (objects > 0 && pinned === objects) return "pinned";
  if (picture.isEnd) return "present";
  if (objects === 0 || generation > picture.generation) return "older";
  if (dead === objects) return "dead";
  if (moved === objects) return "moved";
  return dead + moved + pinned === 0 ? "stayed" : "mixed";
}

/**
 * Where the survivors of the block at `start` end up: those that move, and then the others.
 * @param {BlockData} row @param {number} start @returns {Extent[]}
 */
function survivorsOf(row, start) {
  const moved = extentOf(start + row.movedOffset, row.movedSize);
  const staying = extentOf(start + row.stayingOffset, row.stayingSize);
  const extents = [moved, staying].filter((extent) => sizeOf(extent) > 0);
  const touch = moved.start <= staying.end && staying.start <= moved.end;
  if (extents.length < 2 || !touch) return extents;
  return [{ start: Math.min(moved.start, staying.start), end: Math.max(moved.end, staying.end) }];
}

/** @param {Picture} picture @returns {Block[]} */
function blocksOf(picture) {
  const { strings, descriptions } = recording;
  const blocks = [];
  let previousEnd = recording.regions[0].start;
  for (let index = 0; index < picture.blockCount; index++) {
    const row = rowAt(recording.blocks, picture.firstBlock + index);
    const description = descriptions[row.description];
    const from = extentOf(previousEnd + row.gapBefore, row.size);
    blocks.push({
      kind: kindOf(picture, row),
      from,
      after: survivorsOf(row, from.start),
      objects: row.objects,
      dead: row.dead,
      moved: row.moved,
      pinned: row.pinned,
      generation: description.generation,
      typeName: strings[description.typeName],
      hasOtherTypes: description.hasOtherTypes,
      allocatedAt: optionalPlaceAt(description.allocatedAt),
      name: strings[description.name],
      pin: strings[description.pin],
      text: strings[row.text],
    });
    previousEnd = from.end;
  }
  return blocks;
}

/** @param {FrozenObject} object @returns {Block} */
function frozenBlock({ start, size, typeName, text }) {
  const from = extentOf(start, size);
  return {
    kind: "frozen",
    from,
    after: [from],
    objects: 1,
    dead: 0,
    moved: 0,
    pinned: 0,
    generation: 0,
    typeName: recording.strings[typeName],
    hasOtherTypes: false,
    allocatedAt: undefined,
    name: "",
    pin: "",
    text: recording.strings[text],
  };
}

/** @param {Block[]} blocks @param {(block: Block) => number} count @returns {number} */
const total = (blocks, count) => blocks.reduce((sum, block) => sum + count(block), 0);

// The recording, with the types that `data.rs` writes, and the pictures that the rest of the page
// reads. The script's files are joined into one module, so they share their names.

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
 * @property {HeapRegion[]} regions The small, the large and the pinned object heap.
 * @property {number} opening
 * @property {number} findingsOmitted
 * @property {Finding[]} findings
 * @property {Table<PictureData>} pictures
 * @property {Table<BlockData>} blocks
 * @property {BlockDescription[]} descriptions
 * @property {Table<Counts>} counts
 * @property {Listing[]} listings
 * @property {FrozenObject[]} frozenObjects
 * @property {PlaceData[]} places
 * @property {{name: string, note?: string, isWhole: boolean, excerpts: Excerpt[]}[]} files
 * @property {string[]} strings
 *
 * @typedef {object} PictureData
 * @property {number} number The end counts as one more than the last collection.
 * @property {number} generation
 * @property {StringIndex} cause
 * @property {PlaceIndex | null} place
 * @property {number} bytesBefore
 * @property {number} bytesAfter
 * @property {number} bytesMoved
 * @property {number} objectsMoved
 * @property {number} objectsPinned
 * @property {number} gaps
 * @property {number} bytesLost
 * @property {number[]} listings
 * @property {number} segmentsOmitted
 * @property {number} firstBlock
 * @property {number} blockCount
 *
 * @typedef {object} BlockData
 * @property {number} gapBefore
 * @property {number} size
 * @property {number} counts
 * @property {number} movedOffset
 * @property {number} movedSize
 * @property {number} stayingOffset
 * @property {number} stayingSize
 * @property {number} description
 * @property {StringIndex} text
 *
 * @typedef {object} Counts
 * @property {number} objects
 * @property {number} bytes
 * @property {number} freed
 * @property {number} freedBytes
 * @property {number} moved
 * @property {number} movedBytes
 * @property {number} older
 * @property {number} olderBytes
 * @property {number} pinned
 * @property {number} gaps
 * @property {number} gapBytes
 *
 * @typedef {object} BlockDescription
 * @property {StringIndex} typeName
 * @property {boolean} hasOtherTypes
 * @property {number} generation
 * @property {boolean} isGroup
 * @property {PlaceIndex | null} allocatedAt
 * @property {StringIndex} name
 * @property {StringIndex[]} pins
 *
 * @typedef {object} Finding
 * @property {string} kind
 * @property {string} message
 * @property {PlaceIndex | null} place
 * @property {Remark[]} story
 * @property {string[]} notes
 * @property {string | null} help
 * @property {{picture: number, side: Side, address: number}[]} sightings
 *
 * @typedef {object} PlaceData
 * @property {number} file
 * @property {number} line
 * @property {number} [ilOffset] Only in the listing of a compiled method.
 * @property {StringIndex} method
 * @property {StringIndex} original
 *
 * @typedef {"Before" | "After"} Side
 * @typedef {"own" | "registered" | "unregistered"} SegmentState
 * @typedef {{message: string, place: PlaceIndex, code: string}} Remark
 * @typedef {{name: string, note: string, start: number, end: number}} HeapRegion
 * @typedef {{state: SegmentState, start: number, end: number, objects: number[]}} Listing
 * @typedef {{start: number, size: number, typeName: StringIndex, text: StringIndex}} FrozenObject
 * @typedef {{firstLine: number, lines: string[]}} Excerpt
 */

/**
 * @typedef {{file: number, line: number, ilOffset?: number, method: string, original: string}} Place
 * @typedef {{start: number, end: number}} Extent
 * @typedef {PictureData & {index: number, isEnd: boolean}} Picture A collection, or the heap at the
 * end of the run.
 */

/** @type {Recording} */
const recording = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** An object's address is this far past its first byte. */
const HEADER = 8;

const [SMALL_HEAP, , PINNED_HEAP] = recording.regions;

/**
 * @template {object} Row
 * @param {Table<Row>} table @param {number} index @returns {Row}
 */
function rowAt(table, index) {
  const columns = /** @type {[string, unknown[]][]} */ (Object.entries(table));
  const fields = columns.map(([field, column]) => [field, column[index]]);
  return Object.fromEntries(fields);
}

/**
 * @template Item
 * @param {Item[]} items @param {(item: Item) => number} count @returns {number}
 */
const total = (items, count) => items.reduce((sum, item) => sum + count(item), 0);

/** @param {number} start @param {number} size @returns {Extent} */
const extentOf = (start, size) => ({ start, end: start + size });

/** @param {Extent} extent @returns {number} */
const sizeOf = (extent) => extent.end - extent.start;

/** @param {Extent} extent @param {number} address @returns {boolean} */
const contains = (extent, address) => extent.start <= address && address < extent.end;

/** The smallest that holds both. @param {Extent} one @param {Extent} other @returns {Extent} */
function hull(one, other) {
  if (sizeOf(one) === 0) return other;
  if (sizeOf(other) === 0) return one;
  return { start: Math.min(one.start, other.start), end: Math.max(one.end, other.end) };
}

/** @param {number} address @returns {HeapRegion | undefined} */
const regionAt = (address) => recording.regions.find((region) => contains(region, address));

/** @param {PlaceIndex} index @returns {Place} */
function placeAt(index) {
  const { method, original, ...rest } = recording.places[index];
  return { ...rest, method: recording.strings[method], original: recording.strings[original] };
}

/** @param {PlaceIndex | null} index @returns {Place | undefined} */
const optionalPlaceAt = (index) => (index === null ? undefined : placeAt(index));

/** @type {Picture[]} */
const pictures = recording.pictures.number.map((number, index) => ({
  ...rowAt(recording.pictures, index),
  index,
  isEnd: number > recording.collections,
}));
const collectionPictures = pictures.slice(0, -1);
const endPicture = pictures[pictures.length - 1];

/**
 * The first collection's picture from that number on, or else the last.
 * @param {number} number @returns {Picture}
 */
function pictureFrom(number) {
  const picture = collectionPictures.find((each) => each.number >= number);
  return picture ?? collectionPictures.at(-1) ?? endPicture;
}

// The recording, as `encoding.rs` packs it, and the objects that the rest of the page reads.

/**
 * @typedef {{file: number, line: number, method: string, original: string}} Place
 * @typedef {{start: number, end: number}} Extent
 * @typedef {"dead" | "moved" | "pinned" | "stayed" | "mixed" | "older" | "present" | "frozen"} Kind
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
 * @property {string} type
 * @property {boolean} hasOtherTypes
 * @property {Place | undefined} allocated
 * @property {string} name A variable that refers to it.
 * @property {string} pin
 * @property {string} text
 *
 * @typedef {object} Picture
 * @property {number} number Zero for the heap at the end of the run.
 * @property {number} generation
 * @property {string} cause
 * @property {Place | undefined} place
 * @property {number} bytesBefore
 * @property {number} bytesAfter
 * @property {number} bytesMoved
 * @property {number} bytesLost
 * @property {number} frozenBytes
 * @property {number[][]} packedBlocks
 *
 * @typedef {[number, number, number, number]} FrozenObject Start, size, type and text.
 * @typedef {{start: number, end: number, first: number, last: number, objects: FrozenObject[]}} Segment
 * @typedef {{message: string, place: number, code: string}} Remark
 * @typedef {{kind: string, message: string, place: number, story: Remark[], notes: string[], help: string}} Finding
 * @typedef {{name: string, isWhole: boolean, excerpts: [number, string[]][]}} SourceFile
 *
 * @typedef {object} Recording
 * @property {string} program
 * @property {string} outcome
 * @property {[string, string][]} totals
 * @property {number} collections
 * @property {number} stride
 * @property {{name: string, note: string, start: number, end: number}[]} regions
 * @property {[...number[], number[][]][]} pictures
 * @property {Segment} frozen
 * @property {Segment[]} segments
 * @property {boolean} omitsSegments
 * @property {Finding[]} findings
 * @property {number} findingsOmitted
 * @property {string[]} strings
 * @property {number[][]} places
 * @property {SourceFile[]} files
 */

/** @type {Recording} */
const recording = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** An object's address is this far past its first byte. */
const HEADER = 8;

/** @param {number} index Zero is no place. @returns {Place | undefined} */
function placeAt(index) {
  if (!index) return undefined;
  const [file, line, method, original] = recording.places[index - 1];
  return { file, line, method: recording.strings[method], original: recording.strings[original] };
}

/** @type {Picture[]} */
const pictures = recording.pictures.map((packed) => {
  const [number, generation, cause, place, bytesBefore, bytesAfter, bytesMoved, bytesLost, frozenBytes] =
    /** @type {number[]} */ (packed);
  const figures = { number, generation, bytesBefore, bytesAfter, bytesMoved, bytesLost, frozenBytes };
  const packedBlocks = /** @type {number[][]} */ (packed.at(-1));
  return { ...figures, cause: recording.strings[cause], place: placeAt(place), packedBlocks };
});

/** @param {Picture} picture @param {Omit<Block, "kind">} block @returns {Kind} */
function kindOf(picture, { objects, dead, moved, pinned, generation }) {
  if (objects > 0 && pinned === objects) return "pinned";
  if (!picture.number) return "present";
  if (objects === 0 || generation > picture.generation) return "older";
  if (dead === objects) return "dead";
  if (moved === objects) return "moved";
  return dead + moved + pinned === 0 ? "stayed" : "mixed";
}

/** @param {Picture} picture @returns {Block[]} */
function blocksOf(picture) {
  let end = recording.regions[0].start;
  return picture.packedBlocks.map((packed) => {
    const [skip, size, objects = 0, type = 0, generation = 0, dead = 0, moved = 0, pinned = 0, ...rest] = packed;
    const [fall = 0, movedSize = 0, stayOffset = 0, staySize = 0, allocated = 0, name = 0, pin = 0, text = 0] = rest;
    const start = end + skip;
    end = start + size;
    const from = { start, end };
    const to = { start: start - fall, end: start - fall + movedSize };
    const stay = dead + moved === 0 ? from : { start: start + stayOffset, end: start + stayOffset + staySize };
    let after = [to, stay].filter((extent) => extent.end > extent.start);
    if (after.length === 2 && to.start <= stay.end && stay.start <= to.end) {
      after = [{ start: Math.min(to.start, stay.start), end: Math.max(to.end, stay.end) }];
    }
    const { strings } = recording;
    const block = {
      ...{ from, after, objects: Math.abs(objects), dead, moved, pinned, generation },
      ...{ type: strings[Math.abs(type)], hasOtherTypes: type < 0, allocated: placeAt(allocated) },
      ...{ name: strings[name], pin: strings[pin], text: strings[text] },
    };
    return { ...block, kind: objects < 0 ? "mixed" : kindOf(picture, block) };
  });
}

/** @param {FrozenObject} object @returns {Block} */
function frozenBlock([start, size, type, text]) {
  const [from, strings] = [{ start, end: start + size }, recording.strings];
  const counts = { objects: 1, dead: 0, moved: 0, pinned: 0, generation: 0 };
  const rest = { hasOtherTypes: false, allocated: undefined, name: "", pin: "" };
  return { kind: "frozen", from, after: [from], type: strings[type], text: strings[text], ...counts, ...rest };
}

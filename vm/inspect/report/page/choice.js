// What the reader has chosen to see, and how the page's address spells that:
// `#3`, `#end`, `#3&object=0x7f0033000068`, `#3&open=0x7f0033000000-0x7f0033000400`.

/**
 * @typedef {object} Choice
 * @property {Picture} picture
 * @property {Extent[]} opened The groups that are open, from the outermost.
 * @property {Block} [chosen]
 */

/** No group can be opened more often than this. */
const MAX_OPENED = 40;

/**
 * Hexadecimal with or without `0x`, as debuggers print it, or the decimal of an address that is too
 * long to be meant as hexadecimal.
 * @param {string} text @returns {number | undefined}
 */
function addressFrom(text) {
  const digits = text.trim().replace(/[`_]/g, "");
  if (/^[1-9]\d{14}$/.test(digits)) return Number(digits);
  const match = /^(?:0x)?0*([\da-f]{1,13})$/i.exec(digits);
  return match ? parseInt(match[1], 16) : undefined;
}

/** @param {Choice} choice @returns {string} */
function fragmentOf({ picture, opened, chosen }) {
  let fragment = picture.isEnd ? "#end" : `#${picture.number}`;
  for (const { start, end } of opened) fragment += `&open=${hex(start)}-${hex(end)}`;
  // A group that the page has made is not there at another width.
  if (chosen?.parts === 1) fragment += `&object=${hex(chosen.from.start + HEADER)}`;
  return fragment;
}

/**
 * The groups of `open=` fields, as far as each has objects and lies in the one before.
 * @param {Picture} picture @param {string[]} fields @returns {Extent[]}
 */
function openedFrom(picture, fields) {
  /** @type {Extent[]} */
  const opened = [];
  for (const field of fields.slice(0, MAX_OPENED)) {
    const [start, end] = field.split("-").map(addressFrom);
    if (start === undefined || end === undefined) break;
    const outer = opened.at(-1) ?? regionAt(start);
    if (!outer || start < outer.start || outer.end < end) break;
    if (within(blocksOf(picture), { start, end }).length === 0) break;
    opened.push({ start, end });
  }
  return opened;
}

/** @param {Block} block @returns {Choice} */
const choiceOf = (block) => ({ picture: block.picture, opened: [], chosen: block });

/** The first finding's object, or else the most telling picture. @returns {Choice} */
function openingChoice() {
  const trail = findingTrails.flat().at(0);
  if (trail) return choiceOf(trail.start);
  const isEnd = recording.opening === endPicture.number;
  return { picture: isEnd ? endPicture : pictureFrom(recording.opening), opened: [] };
}

/** Whatever makes no sense is left out. @param {string} fragment @returns {Choice} */
function choiceFrom(fragment) {
  const [first, ...rest] = fragment.replace(/^#/, "").split("&");
  if (!/^(end|[1-9]\d*)$/.test(first)) return openingChoice();
  const picture = first === "end" ? endPicture : pictureFrom(Number(first));
  // In another collection than the one that was meant, an address is another object's.
  if (first !== "end" && picture.number !== Number(first)) return { picture, opened: [] };
  const fields = new URLSearchParams(rest.join("&"));
  const address = addressFrom(fields.get("object") ?? "");
  const chosen = address === undefined ? undefined : hitsIn(picture, address)[0]?.block;
  return { picture, opened: openedFrom(picture, fields.getAll("open")), chosen };
}

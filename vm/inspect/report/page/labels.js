// Fits the words on a block to its width. A name loses its middle, and an address its start, since
// their ends are what tells neighbours apart. A figure is never cut, which would make it another.

/** In pixels: a block that is narrower than this has small letters. */
const NARROW_BLOCK = 88;
/** One that is narrower than this has its words upright. */
const UPRIGHT_BLOCK = 56;
const UPRIGHT_LINE_HEIGHT = 13;
const BLOCK_BORDERS = 4;
/** What a block's borders, and some room beside its words, take. */
const BLOCK_MARGINS = 8;
const ADDRESS_DIGITS = [5, 4, 3];

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** @param {string} text @param {number} kept How many characters. @returns {string} */
function withoutMiddle(text, kept) {
  const characters = [...text];
  if (characters.length <= kept) return text;
  const start = characters.slice(0, Math.ceil(kept / 2));
  const end = characters.slice(characters.length - Math.floor(kept / 2));
  return `${start.join("")}…${end.join("")}`;
}

/** What each label can say, from the longest to the shortest. @type {WeakMap<Element, string[]>} */
const wordings = new WeakMap();

/** @param {string} selector @param {string[]} texts @returns {HTMLElement} */
function label(selector, texts) {
  const made = element(`${selector}.label`, texts[0]);
  wordings.set(made, texts);
  return made;
}

/** @param {string} name @returns {string[]} */
function formsOfName(name) {
  const length = [...name].length;
  return Array.from({ length }, (_, lost) => withoutMiddle(name, length - lost));
}

/** The last digits of the object's address. @param {Extent} extent @returns {string[]} */
function formsOfAddress(extent) {
  const address = hex(extent.start + HEADER);
  return ADDRESS_DIGITS.map((digits) => `…${address.slice(-digits)}`);
}

/** @param {number} count @returns {string[]} */
const formsOfSize = (count) => [bytes(count), bytes(count).replace(/bytes?/, "B")];

/** @param {Element} item A label. @param {number} room In pixels. @returns {string} */
function fittingText(item, room) {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(item);
  ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  return wordings.get(item)?.find((text) => ruler.measureText(text).width <= room) ?? "";
}

/** The blocks must be in the page. Each step is done for all, so that it is laid out only twice. */
function fitLabels() {
  const blocks = [...byId("strips").querySelectorAll(".block, .ghost, .gap-size")];
  const boxes = blocks.map((block) => block.getBoundingClientRect());
  for (const [index, block] of blocks.entries()) {
    const { width } = boxes[index];
    block.classList.toggle("narrow", width < NARROW_BLOCK);
    if (width >= UPRIGHT_BLOCK) continue;
    const lines = Math.min(3, Math.floor((width - BLOCK_BORDERS) / UPRIGHT_LINE_HEIGHT));
    block.classList.add("upright", `lines-${Math.max(0, lines)}`);
  }
  const fitted = blocks.flatMap((block, index) => {
    const { width, height } = boxes[index];
    const room = (width < UPRIGHT_BLOCK ? height : width) - BLOCK_MARGINS;
    return [...block.querySelectorAll(".label")].map((item) => {
      const icon = item.parentElement?.querySelector(":scope > .icon");
      return { item, text: fittingText(item, room - (icon?.getBoundingClientRect().width ?? 0)) };
    });
  });
  for (const { item, text } of fitted) item.textContent = text;
}

// Building elements and wording numbers. Strings become text nodes, so nothing from the program is ever markup.

/** @typedef {Node | string | false | undefined} Child */

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} children @returns {(Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/** @param {string} selector A tag and its classes, as in `p.quiet`. @param {Child[]} children @returns {HTMLElement} */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...present(children));
  return made;
}

/** @param {string} id @param {Child[]} children */
function fill(id, ...children) {
  byId(id).replaceChildren(...present(children));
}

/** @param {string} selector @param {() => void} action @param {Child[]} children @returns {HTMLButtonElement} */
function button(selector, action, ...children) {
  const made = /** @type {HTMLButtonElement} */ (element(`button.${selector}`, ...children));
  made.addEventListener("click", action);
  return made;
}

/** @param {string} tag @param {Record<string, string>} attributes @param {Element[]} children @returns {Element} */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A drawing that stretches to its parent. @param {number} width @param {Element[]} paths @returns {Element} */
const drawing = (width, paths) =>
  shape("svg", { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none", "aria-hidden": "true" }, ...paths);

/** What stands between backticks becomes code. @param {string} text @returns {Child[]} */
const prose = (text) =>
  text.split(/(?<!\w)`([^`\n]+)`/).map((part, index) => (index % 2 ? element("code", part) : part));

/** @returns {Element} */
const pinIcon = () => shape("svg", { class: "icon", "aria-hidden": "true" }, shape("use", { href: "#pin" }));

/** @param {number} count @param {string} noun @returns {string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} count @returns {string} */
function bytes(count) {
  if (count < 10240) return counted(count, "byte");
  const power = Math.min(3, Math.floor(Math.log2(count) / 10));
  return `${(count / 1024 ** power).toFixed(1)} ${["KiB", "MiB", "GiB"][power - 1]}`;
}

/** @param {number} address @returns {string} */
const hex = (address) => `0x${address.toString(16)}`;

/** @param {Extent} extent @returns {number} */
const sizeOf = (extent) => extent.end - extent.start;

/** @param {string} type @returns {string} Without namespaces. */
const shortType = (type) => type.replace(/\w+\./g, "") || type;

/** Makes the buttons one stop for Tab, with the arrow keys moving among them. @param {HTMLElement[]} buttons */
function rove(buttons) {
  buttons.forEach((each, index) => {
    each.tabIndex = index === 0 ? 0 : -1;
    each.addEventListener("keydown", (event) => {
      const [back, on, last] = [index - 1, index + 1, buttons.length - 1];
      const targets = { ArrowLeft: back, ArrowUp: back, ArrowRight: on, ArrowDown: on, Home: 0, End: last };
      const next = buttons[targets[/** @type {keyof typeof targets} */ (event.key)]];
      if (!next) return;
      event.preventDefault();
      next.focus();
      next.click();
    });
  });
}

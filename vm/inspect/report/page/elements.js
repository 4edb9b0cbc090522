// Building elements. Strings become text nodes, so nothing from the program is ever markup.

/** @typedef {Node | string | false | null | undefined} Child One that is falsy is left out. */

/** @param {string} id @returns {HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} children @returns {(Node | string)[]} */
const withoutAbsent = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @param {string} selector A tag and its classes, as in `p.quiet`.
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...withoutAbsent(children));
  return made;
}

/** Replaces all that is in an element. @param {string} id @param {Child[]} children */
function fill(id, ...children) {
  byId(id).replaceChildren(...withoutAbsent(children));
}

/**
 * @param {string} classes As in `chip.frozen`.
 * @param {() => void} action
 * @param {Child[]} children
 * @returns {HTMLButtonElement}
 */
function button(classes, action, ...children) {
  const made = /** @type {HTMLButtonElement} */ (element(`button.${classes}`, ...children));
  made.addEventListener("click", action);
  return made;
}

/** @param {string} text @returns {HTMLElement} */
const smallPrint = (text) => element("p.quiet.small", text);

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 * @returns {Element}
 */
function svgElement(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * A drawing, 100 units high, that stretches to its parent.
 * @param {number} width @param {Element[]} paths @returns {Element}
 */
function drawing(width, paths) {
  const viewBox = `0 0 ${width} 100`;
  const attributes = { viewBox, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svgElement("svg", attributes, ...paths);
}

/** @returns {Element} */
function pinIcon() {
  const symbol = svgElement("use", { href: "#pin" });
  return svgElement("svg", { class: "icon", "aria-hidden": "true" }, symbol);
}

/** What stands between backticks becomes code. @param {string} text @returns {Child[]} */
function prose(text) {
  const parts = text.split(/(?<!\w)`([^`\n]+)`/);
  return parts.map((part, index) => (index % 2 === 1 ? element("code", part) : part));
}

/**
 * Makes the buttons one stop for Tab, with the arrow keys moving among them.
 * @param {HTMLElement[]} buttons
 * @param {(index: number) => void} arrive While a key is held down this waits, since browsers limit
 * how fast a page may add to their history.
 */
function linkByArrowKeys(buttons, arrive) {
  for (const [index, each] of buttons.entries()) {
    /** @type {Map<string, number>} */
    const targets = new Map([
      ["ArrowLeft", index - 1],
      ["ArrowUp", index - 1],
      ["ArrowRight", index + 1],
      ["ArrowDown", index + 1],
      ["Home", 0],
      ["End", buttons.length - 1],
    ]);
    /** With Alt, the arrows are the browser's Back and Forward. @param {KeyboardEvent} event */
    const targetOf = (event) =>
      event.altKey || event.metaKey ? undefined : targets.get(event.key);
    each.tabIndex = index === 0 ? 0 : -1;
    each.addEventListener("focus", () => {
      for (const other of buttons) other.tabIndex = other === each ? 0 : -1;
    });
    each.addEventListener("keydown", (event) => {
      const target = targetOf(event);
      if (target === undefined || !(target in buttons)) return;
      event.preventDefault();
      buttons[target].focus();
      if (!event.repeat) arrive(target);
    });
    each.addEventListener("keyup", (event) => {
      if (targetOf(event) !== undefined) arrive(index);
    });
  }
}

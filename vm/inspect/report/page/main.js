// Shows the reader's choice, changes it, and keeps it in the browser's history. This file comes
// last, and starts the page.

/** The block behind each button and ribbon of the shown picture. @type {Map<Element, Block>} */
const drawnBlocks = new Map();
let shown = choiceFrom(location.hash);
let shownFaults = faultsIn(shown.picture);

/** @param {Block} block @returns {Element | undefined} */
function buttonOf(block) {
  const drawn = [...drawnBlocks].find(
    ([item, its]) => item.matches("button") && isSame(its, block),
  );
  return drawn?.[0];
}

/** Gives the focus to what is now drawn at the address. @param {number | undefined} address */
function focusBlockAt(address) {
  const blocks = [...drawnBlocks].filter(([item]) => item.matches(".block"));
  const same = blocks.find(([, block]) => address !== undefined && contains(block.from, address));
  const [item] = same ?? blocks[0] ?? [];
  if (item instanceof HTMLElement) item.focus({ preventScroll: true });
}

function drawPicture() {
  const { picture } = shown;
  const focused = byId("strips").querySelector(":focus");
  const focusedAddress = focused ? drawnBlocks.get(focused)?.from.start : undefined;
  drawnBlocks.clear();
  shownFaults = faultsIn(picture);
  fill("title", nameOf(picture));
  fill("cause", ...causeOf(picture));
  showStrips(shown, shownFaults);
  showLegend(picture);
  showFrozen(picture, shownFaults);
  markPicture(picture);
  if (focused) focusBlockAt(focusedAddress);
}

function markChosen() {
  const { chosen } = shown;
  for (const [item, block] of drawnBlocks) {
    const isChosen = chosen !== undefined && isSame(block, chosen);
    if (item instanceof HTMLElement) item.ariaPressed = String(isChosen);
    else item.classList.toggle("chosen", isChosen);
  }
  showDetails(chosen, shownFaults);
}

/** Shows the line that allocated the chosen object, or else the one that led to the collection. */
function showPlaceOfChoice() {
  const place = shown.chosen?.allocatedAt ?? optionalPlaceAt(shown.picture.place);
  if (place) showPlace(place);
}

/** @param {Choice} choice */
function show(choice) {
  const { picture, opened, chosen } = choice;
  const isSameView =
    fragmentOf({ picture, opened }) === fragmentOf({ ...shown, chosen: undefined }) &&
    (chosen === undefined || buttonOf(chosen) !== undefined);
  if (picture !== shown.picture) fill("found");
  shown = choice;
  if (!isSameView) drawPicture();
  markChosen();
  showPlaceOfChoice();
}

function remember() {
  const fragment = fragmentOf(shown);
  if (fragment !== location.hash) history.pushState(null, "", fragment);
}

/** Shows the choice, as a step that the browser's Back undoes. @param {Choice} choice */
function go(choice) {
  show(choice);
  remember();
}

/** @param {Block} block */
function choose(block) {
  go({ ...shown, chosen: block });
}

/** @param {Block} group */
function openGroup(group) {
  const outer = shown.opened.filter((extent) => contains(extent, group.from.start));
  go({ picture: shown.picture, opened: [...outer, group.from], chosen: group });
}

/** @param {number} depth How many groups stay open. */
function closeTo(depth) {
  const chosen = shown.chosen?.parts === 1 ? shown.chosen : undefined;
  go({ picture: shown.picture, opened: shown.opened.slice(0, depth), chosen });
}

/** The chosen object stays chosen there. @param {Picture} picture @returns {Choice} */
function turnTo(picture) {
  if (picture === shown.picture) return shown;
  return { picture, opened: [], chosen: shown.chosen && new Trail(shown.chosen).in(picture) };
}

/**
 * A button that chooses the block, or opens it.
 * @param {string} classes @param {Block} block @param {Child[]} children @returns {HTMLElement}
 */
function choosable(classes, block, ...children) {
  const action = block.parts > 1 ? openGroup : choose;
  const made = button(classes, () => action(block), ...children);
  drawnBlocks.set(made, block);
  return made;
}

/** @param {Choice} choice @param {string} text @returns {HTMLElement} */
function linkToChoice(choice, text) {
  const link = element("a.link", text);
  link.setAttribute("href", fragmentOf(choice));
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(choice);
    const target = choice.chosen && buttonOf(choice.chosen);
    if (target instanceof HTMLElement) target.focus();
  });
  return link;
}

function showSummary() {
  const { program, outcome, collections, totals } = recording;
  document.title = `${program}: heap report`;
  fill("program", program);
  fill("outcome", `${outcome} after ${counted(collections, "collection")}.`);
  const rows = totals.map(({ label, value }) => {
    const readable = value.replace(/\d{4,}/g, (digits) => withCommas(Number(digits)));
    return element("div", element("dt", label), element("dd", readable));
  });
  fill("totals", element("dl", ...rows));
}

function listen() {
  addEventListener("hashchange", () => show(choiceFrom(location.hash)));
  byId("finder").addEventListener("submit", (event) => {
    event.preventDefault();
    findAddress(/** @type {HTMLInputElement} */ (byId("address")).value, shown.picture);
  });
  byId("strips").addEventListener("keydown", (event) => {
    if (event.key === "Escape" && shown.opened.length > 0) closeTo(shown.opened.length - 1);
  });
  // A phone changes the window's height as it scrolls, which changes nothing here.
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth === width) return;
    width = innerWidth;
    drawPicture();
    markChosen();
  });
}

showSummary();
showFindings();
if (recording.files.length > 0) showFile(0);
else byId("source").hidden = true;
const markPicture = pictures.length <= MAX_TABS ? showTabs() : showChart();
drawPicture();
markChosen();
showPlaceOfChoice();
const faultPlace = optionalPlaceAt(recording.findings[0]?.place ?? null);
if (faultPlace && location.hash === "") showPlace(faultPlace);
listen();

// The choice of a collection: a button for each when they are few, and a chart when they are many.

/** @typedef {(picture: Picture) => void} MarkPicture Shows which picture is the current one. */

const MAX_TABS = 8;
/** With more collections than this, several share a bar. */
const MAX_BARS = 1000;
/** With more collections than this, the bars touch. */
const MAX_SEPARATE_BARS = 200;
/** In percent of the chart's height. */
const TALLEST_BAR = 92;
const SHORTEST_BAR = 2;

/** @param {Picture} picture @returns {string} */
function summaryOf(picture) {
  const counts = listOfCounts({
    freed: countsOf(blocksOf(picture)).freed,
    moved: picture.objectsMoved,
    pinned: picture.objectsPinned,
  });
  if (picture.isEnd) return `${bytes(picture.bytesAfter)} in use${counts && `, ${counts}`}`;
  return counts || "no change";
}

/** @returns {MarkPicture} */
function showTabs() {
  const tabs = pictures.map((picture) =>
    button("tab", () => go(turnTo(picture)), nameOf(picture), element("small", summaryOf(picture))),
  );
  linkByArrowKeys(tabs, (index) => go(turnTo(pictures[index])));
  fill("timeline", ...tabs);
  return (current) => {
    for (const [index, tab] of tabs.entries()) tab.ariaCurrent = String(index === current.index);
  };
}

/**
 * A bar for each collection, or for the tallest of each few that share one.
 * @param {Kind} kind
 * @param {(picture: Picture) => number} measure
 * @param {number} fullBytes What the tallest bar of the chart stands for.
 * @returns {Element}
 */
function barsOf(kind, measure, fullBytes) {
  const count = collectionPictures.length;
  const perBar = Math.ceil(count / MAX_BARS);
  const width = count > MAX_SEPARATE_BARS ? perBar : 0.85;
  let outline = "";
  for (let index = 0; index < count; index += perBar) {
    const value = Math.max(...collectionPictures.slice(index, index + perBar).map(measure));
    const height = value === 0 ? 0 : Math.max(SHORTEST_BAR, (TALLEST_BAR * value) / fullBytes);
    outline += `M${index} 100v${-height}h${width}V100Z`;
  }
  return svgElement("path", { class: kind, d: outline });
}

/** @returns {HTMLElement} */
function collectionChart() {
  const count = collectionPictures.length;
  const fullBytes = collectionPictures.reduce((most, each) => Math.max(most, each.bytesBefore), 1);
  const layers = [
    barsOf("dead", (picture) => picture.bytesBefore, fullBytes),
    barsOf("stayed", (picture) => picture.bytesAfter, fullBytes),
    barsOf("moved", (picture) => picture.bytesMoved, fullBytes),
  ];
  const chart = element("div.card", drawing(count, layers));
  chart.id = "chart";
  /** @param {PointerEvent} event */
  const pick = (event) => {
    const isMainButtonDown = event.buttons === 1;
    if (!isMainButtonDown) return;
    const { left, width } = chart.getBoundingClientRect();
    const index = Math.floor(((event.clientX - left) / width) * count);
    show(turnTo(pictures[Math.max(0, Math.min(index, count - 1))]));
  };
  chart.addEventListener("pointerdown", (event) => {
    chart.setPointerCapture(event.pointerId);
    pick(event);
  });
  chart.addEventListener("pointermove", pick);
  // A whole drag is one step in the browser's history.
  chart.addEventListener("lostpointercapture", remember);
  return chart;
}

/** @param {number} step @returns {Picture} */
const pictureBeside = (step) => pictures[shown.picture.index + step] ?? shown.picture;

/** @returns {HTMLInputElement} */
function numberField() {
  const field = document.createElement("input");
  field.id = "number";
  field.type = "number";
  field.min = "1";
  field.addEventListener("change", () => {
    // The field's arrows move by one, which may be to a collection that was left out.
    const step = field.valueAsNumber - shown.picture.number;
    const isArrow = Math.abs(step) === 1 && !shown.picture.isEnd;
    go(turnTo(isArrow ? pictureBeside(step) : pictureFrom(field.valueAsNumber)));
    // The number may be that of no picture.
    markPicture(shown.picture);
  });
  return field;
}

/** @returns {HTMLElement} */
function chartKey() {
  return element(
    "span.key.quiet.small",
    "Bytes",
    element("span.dead", "freed"),
    element("span.stayed", "stayed"),
    element("span.moved", "moved"),
  );
}

/** @returns {MarkPicture} */
function showChart() {
  const { collections, stride } = recording;
  const cursor = element("div");
  cursor.id = "cursor";
  const chart = collectionChart();
  chart.append(cursor);
  const field = numberField();
  const previous = button("step", () => go(turnTo(pictureBeside(-1))), "← Previous");
  const next = button("step", () => go(turnTo(pictureBeside(1))), "Next →");
  const kept = `One collection in ${withCommas(stride)} is kept, besides the first and last few.`;
  fill(
    "timeline",
    chart,
    previous,
    element("label", "Collection ", field, ` of ${withCommas(collections)}`),
    next,
    button("step", () => go(turnTo(endPicture)), "At the end"),
    stride > 1 && element("span.quiet.small", kept),
    chartKey(),
  );
  return ({ index, number, isEnd }) => {
    field.value = isEnd ? "" : String(number);
    previous.disabled = index === 0;
    next.disabled = isEnd;
    cursor.hidden = isEnd;
    cursor.style.left = `min(${(100 * index) / endPicture.index}%, 100% - 3px)`;
    cursor.style.width = `${100 / endPicture.index}%`;
  };
}

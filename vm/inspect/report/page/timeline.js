// The choice of a collection: a button for each when they are few, and a chart when they are many.

/** @typedef {(index: number) => void} Mark Shows which picture is the current one. */

const MAX_TABS = 8;

/** @param {Picture} picture @returns {string} */
const nameOf = (picture) => (picture.number ? `Collection ${picture.number.toLocaleString("en")}` : "At the end");

/** @returns {Mark} */
function showTabs() {
  const tabs = pictures.map((picture, index) => {
    const blocks = blocksOf(picture);
    const counts = /** @type {const} */ (["dead", "moved", "pinned"]).map((fate) => {
      const count = total(blocks, (block) => block[fate]);
      return count > 0 && `${count.toLocaleString("en")} ${fate === "dead" ? "freed" : fate}`;
    });
    const summary = picture.number ? present(counts).join(", ") || "no change" : `${bytes(picture.bytesAfter)} in use`;
    return button("tab", () => showPicture(index), nameOf(picture), element("small", summary));
  });
  rove(tabs);
  fill("timeline", ...tabs);
  return (current) => tabs.forEach((tab, index) => (tab.ariaCurrent = String(index === current)));
}

/** A bar for each collection, or for the tallest of each few that share a pixel. @returns {HTMLElement} */
function chartOf() {
  const collections = pictures.slice(0, -1);
  const tallest = collections.reduce((most, picture) => Math.max(most, picture.bytesBefore), 1);
  const together = Math.ceil(collections.length / 1000);
  const width = together > 1 || collections.length > 200 ? together : 0.85;
  /** @param {string} kind @param {(picture: Picture) => number} measure */
  const bars = (kind, measure) => {
    let outline = "";
    for (let index = 0; index < collections.length; index += together) {
      const value = Math.max(...collections.slice(index, index + together).map(measure));
      const height = value && Math.max(2, (92 * value) / tallest);
      outline += `M${index} 100v${-height}h${width}V100Z`;
    }
    return shape("path", { class: kind, d: outline });
  };
  const layers = [
    bars("dead", (picture) => picture.bytesBefore),
    bars("stayed", (picture) => picture.bytesAfter),
    bars("moved", (picture) => picture.bytesMoved),
  ];
  const chart = element("div.card", drawing(collections.length, layers));
  /** @param {PointerEvent} event */
  const pick = (event) => {
    const { left, width } = chart.getBoundingClientRect();
    const index = Math.floor(((event.clientX - left) / width) * collections.length);
    if (event.buttons === 1) showPicture(Math.min(index, collections.length - 1));
  };
  chart.addEventListener("pointerdown", pick);
  chart.addEventListener("pointermove", pick);
  return Object.assign(chart, { id: "chart" });
}

/** @param {number} number @returns {number} The index of the first picture from that collection on. */
function indexOfCollection(number) {
  const index = pictures.findIndex((picture) => picture.number >= number);
  return index < 0 ? Math.max(0, pictures.length - 2) : index;
}

/** @returns {Mark} */
function showChart() {
  const last = pictures.length - 1;
  const [chart, cursor] = [chartOf(), Object.assign(element("div"), { id: "cursor" })];
  chart.append(cursor);
  const number = Object.assign(document.createElement("input"), { id: "number", type: "number", min: "1" });
  number.addEventListener("change", () => {
    // The field's arrows move by one, which may be a collection that was left out.
    const step = number.valueAsNumber - pictures[shown].number;
    showPicture(Math.abs(step) === 1 && shown < last ? shown + step : indexOfCollection(number.valueAsNumber));
  });
  const back = button("step", () => showPicture(shown - 1), "← Previous");
  const on = button("step", () => showPicture(shown + 1), "Next →");
  const thinned = `One collection in ${recording.stride.toLocaleString("en")} is kept, besides the first and last few.`;
  fill(
    "timeline",
    chart,
    back,
    element("label", "Collection ", number, ` of ${recording.collections.toLocaleString("en")}`),
    on,
    button("step", () => showPicture(last), "At the end"),
    recording.stride > 1 && element("span.quiet.small", thinned),
    element(
      "span.key.quiet.small",
      "Bytes",
      element("span.dead", "freed"),
      element("span.stayed", "stayed"),
      element("span.moved", "moved"),
    ),
  );
  return (index) => {
    number.value = String(pictures[index].number || "");
    [back.disabled, on.disabled, cursor.hidden] = [index === 0, index === last, index === last];
    Object.assign(cursor.style, { left: `min(${(100 * index) / last}%, 100% - 3px)`, width: `${100 / last}%` });
  };
}

// What the page says about the chosen object or group.

/** @param {Block} block @returns {string} */
function fateOfObject(block) {
  const distance = block.movedTo.start - block.from.start;
  switch (kindOf(block, block.counts)) {
    case "frozen":
      return "Frozen: it never moves and is never freed, so it needs no pin.";
    case "dead":
      return "Freed: the program could no longer reach it.";
    case "moved":
      return `Moved ${bytes(Math.abs(distance))} ${distance < 0 ? "down" : "up"}.`;
    case "pinned":
      if (block.picture.isEnd) return "Still pinned at the end.";
      return block.counts.older
        ? "Pinned, and not part of this collection."
        : "Stayed: it is pinned.";
    case "older":
      return "Not part of this collection.";
    case "fixed":
      return "Nothing in the pinned object heap moves.";
    case "present":
      return "On the heap at the end.";
    default:
      return "Stayed, though nothing pins it.";
  }
}

/** @param {Block} block @returns {string} */
function fateOfSeveral({ picture, counts: { objects, freed, moved, older } }) {
  if (picture.isEnd) return "On the heap at the end.";
  const stayed = objects - freed - moved - older;
  return listOfCounts({ freed, moved, stayed, "not collected": older });
}

/** @typedef {(label: string, ...value: Child[]) => void} AddRow */

/** @param {Block} object @param {Faults} faults @param {AddRow} addRow */
function describeObject(object, faults, addRow) {
  const { from, movedTo, counts, pins } = object;
  /** @param {Extent} extent */
  const address = (extent) => element("code", hex(extent.start + HEADER));
  if (object.text) addRow("Text", element("code", object.text));
  for (const { kind } of faults.get(from.start) ?? [])
    addRow("Finding", element("code.kind", kind));
  addRow("Fate", fateOfObject(object));
  if (counts.moved > 0) {
    addRow("Old address", address(from));
    addRow("New address", address(movedTo));
  } else {
    addRow("Address", address(from));
  }
  addRow("Size", bytes(counts.bytes));
  if (!object.region) return;
  addRow("Generation", String(object.generation));
  const lines = pins.map((pin) => element("div", ...prose(pin)));
  addRow("Pinned by", ...lines, pins.length === 0 && "nothing");
  if (counts.gaps > 0) addRow("Gap below", bytes(counts.gapBytes));
}

/** @param {Block} block @param {AddRow} addRow */
function describeSeveral(block, addRow) {
  const { from, counts } = block;
  addRow("Fate", fateOfSeveral(block));
  addRow("From", element("code", hex(from.start)));
  addRow("To", element("code", hex(from.end)));
  addRow("Size", bytes(counts.bytes));
  if (counts.pinned > 0) addRow("Pinned", counted(counts.pinned, "object"));
  if (counts.gaps > 0) addRow("Lost to pins", gapsInWords(counts));
}

/** @param {Block | undefined} block @param {Faults} faults */
function showDetails(block, faults) {
  if (!block) {
    const hint =
      "Click an object to see its type, its address, the line that allocated it and what pins it.";
    fill("details", element("h2", "Details"), element("p.quiet", hint));
    return;
  }
  const list = element("dl");
  /** @type {AddRow} */
  const addRow = (label, ...value) => list.append(element("dt", label), element("dd", ...value));
  if (block.typeName) {
    addRow("Type", element("code", block.typeName), block.hasOtherTypes && " and others");
  }
  if (isLone(block)) describeObject(block, faults, addRow);
  else describeSeveral(block, addRow);
  if (block.allocatedAt) {
    addRow("Allocated", linkTo(block.allocatedAt), ` in ${block.allocatedAt.method}`);
  }
  const isClosed = block.isGroup && block.parts === 1;
  const apology = "The page has no room to list these objects one by one.";
  fill("details", element("h2", titleOf(block)), list, isClosed && smallPrint(apology));
}

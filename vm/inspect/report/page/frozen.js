// The frozen heap beside a picture: the literals, and the segments that the program has registered.

/**
 * A button for each listed object, and a word on the bytes that are left.
 * @param {Picture} picture @param {Listing} listing @param {Faults} faults @returns {Child[]}
 */
function chipsOf(picture, listing, faults) {
  const blocks = frozenBlocksOf(picture, listing);
  const chips = blocks.map((block) => {
    const chip = choosable("chip.frozen", block, titleOf(block));
    chip.classList.toggle("faulty", faults.has(block.from.start));
    return chip;
  });
  linkByArrowKeys(chips, (index) => choose(blocks[index]));
  const unlisted = sizeOf(listing) - countsOf(blocks).bytes;
  const example = listing.state === "own" ? ", such as the library's literals" : "";
  return [
    chips.length > 0 && element("div.chips", ...chips),
    unlisted > 0 && smallPrint(`${bytes(unlisted)} are not listed${example}.`),
  ];
}

/** @param {Picture} picture @param {Listing} listing @returns {Child[]} */
function headingOf(picture, listing) {
  if (listing.state === "own") {
    return [
      element("h3", "Frozen heap"),
      smallPrint("String literals live here, and never move."),
      sizeOf(listing) === 0 && smallPrint("It is empty so far."),
    ];
  }
  const place = `${bytes(sizeOf(listing))} at ${hex(listing.start)}`;
  if (listing.state === "registered")
    return [element("h3", "Registered segment"), smallPrint(place)];
  const moment = picture.isEnd ? "the end" : "this collection";
  return [
    element("h3", "Former segment"),
    smallPrint(`${place}, as they were when the program unregistered it before ${moment}.`),
  ];
}

/** @param {Picture} picture @param {Faults} faults */
function showFrozen(picture, faults) {
  const parts = listingsOf(picture).flatMap((listing) => [
    ...headingOf(picture, listing),
    ...chipsOf(picture, listing, faults),
  ]);
  const omitted = counted(picture.segmentsOmitted, "more segment");
  fill(
    "frozen",
    ...parts,
    picture.segmentsOmitted > 0 && smallPrint(`This list omits ${omitted}.`),
  );
}

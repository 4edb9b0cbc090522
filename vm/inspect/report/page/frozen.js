// The frozen heap beside a picture: the literals, and the segments that the program has registered.

/**
 * A button for each listed object that lies before `end`, and a word on the bytes that are left.
 * @param {FrozenData} segment @param {number} end @returns {Child[]}
 */
function chipsOf(segment, end) {
  const blocks = segment.objects.map(frozenBlock).filter((block) => block.from.start < end);
  const chips = blocks.map((block) => choosable("chip.frozen", block, titleOf(block)));
  linkByArrowKeys(chips);
  const unlisted = end - segment.start - total(blocks, (block) => sizeOf(block.from));
  const example = segment === recording.frozen ? ", such as the library's literals" : "";
  return [
    chips.length > 0 && element("div.chips", ...chips),
    unlisted > 0 && smallPrint(`${bytes(unlisted)} are not listed${example}.`),
  ];
}

/** @param {Picture} picture */
function showFrozen({ number, frozenBytes }) {
  const { frozen, segments, omitsSegments } = recording;
  /** @type {Child[]} */
  const parts = [
    element("h3", "Frozen heap"),
    smallPrint("String literals live here, and never move."),
  ];
  if (frozenBytes > 0) parts.push(...chipsOf(frozen, frozen.start + frozenBytes));
  else parts.push(smallPrint("It is empty so far."));
  for (const { firstSeen, lastSeen, contents } of segments) {
    if (number < firstSeen || lastSeen < number) continue;
    parts.push(
      element("h3", "Registered segment"),
      smallPrint(`${bytes(sizeOf(contents))} at ${hex(contents.start)}`),
      ...chipsOf(contents, contents.end),
    );
  }
  if (omitsSegments) parts.push(smallPrint("More segments were registered than are listed."));
  fill("frozen", ...parts);
}

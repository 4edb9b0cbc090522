// The buttons of a row: what each block says on its face and in its tooltip.

/** @typedef {{heading: string[], remark: string[], footer: HTMLElement}} BlockFace */

/** @param {Piece} piece @param {Kind} kind @param {Side} side @returns {BlockFace} */
function faceOfSeveral({ counts }, kind, side) {
  let remark = counts.objects === 1 ? "object" : "objects";
  if (kind === "dead") remark = "garbage";
  if (side === "After" && counts.gaps > 0) remark = counted(counts.gaps, "gap");
  const roughly = `~${counts.objects.toLocaleString("en", { notation: "compact" })}`;
  return {
    heading: [withCommas(counts.objects), roughly],
    remark: [remark],
    footer: label("span", formsOfSize(counts.bytes)),
  };
}

/** @param {Piece} piece @param {Kind} kind @returns {BlockFace} */
function faceOfObject({ block, extent, counts }, kind) {
  const title = titleOf(block);
  const type = shortType(block.typeName);
  let remark = formsOfSize(counts.bytes);
  if (kind === "dead") remark = ["garbage"];
  else if (type !== "" && type !== title) remark = formsOfName(type);
  return { heading: formsOfName(title), remark, footer: label("code", formsOfAddress(extent)) };
}

/** @param {Piece} piece @param {RowName} row @param {Faults} faults @returns {HTMLElement} */
function blockButton(piece, row, faults) {
  const { block, counts } = piece;
  const side = row === "Before" ? "Before" : "After";
  const kind = kindOf(block, counts);
  const face = isLone(block) ? faceOfObject(piece, kind) : faceOfSeveral(piece, kind, side);
  const made = choosable(
    `block.${kind}`,
    block,
    element("b", kind === "pinned" && pinIcon(), label("span", face.heading)),
    label("span.remark", face.remark),
    face.footer,
  );
  const hasGaps = side === "After" && !isLone(block) && counts.gaps > 0;
  const isFaulty = isLone(block) && faults.has(block.from.start);
  made.classList.toggle("group", !isLone(block));
  made.classList.toggle("opens", block.parts > 1);
  made.classList.toggle("has-pins", counts.pinned > 0 && kind !== "pinned");
  made.classList.toggle("has-gaps", hasGaps);
  made.classList.toggle("faulty", isFaulty);
  const facts = [
    isLone(block) ? titleOf(block) : counted(counts.objects, "object"),
    KIND_WORDS[kind],
    bytes(counts.bytes),
    hasGaps && gapsInWords(counts),
    isFaulty && "a finding is about it",
    block.parts > 1 && "click to open",
  ];
  made.title = `${row}: ${withoutAbsent(facts).join(", ")}`;
  made.ariaLabel = made.title;
  return made;
}

/** @param {Strip} strip @param {RowName} row @returns {HTMLElement[]} */
function rowButtons({ blocks, faults, scale }, row) {
  const pieces = rowOf(blocks, row === "Before" ? "Before" : "After");
  const buttons = pieces.map((piece) =>
    placed(blockButton(piece, row, faults), scale, piece.extent),
  );
  linkByArrowKeys(buttons, (index) => choose(pieces[index].block));
  return buttons;
}

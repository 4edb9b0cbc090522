// The program's source, and the findings that point into it.

/** @type {number | undefined} */
let shownFile;

/** @param {number} file @returns {Set<number>} */
function faultyLinesOf(file) {
  const lines = new Set();
  for (const finding of recording.findings) {
    const place = optionalPlaceAt(finding.place);
    if (place?.file === file) lines.add(place.line);
  }
  return lines;
}

/** @param {number} index */
function showFile(index) {
  if (index === shownFile) return;
  shownFile = index;
  const file = recording.files[index];
  const faulty = faultyLinesOf(index);
  const shown = [];
  for (const { firstLine, lines } of file.excerpts) {
    if (firstLine > 1) shown.push(element("div.quiet", "⋯"));
    for (const [offset, text] of lines.entries()) {
      const number = firstLine + offset;
      const line = element(faulty.has(number) ? "div.faulty" : "div", text);
      line.dataset.line = String(number);
      shown.push(line);
    }
  }
  const remark = file.note ?? (!file.isWhole && "excerpts");
  fill("file", file.name, remark && element("span.quiet", ` (${remark})`));
  fill("lines", ...shown);
}

/** @param {Place} place */
function showPlace(place) {
  showFile(place.file);
  const lines = byId("lines");
  lines.querySelector(".current")?.classList.remove("current");
  const line = lines.querySelector(`[data-line="${place.line}"]`);
  if (!(line instanceof HTMLElement)) return;
  line.classList.add("current");
  lines.scrollTop = line.offsetTop - lines.clientHeight / 2;
}

/** @param {Place} place @returns {string} */
function nameOfPlace({ file, line, ilOffset, original }) {
  const { name } = recording.files[file];
  if (ilOffset !== undefined) return `${name}+IL_${ilOffset.toString(16).padStart(4, "0")}`;
  const text = recording.files.length > 1 ? `${name}:${line}` : `line ${line}`;
  return original ? `${text} (${original})` : text;
}

/** A link, unless the page had no room for that line. @param {Place} place @returns {Element} */
function linkTo(place) {
  const file = recording.files[place.file];
  const text = nameOfPlace(place);
  const isKept = file.excerpts.some(
    ({ firstLine, lines }) => firstLine <= place.line && place.line < firstLine + lines.length,
  );
  if (!isKept) return element("span", text);
  const follow = () => {
    showPlace(place);
    byId("source").scrollIntoView({ block: "nearest" });
  };
  return button("link", follow, text);
}

/** @param {Remark} remark @returns {HTMLElement} */
function storyItem({ message, place, code }) {
  return element(
    "li",
    element("span", linkTo(placeAt(place))),
    element("code", code),
    element("span", ...prose(message)),
  );
}

/** @param {Block} block A finding's object, or the group that it is in. @returns {HTMLElement} */
function linkToSubject(block) {
  const { isEnd, number } = block.picture;
  const subject = isLone(block) ? "the object" : "the object's group";
  const moment = isEnd ? "in the heap at the end" : `in collection ${withCommas(number)}`;
  return element("p", linkToChoice(choiceOf(block), `Show ${subject} ${moment}`));
}

/** @param {Finding} finding @param {number} index @returns {HTMLElement} */
function findingCard({ kind, message, story, notes, help }, index) {
  const trail = findingTrails[index].at(0);
  return element(
    "article.card.finding",
    element("h2", kind && element("code.kind", kind), ...prose(message)),
    trail && linkToSubject(trail.start),
    story.length > 0 && element("ol", ...story.map(storyItem)),
    ...notes.map((note) => element("p.quiet", ...prose(note))),
    help && element("p", element("b", "Help: "), ...prose(help)),
  );
}

function showFindings() {
  const { findings, findingsOmitted } = recording;
  const cards = findings.map(findingCard);
  if (findingsOmitted > 0) {
    const omitted = counted(findingsOmitted, "more finding");
    cards.push(element("p.quiet", `This page leaves out ${omitted}.`));
  }
  fill("findings", ...cards);
  byId("findings").hidden = findings.length === 0;
}

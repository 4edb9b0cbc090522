// The program's source, and the findings that point into it.

let shownFile = -1;

/** @param {number} index */
function showFile(index) {
  const file = recording.files[index];
  if (index === shownFile || !file) return;
  shownFile = index;
  const places = recording.findings.map((finding) => placeAt(finding.place));
  const faulty = new Set(places.map((place) => (place?.file === index ? place.line : 0)));
  const lines = file.excerpts.flatMap(([first, texts]) => [
    first > 1 && element("div.quiet", "⋯"),
    ...texts.map((text, offset) => {
      const line = element(faulty.has(first + offset) ? "div.faulty" : "div", text);
      line.dataset.line = String(first + offset);
      return line;
    }),
  ]);
  fill("file", file.name, !file.isWhole && element("span.quiet", " (excerpts)"));
  fill("lines", ...lines);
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

/** A link, unless the page had no room for that line. @param {Place} place @returns {HTMLElement} */
function linkTo(place) {
  const file = recording.files[place.file];
  const line = recording.files.length > 1 ? `${file.name}:${place.line}` : `line ${place.line}`;
  const text = place.original ? `${line} (${place.original})` : line;
  const follow = () => {
    showPlace(place);
    byId("source").scrollIntoView({ block: "nearest" });
  };
  const isKept = file.excerpts.some(([first, texts]) => first <= place.line && place.line < first + texts.length);
  return isKept ? button("link", follow, text) : element("span", text);
}

/** @param {Finding} finding @returns {HTMLElement} */
function findingCard(finding) {
  const steps = finding.story.map(({ message, place, code }) => {
    const where = placeAt(place);
    return element(
      "li",
      element("span", where && linkTo(where)),
      element("code", code),
      element("span", ...prose(message)),
    );
  });
  return element(
    "article.card.finding",
    element("h2", finding.kind && element("code.kind", finding.kind), ...prose(finding.message)),
    steps.length > 0 && element("ol", ...steps),
    ...finding.notes.map((note) => element("p.quiet", ...prose(note))),
    finding.help && element("p", element("b", "Help: "), ...prose(finding.help)),
  );
}

function showFindings() {
  const { findings, findingsOmitted } = recording;
  const rest =
    findingsOmitted > 0 && element("p.quiet", `This page leaves out ${counted(findingsOmitted, "more finding")}.`);
  fill("findings", ...findings.map(findingCard), rest);
  byId("findings").hidden = findings.length === 0;
}

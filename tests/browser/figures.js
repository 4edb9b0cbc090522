// The picture, the legend, the timeline, the totals and the trace give the same figures.

import assert from "node:assert/strict";
import { PHONE, testPage } from "./harness.js";

/** @typedef {import("./harness.js").Reader} Reader */

const PROGRAMS = "tests/report/programs";

/** Zero if it does not match. @param {string} text @param {RegExp} pattern */
const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1].replaceAll(",", "") ?? 0);

/** @param {string[]} tooltips @returns {number} */
const objectsIn = (tooltips) =>
  tooltips.reduce((sum, tooltip) => sum + (numberIn(tooltip, /: ([\d,]+) objects?,/) || 1), 0);

testPage(
  "a young collection shows the older objects' bytes, pins and gaps",
  `run -D N=30 ${PROGRAMS}/group-sizes.il`,
  async (reader) => {
    await reader.click(".tab", "Collection 2");
    assert.deepEqual(await reader.legend(), [
      "30 objects are pinned",
      "3,840 bytes lost to pins, in 30 gaps",
      "30 objects were not collected: 1,200 bytes",
    ]);
    assert.equal(await reader.count(".after .block.pinned"), 30);
    assert.equal(await reader.count(".after .space.gap"), 30);
  },
);

testPage(
  "a group's size is that of its objects, without the gaps",
  `run -D N=300 ${PROGRAMS}/group-sizes.il`,
  async (reader) => {
    await reader.click(".tab", "Collection 2");
    const [first] = await reader.tooltips(".after .block");
    const count = objectsIn([first]);
    const size = `${(40 * count).toLocaleString("en")} bytes`;
    const gaps = `${(128 * count).toLocaleString("en")} bytes in ${count} gaps`;
    assert.equal(first, `After: ${count} objects, pinned, ${size}, ${gaps}, click to open`);
    await reader.click(".after .block");
    assert.equal((await reader.details()).Size, size);
    assert.equal(await reader.count(".after .space.gap"), count);
  },
);

testPage(
  "the gaps of older pins count alike everywhere",
  `run --trace gc ${PROGRAMS}/young-gaps.il`,
  async (reader, { stderr }) => {
    await reader.click(".tab", "Collection 2");
    assert.match(await reader.text('.tab[aria-current="true"]'), /2 freed, 3 pinned$/);
    assert.equal(await reader.count(".after .block.pinned"), 3);
    const gap = "A gap of 1,024 bytes below a pinned object";
    assert.deepEqual(await reader.tooltips(".space"), [gap, gap, gap]);
    const legend = await reader.legend();
    assert.ok(legend.includes("3 objects are pinned"));
    assert.ok(legend.includes("3,072 bytes lost to pins, in 3 gaps"));
    assert.match(stderr, /^gc 2 .* 3 pinned, 3072 bytes lost to pins$/m);
    const totals = await reader.rows("#totals");
    assert.equal(totals.pinned, "at most 3 objects at once");
    assert.equal(totals["lost to pins"], "6,144 bytes in all, at most 3,072 bytes at once");
  },
);

testPage(
  "the pinned object heap adds no pin, and the large heap's hole is hatched",
  "run --trace gc il-samples/pinned-heap.il",
  async (reader, { stderr }) => {
    await reader.click(".tab", "Collection 1");
    assert.doesNotMatch(await reader.text("#timeline"), /pinned/);
    assert.doesNotMatch((await reader.legend()).join("\n"), /(is|are) pinned/);
    assert.doesNotMatch(stderr, /[1-9] pinned/);
    assert.equal((await reader.rows("#totals")).pinned, "nothing");
    assert.equal(await reader.count(".block.pinned"), 0);
    assert.equal(await reader.text(".after .block.fixed b"), "still");
    assert.deepEqual(await reader.tooltips(".space"), ["97.7 KiB are free", "96 bytes are free"]);
  },
);

/** @param {Reader} reader @param {string} line The collection's, in the trace. */
async function checkAgainstTrace(reader, line) {
  const legend = (await reader.legend()).join("\n").replaceAll(/(?<=\d),(?=\d)/g, "");
  /** One object may go by its name. @param {string} verb */
  const countOf = (verb) =>
    numberIn(legend, new RegExp(`^(\\d+) objects? ${verb}`, "m")) ||
    Number(new RegExp(`^\\w+ ${verb}`, "m").test(legend));
  /** @param {RegExp} pattern */
  const sizeIn = (pattern) => pattern.exec(legend)?.[1];
  const lost = sizeIn(/^(.*) lost to pins/m);
  const figures = [
    `${sizeIn(/freed: (.*)/) ?? "0 bytes"} freed`,
    `${countOf("moved")} moved`,
    `${countOf("(?:is|are) pinned")} pinned`,
    ...(lost ? [`${lost} lost to pins`] : []),
  ];
  assert.equal(line.replace(/.*\): /, "").replace(/, [^,]* kept/, ""), figures.join(", "));

  const before = await reader.tooltips(".before .block");
  const after = await reader.tooltips(".after .block");
  assert.equal(objectsIn(before) - objectsIn(after), countOf("(?:was|were) freed"));
  const groups = await reader.tooltips(".block.has-gaps");
  const inGroups = groups.reduce((sum, group) => sum + numberIn(group, /in ([\d,]+) gaps?/), 0);
  const gaps = numberIn(legend, /in (\d+) gaps/) || Number(lost !== undefined);
  assert.equal((await reader.count(".space.gap")) + inGroups, gaps);
}

for (const [seed, options] of ["", " --gen0-size 4K", " --gc-stress", " -D CROWD=900"].entries()) {
  testPage(
    `a random heap agrees with its trace${options}`,
    `run --trace gc -D SEED=${seed}${options} ${PROGRAMS}/random.il`,
    async (reader, { stderr }) => {
      const lines = stderr.split("\n").filter((line) => line.startsWith("gc "));
      assert.ok(lines.length > 3);
      const stride = Math.ceil(lines.length / 10);
      for (let number = lines.length; number > 0; number -= stride) {
        if (number < lines.length / 2) await reader.resize(PHONE);
        await reader.open(`#${number}`);
        await checkAgainstTrace(reader, lines[number - 1]);
      }
    },
  );
}

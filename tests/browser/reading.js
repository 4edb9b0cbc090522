// What the page says of objects, segments and findings, and whether that can be read.

import assert from "node:assert/strict";
import { PHONE, testPage } from "./harness.js";

/** @typedef {import("./harness.js").Reader} Reader */

const PINNING = "il-samples/pin-vs-aspointer.il";
const PROGRAMS = "tests/report/programs";

testPage("one object moves and one stays", `run ${PINNING}`, async (reader, { stdout }) => {
  // The program prints the address of a field, which is 8 bytes into each object.
  const [looseBefore, looseAfter, held] = (stdout.match(/0x\w+/g) ?? []).map(
    (at) => `0x${(Number(at) - 8).toString(16)}`,
  );

  assert.ok(
    (await reader.leftOf(".after .block.moved")) < (await reader.leftOf(".before .block.moved")),
  );
  await reader.click(".before .block", "loose");
  const mover = await reader.details();
  assert.deepEqual(
    [mover.Type, mover["Old address"], mover["New address"], mover["Pinned by"]],
    ["Counter", looseBefore, looseAfter, "nothing"],
  );
  assert.match(await reader.text("#lines .current"), /^newobj .*Counter/);

  assert.equal(
    await reader.leftOf(".after .block.pinned"),
    await reader.leftOf(".before .block.pinned"),
  );
  await reader.click(".after .block", "held");
  const stayer = await reader.details();
  assert.deepEqual(
    [stayer.Type, stayer.Address, stayer["Pinned by"]],
    ["Counter", held, "local pin of Program::Main"],
  );
  assert.match(stayer.Allocated, /^line \d+ in Program::Main$/);
  assert.notEqual(stayer.Allocated, mover.Allocated);
  assert.equal(await reader.text(".gap-size"), "gap of 96 bytes");
});

testPage(
  "an object that no variable holds has no name",
  `run --trace gc ${PROGRAMS}/wrong-name.il`,
  async (reader, { stderr }) => {
    assert.equal(await reader.text(".after .block.moved b"), "Char[]");
    assert.doesNotMatch(await reader.text("#picture"), /count/);
    assert.match(stderr, /moved {2}System\.Char\[\] from/);
  },
);

testPage(
  "every pin is listed, and the large heap's gap is hatched",
  `run ${PROGRAMS}/many-pins.il`,
  async (reader) => {
    await reader.click(".after .block.pinned");
    assert.deepEqual((await reader.details())["Pinned by"].split("\n"), [
      "local again of Nest, in 3 calls",
      "local whole of Main",
      "local part of Main",
      "2 pinned GCHandles",
    ]);
    assert.match(await reader.text(".strip h3"), /^Large object heap/);
    assert.deepEqual(await reader.tooltips(".space"), ["A gap of 97.7 KiB below a pinned object"]);
  },
);

testPage("a registered segment is listed", "run il-samples/frozen-segment.il", async (reader) => {
  await reader.click("#frozen .chip", "abcdef");
  const forged = await reader.details();
  assert.equal(forged.Type, "System.String");
  assert.match(forged.Fate, /^Frozen/);
});

testPage(
  "a segment that no collection saw is listed",
  `run ${PROGRAMS}/short-lived-segment.il`,
  async (reader, { stdout }) => {
    const [block] = stdout.match(/0x\w+/) ?? [];
    assert.match(
      await reader.text("#frozen"),
      new RegExp(`Former segment\\s+128.0 KiB at ${block}`),
    );
    await reader.click("#frozen .chip", "abcdef");
    assert.equal(Number((await reader.details()).Address), Number(block) + 8);
  },
);

testPage(
  "a segment has the contents of each collection's time",
  `run ${PROGRAMS}/changing-segment.il`,
  async (reader) => {
    const contents = [];
    for (const tab of ["Collection 1", "Collection 2", "Collection 3", "At the end"]) {
      await reader.click(".tab", tab);
      contents.push((await reader.texts("#frozen .chip")).join(" "));
    }
    assert.deepEqual(contents, ['"cat" "cat"', '"hat" "bat"', '"hat" "rat"', '"hat"']);
  },
);

testPage(
  "a finding links to its source",
  "check il-samples/hazards/unpinned-pointer.il",
  async (reader) => {
    assert.equal(await reader.text(".finding .kind"), "unpinned-pointer");
    assert.match(await reader.text("#lines .current"), /^ldind\.i4/);
    await reader.click(".finding li:nth-child(2) button");
    assert.match(await reader.text("#lines .current"), /^conv\.u/);
    const top = await reader.page.$eval(
      "#lines .current",
      (line) => line.getBoundingClientRect().y,
    );
    assert.ok(top > 0 && top < 800, "the line has been scrolled into the window");
  },
);

testPage(
  "a finding's object is alone and marked among many, and a link chooses it",
  `check -D N=300 ${PROGRAMS}/finding-among-many.il`,
  async (reader, { stderr }) => {
    const [, read] = stderr.match(/reads 4 bytes at (0x\w+)/) ?? [];
    await reader.click(".block", "rows");
    assert.equal(await reader.text("#details h2"), "rows");
    await reader.click(".finding a");
    assert.match(await reader.text('.block.faulty:not(.group)[aria-pressed="true"]'), /^Int32\[\]/);
    const object = await reader.details();
    // The first element is 16 bytes into an array.
    assert.equal(Number(object.Address), Number(read) - 16);
    assert.equal(object.Finding, "unpinned-pointer");
  },
);

testPage(
  "the page opens on the collection that moved a finding's object",
  `check ${PROGRAMS}/finding-after-move.il`,
  async (reader, { stderr }) => {
    const [, from, to] = stderr.match(/collection 2 moved it from (0x\w+) to (0x\w+)/) ?? [];
    assert.equal(await reader.text("#title"), "Collection 2");
    assert.equal(await reader.text(".after .block.faulty b"), "numbers");
    const object = await reader.details();
    assert.deepEqual([object["Old address"], object["New address"]], [from, to]);
    await reader.click(".tab", "At the end");
    assert.equal(await reader.text(".block.faulty b"), "numbers");
    await reader.click(".tab", "Collection 1");
    assert.equal(await reader.text(".after .block b"), "Char[]");
    assert.equal(await reader.count(".block.faulty"), 0);
  },
);

testPage(
  "a literal that is written to is marked",
  "check il-samples/hazards/frozen-write.il",
  async (reader) => {
    assert.equal(await reader.count('.chip.faulty[aria-pressed="true"]'), 1);
  },
);

testPage("names and strings stay text", `run ${PROGRAMS}/markup.il`, async (reader) => {
  await reader.click(".after .block");
  assert.equal((await reader.details()).Type, "<img src=x onerror=injected=1>");
  await reader.click(".after .block:last-child");
  assert.equal(
    (await reader.details()).Text,
    String.raw`"</script><!--/*DATA*/\u{1b}]0;title\u{7}"`,
  );
  assert.match(await reader.text(".finding h2"), /<script>injected = 1<\/script>/);
  await reader.enter("#address", "<img src=x>");
  assert.equal(await reader.count("img, i"), 0);
  assert.equal(await reader.page.evaluate(() => "injected" in window), false);
});

/** Those that reach out of their blocks. @param {Reader} reader @returns {Promise<string[]>} */
function overflowingLabels(reader) {
  return reader.page.$$eval(".block .label", (labels) =>
    labels.flatMap((label) => {
      const inner = label.getBoundingClientRect();
      const outer = /** @type {Element} */ (label.closest(".block")).getBoundingClientRect();
      const fits = inner.width <= outer.width && inner.height <= outer.height;
      return fits ? [] : [label.textContent ?? ""];
    }),
  );
}

testPage(
  "names and the ends of addresses survive on a phone",
  `run ${PROGRAMS}/young-gaps.il`,
  async (reader) => {
    await reader.resize(PHONE);
    await reader.click(".tab", "Collection 1");
    assert.deepEqual(await reader.texts(".before .pinned b"), ["first", "second", "third"]);
    const addresses = await reader.texts(".before .pinned code");
    assert.deepEqual(addresses, ["…00408", "…00830", "…00c58"]);
    assert.deepEqual(await overflowingLabels(reader), []);
    assert.ok(await reader.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
);

testPage("a long name keeps both of its ends", `run ${PROGRAMS}/many-pins.il`, async (reader) => {
  await reader.resize(PHONE);
  assert.match(await reader.text(".before .pinned b"), /^theBuf.*….*esInto$/);
  assert.deepEqual(await overflowingLabels(reader), []);
});

testPage(
  "narrow blocks keep their height, and their figures are whole",
  `run -D SEED=3 -D CROWD=900 ${PROGRAMS}/random.il`,
  async (reader) => {
    await reader.resize(PHONE);
    assert.ok((await reader.count(".block.upright")) > 0);
    const heights = await reader.page.$$eval(".row, .block", (all) =>
      all.map((each) => each.getBoundingClientRect().height),
    );
    assert.equal(new Set(heights).size, 1);
    assert.doesNotMatch((await reader.texts(".block.group, .gap-size")).join(), /…/);
    assert.deepEqual(await overflowingLabels(reader), []);
  },
);

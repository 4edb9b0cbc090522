// Getting to a collection and an object: by mouse, by keyboard, by address and by the page's URL.

import assert from "node:assert/strict";
import { testPage } from "./harness.js";

const PINNING = "run il-samples/pin-vs-aspointer.il";
const PROGRAMS = "tests/report/programs";
const MANY = `run -D N=50000 ${PROGRAMS}/finding-among-many.il`;

/** @param {number} address @returns {string} */
const hex = (address) => `0x${address.toString(16)}`;

testPage("the chosen object is followed to the next collection", PINNING, async (reader) => {
  await reader.click(".after .block.moved");
  await reader.click(".tab", "Collection 2");
  assert.equal(await reader.text("#details h2"), "loose");
  assert.match((await reader.details()).Fate, /nothing pins it/);
  await reader.page.focus(".before .block.stayed");
  await reader.page.keyboard.press("ArrowRight");
  assert.equal(await reader.text("#details h2"), "held");
});

testPage("the URL keeps the choice, and Back and Forward retrace it", PINNING, async (reader) => {
  const seen = async () => [await reader.text("#title"), await reader.text("#details h2")];
  await reader.click(".after .block", "loose");
  await reader.click(".tab", "Collection 2");
  await reader.click(".after .block", "held");
  const fragment = await reader.fragment();
  assert.equal(fragment, `#2&object=${(await reader.details()).Address}`);

  await reader.travel(-1);
  assert.deepEqual(await seen(), ["Collection 2", "loose"]);
  await reader.travel(-2);
  assert.deepEqual(await seen(), ["Collection 1", "Details"]);
  await reader.travel(1);
  assert.deepEqual(await seen(), ["Collection 1", "loose"]);
  await reader.open(fragment);
  assert.deepEqual(await seen(), ["Collection 2", "held"]);
  await reader.open("#end");
  assert.deepEqual(await seen(), ["At the end", "Details"]);
});

testPage("nonsense in the URL is left out", PINNING, async (reader) => {
  const titles = {
    "#<img src=x onerror=injected=1>": "Collection 1",
    "#%": "Collection 1",
    "#-1": "Collection 1",
    "#99999999999999999999999": "Collection 2",
    "#2&object=<img src=x>&open=%&__proto__=1": "Collection 2",
    "#2&object=0x1&open=0x7f0033000090-0x7f0033000000": "Collection 2",
    "#2&open=0x0-0xfffffffffffff": "Collection 2",
  };
  for (const [fragment, title] of Object.entries(titles)) {
    await reader.open(fragment);
    assert.equal(await reader.text("#title"), title, fragment);
    assert.equal(await reader.text("#details h2"), "Details", fragment);
    assert.equal(await reader.count("img, .opened"), 0, fragment);
  }
});

testPage("an address inside an object finds it", PINNING, async (reader, { stdout }) => {
  const [stale, , field] = stdout.match(/0x\w+/g) ?? [];
  await reader.enter("#address", field);
  assert.equal(await reader.text("#details h2"), "held");
  assert.equal(await reader.text("#found"), "Before collection 1 it is 8 bytes into held.");
  await reader.enter("#address", `0000${(Number(field) - 16).toString(16).toUpperCase()}`);
  assert.match(await reader.text("#found"), /in the header of held/);

  await reader.enter("#address", "0x7f0033000010");
  assert.match(await reader.text("#found"), /^Before .* into Byte\[\]\. After .* into loose\.$/);
  await reader.click("#found a", "loose");
  assert.equal(await reader.text("#details h2"), "loose");

  await reader.click(".tab", "Collection 2");
  await reader.enter("#address", String(Number(stale)));
  assert.equal(await reader.text("#title"), "Collection 1");
  assert.match(await reader.text("#found"), /^Nothing was there .* 8 bytes into loose/);
  await reader.enter("#address", "0x1234");
  assert.match(await reader.text("#found"), /^No object/);
});

testPage("an address finds one of many objects that are alike", MANY, async (reader) => {
  await reader.click(".block.group");
  const object = Number((await reader.details()).From) + 43_210 * 40 + 8;
  await reader.enter("#address", hex(object + 31));
  assert.equal((await reader.details()).Address, hex(object));
  assert.equal(await reader.count('.block:not(.group)[aria-pressed="true"]'), 1);
});

testPage("groups open down to single objects, and close again", MANY, async (reader) => {
  const outermost = await reader.texts(".block");
  await reader.page.focus(".block.opens");
  let depth = 0;
  while ((await reader.count(".block.opens")) > 0) {
    await reader.page.keyboard.press("Enter");
    assert.ok(++depth < 8);
  }
  await reader.page.keyboard.press("ArrowRight");
  assert.equal((await reader.details()).Size, "40 bytes");
  const innermost = await reader.texts(".block");

  await reader.open(await reader.fragment());
  assert.deepEqual(await reader.texts(".block"), innermost);
  await reader.page.focus(".block");
  await reader.page.keyboard.press("Escape");
  assert.equal(await reader.count(".opened button"), depth - 1);
  await reader.click(".opened button", "The whole heap");
  assert.equal(await reader.count(".opened"), 0);
  await reader.open("#end");
  assert.deepEqual(await reader.texts(".block"), outermost);
});

testPage("a million objects", `run --gen0-size 64M ${PROGRAMS}/million.il`, async (reader) => {
  assert.match(await reader.text("#grouping"), /^1,999,998 objects are grouped/);
  await reader.click(".after .block.pinned");
  assert.equal((await reader.details())["Pinned by"], "local middle of Main");
  await reader.enter("#address", "0x7f0033100000");
  assert.match(await reader.text("#details"), /no room to list these objects/);
});

testPage("ten thousand collections", `run ${PROGRAMS}/churn.il`, async (reader) => {
  await reader.enter("#number", "7777");
  await reader.click(".step", "Next");
  assert.equal(await reader.text("#title"), "Collection 7,778");
  await reader.click(".after .block.pinned");
  await reader.click("#chart");
  assert.match(await reader.text("#title"), /^Collection (4,99|5,00)\d$/);
  assert.equal(await reader.text("#details h2"), "buffer");
  assert.match(await reader.fragment(), /^#(499|500)\d&object=/);
  assert.ok((await reader.count("body *")) < 1000);
});

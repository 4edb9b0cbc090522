// What a reader sees and can click in the heap report. `./run` sets CILVM and CHROMIUM, and
// starts this.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const PINNING = "il-samples/pin-vs-aspointer.il";
const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cilvm-report-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Tests the page of one run, which must also throw nothing and ask for nothing but itself.
 * @param {string} name
 * @param {string[]} command
 * @param {(page: Page, stdout: string) => Promise<void>} check
 */
function testPage(name, command, check) {
  test(name, async () => {
    const stem = name.replace(/\W+/g, "-");
    const file = join(folder, `${stem}.html`);
    const run = spawnSync(process.env.CILVM ?? "cilvm", [...command, "--report", file], {
      cwd: root,
      encoding: "utf8",
    });
    assert.ifError(run.error);
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, offline: true });
    const address = pathToFileURL(file).href;
    /** @type {string[]} */
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => {
      if (request.url() !== address) troubles.push(request.url());
    });
    await page.goto(address);
    await check(page, run.stdout);
    assert.deepEqual(troubles, []);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${stem}.png`) });
    await page.close();
  });
}

/**
 * The rows about the chosen object.
 * @param {Page} page @returns {Promise<Record<string, string>>}
 */
async function details(page) {
  const labels = await page.locator("#details dt").allInnerTexts();
  const values = await page.locator("#details dd").allInnerTexts();
  return Object.fromEntries(labels.map((label, index) => [label, values[index]]));
}

/** @param {Page} page @param {string} selector @returns {Promise<number>} */
const leftOf = async (page, selector) => (await page.locator(selector).boundingBox())?.x ?? NaN;

/** @param {Page} page @returns {Promise<string>} */
const markedLine = async (page) => (await page.locator("#lines .current").innerText()).trim();

testPage("one object moves and one stays", ["run", PINNING], async (page, stdout) => {
  // The program prints the address of a field, which is 8 bytes into each object.
  const [looseBefore, looseAfter, held] = (stdout.match(/0x\w+/g) ?? []).map(
    (at) => `0x${(Number(at) - 8).toString(16)}`,
  );

  assert.ok(
    (await leftOf(page, ".after .block.moved")) < (await leftOf(page, ".before .block.moved")),
  );
  await page.locator(".before .block", { hasText: "loose" }).click();
  const mover = await details(page);
  assert.deepEqual(
    [mover.Type, mover["Old address"], mover["New address"]],
    ["Counter", looseBefore, looseAfter],
  );
  assert.equal(mover["Pinned by"], "nothing");
  assert.match(await markedLine(page), /^newobj .*Counter/);

  assert.equal(
    await leftOf(page, ".after .block.pinned"),
    await leftOf(page, ".before .block.pinned"),
  );
  await page.locator(".after .block", { hasText: "held" }).click();
  const stayer = await details(page);
  assert.deepEqual(
    [stayer.Type, stayer.Address, stayer["Pinned by"]],
    ["Counter", held, "local pin of Program::Main"],
  );
  assert.match(stayer.Allocated, /^line \d+ in Program::Main$/);
  assert.notEqual(stayer.Allocated, mover.Allocated);
  assert.equal(await page.locator(".gap-size").innerText(), "gap of 96 bytes");
});

testPage("the chosen object is followed to the next collection", ["run", PINNING], async (page) => {
  await page.locator(".after .block.moved").click();
  await page.getByRole("button", { name: "Collection 2" }).click();
  assert.equal(await page.locator("#details h2").innerText(), "loose");
  assert.match((await details(page)).Fate, /nothing pins it/);
  await page.locator(".before .block.stayed").press("ArrowRight");
  assert.equal(await page.locator("#details h2").innerText(), "held");
});

testPage("a narrow window needs no sideways scrolling", ["run", PINNING], async (page) => {
  await page.setViewportSize({ width: 380, height: 800 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 380);
});

testPage(
  "a registered segment is in the frozen heap",
  ["run", "il-samples/frozen-segment.il"],
  async (page) => {
    await page.locator("#frozen .chip", { hasText: "abcdef" }).click();
    const forged = await details(page);
    assert.equal(forged.Type, "System.String");
    assert.match(forged.Fate, /^Frozen/);
  },
);

testPage(
  "a finding links to its source",
  ["check", "il-samples/hazards/unpinned-pointer.il"],
  async (page) => {
    assert.equal(await page.locator(".finding .kind").innerText(), "unpinned-pointer");
    assert.match(await markedLine(page), /^ldind\.i4/);
    await page
      .locator(".finding li", { hasText: "its address was taken" })
      .getByRole("button")
      .click();
    assert.match(await markedLine(page), /^conv\.u/);
    const line = await page.locator("#lines .current").boundingBox();
    assert.ok(line && line.y > 0 && line.y < 800, "the line has been scrolled into the window");
  },
);

testPage(
  "names and strings stay text",
  ["run", "tests/report/programs/markup.il"],
  async (page) => {
    await page.locator(".after .block").first().click();
    assert.equal((await details(page)).Type, "<img src=x onerror=injected=1>");
    await page.locator(".after .block").last().click();
    assert.equal(
      (await details(page)).Text,
      String.raw`"</script><!--/*DATA*/\u{1b}]0;title\u{7}"`,
    );
    assert.match(await page.locator(".finding h2").innerText(), /<script>injected = 1<\/script>/);
    assert.equal(await page.locator("img, i").count(), 0);
    assert.equal(await page.evaluate(() => "injected" in window), false);
  },
);

testPage(
  "a million objects",
  ["run", "--gen0-size", "64M", "tests/report/programs/million.il"],
  async (page) => {
    assert.match(await page.locator("#grouping").innerText(), /^1,999,998 objects are grouped/);
    await page.locator(".after .block.pinned").click();
    assert.equal((await details(page))["Pinned by"], "local middle of Main");
  },
);

testPage("ten thousand collections", ["run", "tests/report/programs/churn.il"], async (page) => {
  await page.locator("#number").fill("7777");
  await page.locator("#number").press("Enter");
  await page.getByRole("button", { name: "Next" }).click();
  assert.equal(await page.locator("#title").innerText(), "Collection 7,778");
  await page.locator("#chart").click();
  assert.match(await page.locator("#title").innerText(), /^Collection (4,99|5,00)\d$/);
  assert.ok((await page.locator("body *").count()) < 1000);
});

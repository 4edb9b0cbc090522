// Runs cilvm, and opens its page in the browser. `./run` sets CILVM, BROWSER and BROWSER_PATH.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/**
 * @typedef {import("puppeteer-core").Page} Page
 * @typedef {import("puppeteer-core").ElementHandle<Element>} Handle
 * @typedef {{stdout: string, stderr: string}} Output
 */

export const DESKTOP = { width: 1200, height: 800 };
export const PHONE = { width: 380, height: 800 };

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cilvm-report-"));
const browserName = process.env.BROWSER === "firefox" ? "firefox" : "chrome";

// Neither browser may look a name up, for the page or for its own updates. Chromium's sandbox does
// not start as root.
const browser = await puppeteer.launch({
  browser: browserName,
  executablePath: process.env.BROWSER_PATH,
  args:
    browserName === "chrome"
      ? ["--no-sandbox", "--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"]
      : [],
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  },
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** A report in the browser, as a reader meets it. */
export class Reader {
  /** @param {Page} page @param {string} address Without a fragment. */
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  /** What each matching element shows. @param {string} selector @returns {Promise<string[]>} */
  texts(selector) {
    return this.page.$$eval(selector, (all) =>
      all.map((each) => (each instanceof HTMLElement ? each.innerText.trim() : "")),
    );
  }

  /** What the one matching element shows. @param {string} selector @returns {Promise<string>} */
  async text(selector) {
    const texts = await this.texts(selector);
    assert.equal(texts.length, 1, selector);
    return texts[0];
  }

  /** @param {string} selector @returns {Promise<string[]>} */
  tooltips(selector) {
    return this.page.$$eval(selector, (all) => all.map((each) => each.getAttribute("title") ?? ""));
  }

  /** @param {string} selector @returns {Promise<number>} */
  count(selector) {
    return this.page.$$eval(selector, (all) => all.length);
  }

  /** @param {string} selector @returns {Promise<number>} */
  leftOf(selector) {
    return this.page.$eval(selector, (first) => first.getBoundingClientRect().left);
  }

  /**
   * With the mouse, the first match that shows the text.
   * @param {string} selector @param {string} [text]
   */
  async click(selector, text = "") {
    const index = (await this.texts(selector)).findIndex((shown) => shown.includes(text));
    assert.ok(index >= 0, `no ${selector} shows ${text}`);
    await (await this.page.$$(selector))[index].click();
  }

  /** Types over a field, and presses Enter. @param {string} selector @param {string} text */
  async enter(selector, text) {
    await this.page.$eval(selector, (field) => {
      if (field instanceof HTMLInputElement) field.select();
    });
    await this.page.type(selector, text);
    await this.page.keyboard.press("Enter");
  }

  /** A list of terms. @param {string} selector @returns {Promise<Record<string, string>>} */
  async rows(selector) {
    const labels = await this.texts(`${selector} dt`);
    const values = await this.texts(`${selector} dd`);
    return Object.fromEntries(labels.map((label, index) => [label, values[index]]));
  }

  details() {
    return this.rows("#details");
  }

  legend() {
    return this.texts("#story b");
  }

  fragment() {
    return this.page.evaluate(() => location.hash);
  }

  /** Loads the page anew, as from a link that was shared. @param {string} fragment */
  async open(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(this.address + fragment);
  }

  /** The browser's Back or Forward. @param {number} steps */
  async travel(steps) {
    await this.page.evaluate(
      (steps) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done(undefined), { once: true });
          history.go(steps);
        }),
      steps,
    );
  }

  /** @param {{width: number, height: number}} size */
  async resize(size) {
    await this.page.setViewport(size);
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
}

/**
 * Tests the page of one run, which must also throw nothing and ask for nothing but itself.
 * @param {string} name
 * @param {string} command Its words have no spaces.
 * @param {(reader: Reader, output: Output) => Promise<void>} check
 */
export function testPage(name, command, check) {
  test(name, async () => {
    const stem = name.replace(/\W+/g, "-");
    const file = join(folder, `${stem}.html`);
    const words = [...command.split(" "), "--report", file];
    const run = spawnSync(process.env.CILVM ?? "cilvm", words, { cwd: root, encoding: "utf8" });
    assert.ifError(run.error);
    const page = await browser.newPage();
    const address = pathToFileURL(file).href;
    /** @type {string[]} */
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(String(error)));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => {
      const [url] = request.url().split("#");
      if (url !== address && url !== "about:blank") troubles.push(url);
    });
    try {
      await page.setViewport(DESKTOP);
      await page.goto(address);
      assert.deepEqual(troubles, []);
      await check(new Reader(page, address), run);
      assert.deepEqual(troubles, []);
    } finally {
      if (process.env.SCREENSHOTS) {
        const path = join(process.env.SCREENSHOTS, `${stem}-${browserName}`);
        await page.screenshot({ path: `${path}.png`, fullPage: true });
      }
      await page.close();
    }
  });
}

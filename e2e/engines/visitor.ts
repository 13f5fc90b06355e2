import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import type { Driver, Point } from "./driver.ts";

/** A quicker second press could count as half of a double tap. */
const BETWEEN_PRESSES_MS = 500;

const select = (selector: string): string => `document.querySelector(${JSON.stringify(selector)})`;
const pegAt = (letter: string): string => select(`button[data-peg="${letter}"]`);
const buttonNamed = (name: string): string =>
  `[...document.querySelectorAll("button, label")].find((one) => one.offsetWidth && !one.disabled &&
    (one.ariaLabel ?? one.textContent).trim() === ${JSON.stringify(name)})`;

/** What a person does with the app, through any driver. */
export class Visitor {
  constructor(private readonly driver: Driver) {}

  /** Always a new page, also where only the hash differs. */
  async open(url: string): Promise<void> {
    await this.driver.goto("about:blank");
    await this.driver.goto(url);
  }

  async press(...names: readonly string[]): Promise<void> {
    for (const name of names) {
      await sleep(BETWEEN_PRESSES_MS);
      await this.driver.stroke([await this.centreOf(buttonNamed(name))]);
    }
  }

  /** Clicks the pegs of moves such as "AC AB". */
  async click(moves: string): Promise<void> {
    await sleep(BETWEEN_PRESSES_MS);
    for (const letter of moves.replace(/ /g, ""))
      await this.driver.stroke([await this.centreOf(pegAt(letter))]);
  }

  async drag(from: string, to: string): Promise<void> {
    const [start, end] = [await this.centreOf(pegAt(from)), await this.centreOf(pegAt(to))];
    await this.driver.stroke([start, { x: (start.x + end.x) / 2, y: start.y - 20 }, end]);
  }

  /** Replaces the program, as a paste does. */
  async write(code: string): Promise<void> {
    await this.driver.stroke([await this.centreOf(select(".cm-content"))]);
    await this.driver.evaluate(`document.execCommand("selectAll")`);
    await sleep(BETWEEN_PRESSES_MS);
    await this.driver.evaluate(`(() => {
      const clipboardData = { getData: () => ${JSON.stringify(code)} };
      document.activeElement.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    })()`);
    await expect
      .poll(() => this.driver.evaluate(`${select(".cm-content")}.textContent`))
      .toBe(code.replace(/\n/g, ""));
  }

  async sees(text: string): Promise<void> {
    await expect.poll(() => this.driver.evaluate("document.body.innerText")).toContain(text);
  }

  /** Waits for one of the `data-` attributes that the manual promises to scripts. */
  async finds(name: "position" | "verdict", value: string): Promise<void> {
    const read = `${select(`[data-${name}]:not([data-old])`)}?.dataset.${name}`;
    await expect.poll(() => this.driver.evaluate(read)).toBe(value);
  }

  private centreOf(element: string): Promise<Point> {
    const measure = `((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    })(${element})`;
    return vi.waitFor(() => this.driver.evaluate<Point>(measure), 30_000);
  }
}

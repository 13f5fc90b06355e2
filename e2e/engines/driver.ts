export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The little that the tour asks of a browser. Playwright drives only its own patched builds of these engines. */
export interface Driver {
  /** The process under which all of the browser's run. */
  readonly pid: number;
  goto(url: string): Promise<void>;
  evaluate<T>(expression: string): Promise<T>;
  /** Presses the real mouse at the first point, moves it through the others, and lets go. */
  stroke(points: readonly [Point, ...Point[]]): Promise<void>;
  close(): Promise<void>;
}

export const WINDOW = { width: 1200, height: 900 };

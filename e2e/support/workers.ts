/** Has each worker that the page starts from now on run `prelude(argument)` before its own script. */
export const beforeWorkers = (page, prelude, argument) =>
  page.evaluate(
    (source) => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) =>
        createObjectURL(
          blob.type.includes("javascript") ? new Blob([source, blob], { type: blob.type }) : blob,
        );
    },
    `(${prelude})(${JSON.stringify(argument)});\n`,
  );

export const ENDLESS = { python: "while True: pass", javascript: "for (;;);" };

/** An engine reads the clock as it works. This many readings show a long loop, however busy the machine is. */
const READINGS = { [ENDLESS.python]: 20_000, [ENDLESS.javascript]: 100 };

/**
 * In the workers that the page starts from now on, a program with a loop of `ENDLESS` soon finds its time up. Every other
 * program keeps its true five seconds.
 */
export const hurryEndless = (page) =>
  beforeWorkers(
    page,
    (readings) => {
      const { now } = Date;
      addEventListener("message", ({ data }) => {
        const code = Object.keys(readings).find((one) => data.job?.code.includes(one));
        let left = readings[code];
        Date.now = code ? () => now() + (left-- > 0 ? 0 : 60_000) : now;
      });
    },
    READINGS,
  );

/** Text that a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^(?!\p{L})|^(?:true|false)$|^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s./-]*\d/iu;

/** `raw` is our own value, such as a date, that the spreadsheet should interpret. */
type Cell = string | number | { readonly raw: string };

function cell(value: Cell): string {
  if (typeof value === "object") return value.raw;
  if (typeof value === "number" || value === "") return String(value);
  return `"${(NOT_TEXT.test(value) ? `'${value}` : value).replace(/"/g, '""')}"`;
}

/** A table as Excel opens it: a byte order mark, so that it reads Chinese, and text that stays text. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

import Papa from "papaparse";

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?";
/** All that a number, a date or a time is made of, in English or Chinese. */
const VALUE_PARTS = new RegExp(`${MONTH}|[ap]m\\b|[上下]午|[年月日时分秒]|e(?=[+-]?\\d)|[^\\p{L}]`, "giu");

/** Whether a spreadsheet would take a text for a formula, an error, a truth value, a number or a date. */
function wouldBeInterpreted(text: string): boolean {
  const typed = text.normalize("NFKC");
  return (
    /^(?:[\t\r']|\s*[=+@#-]|\s*(?:true|false)\s*$)/i.test(typed) ||
    (/\d/.test(typed) && !typed.replace(VALUE_PARTS, ""))
  );
}

/** `raw` is our own value, such as a date, that the spreadsheet should interpret. */
type Cell = string | number | { readonly raw: string };

/** Papa Parse's own `escapeFormulae` takes one pattern, which cannot tell a date from a name. */
function fieldOf(cell: Cell): unknown {
  if (typeof cell === "object") return { toString: () => cell.raw };
  return typeof cell === "string" && wouldBeInterpreted(cell) ? `'${cell}` : cell;
}

/** A table as Excel opens it: a byte order mark, so that it reads Chinese, and text that stays text. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  const table = Papa.unparse(
    rows.map((row) => row.map(fieldOf)),
    // Where a spreadsheet splits at semicolons, a formula could follow one in a bare text.
    { quotes: (field) => typeof field === "string" && field !== "" },
  );
  return `${Papa.BYTE_ORDER_MARK}${table}\r\n`;
}

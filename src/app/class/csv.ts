const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?";
/** All that a number, a date or a time is made of, in English or Chinese. */
const VALUE_PARTS = new RegExp(`${MONTH}|[ap]m\\b|[上下]午|[年月日时分秒]|e(?=[+-]?\\d)|[^\\p{L}]`, "giu");

/** Whether a spreadsheet would take a text for a formula, an error, a truth value, a number or a date. */
function isNoText(text: string): boolean {
  const typed = text.normalize("NFKC");
  return (
    /^(?:[\t\r']|\s*[=+@#-]|\s*(?:true|false)\s*$)/i.test(typed) ||
    (/\d/.test(typed) && !typed.replace(VALUE_PARTS, ""))
  );
}

/** `raw` is our own value, such as a date, that the spreadsheet should interpret. */
type Cell = string | number | { readonly raw: string };

function cell(value: Cell): string {
  if (typeof value === "object") return value.raw;
  if (typeof value === "number" || value === "") return String(value);
  return `"${(isNoText(value) ? `'${value}` : value).replace(/"/g, '""')}"`;
}

/** A table as Excel opens it: a byte order mark, so that it reads Chinese, and text that stays text. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;
}

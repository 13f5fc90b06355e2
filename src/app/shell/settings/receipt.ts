import type { Lang } from "../../../i18n/lang.ts";
import type { Learner } from "../../../storage/learners.ts";
import type { Receipt } from "../../../storage/receipt.ts";
import { nameOf } from "../../learners/Avatar.tsx";
import { learnerText } from "../../learners/text.ts";
import { importText } from "./import-text.ts";

/** What an import did, and what it did not do. */
export function wordReceipt(receipt: Receipt, lang: Lang): string {
  const text = importText[lang];
  const name = (learner: Learner): string => nameOf(learner, learnerText[lang]);
  const { parts, before } = receipt;
  const recipients = parts.map(({ from, to, isNew }) =>
    from && !isNew && name(from) !== name(to) ? text.movedTo(name(from), name(to)) : name(to),
  );
  const pictures = parts.map(({ from, to, isNew }) =>
    from && isNew && from.picture !== to.picture
      ? `${text.newPicture(name(from), name({ ...to, name: "" }))} `
      : "",
  );
  const left = (["unsaved", "skipped", "unknown"] as const).filter((reason) => receipt[reason] > 0);
  const isNamed = before !== undefined || parts.some(({ from }) => from);
  return [
    isNamed ? text.importedFor(recipients) : left.length === 0 && text.imported,
    ...pictures,
    receipt.beside > 0 && text.beside(receipt.beside),
    ...left.map((reason) => text[reason](receipt[reason])),
    left.length > 0 && text.keepFile,
  ]
    .filter(Boolean)
    .join("")
    .trim();
}

// Opens what pupils hand in: their files, and their links in a chat.
import { parseHandIn } from "../../../tasks/custom/hand-in.ts";
import { within } from "../../../trace/names.ts";
import { unpack } from "../../links/program-link.ts";
import { type Paper, textIn } from "../../marking-pile.ts";

const MAY_HOLD_WORK = /\.(?:json|txt|md|log)$|(?:^|\/)[^./]*$/i;
const LINK = /(?:#|%23)\/(?:class|code)\?([\w%&=.;+*-]+)/g;
const LONGEST_SENDER = 40;

/** The byte order mark spares the program any guess at its encoding. */
const bytesOf = (text: string): Paper["bytes"] => new TextEncoder().encode(`\ufeff${text}`);

/** Undefined for a text that is no file of ours. `path` names it where its pupil's name cannot be read. */
function handIn(text: string, path: string): Paper | undefined {
  const read = parseHandIn(text);
  if (read.ok) {
    const { pupil, code, language, task } = read.value;
    return { path: pupil, bytes: bytesOf(code), language, task };
  }
  const flaws = {
    "not-ours": undefined,
    "other-kind": "not-work",
    newer: "newer-work",
    damaged: "damaged-work",
  } as const;
  const flaw = flaws[read.error];
  return flaw && { path, bytes: bytesOf(text), flaw };
}

/** A chat heads each message with its sender's name and the time. Without a time, the last words must do. */
function senderIn(before: string): string {
  const lines = before
    .replace(/(?:\b(?:https?|file):\/\/|hanoi\.html)\S*$/, "")
    .split("\n")
    .map((line) => line.replace(/[\s:：<([“"]+$/, "").trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));
  return lines.filter((line) => /\d:\d\d/.test(line) && /\p{L}/u.test(line)).pop() ?? lines.pop() ?? "";
}

/** The work in a chat: links from Hand in, and programs from Copy link. */
export function papersInChat(chat: string, source: string): Paper[] {
  let end = 0;
  return [...chat.matchAll(LINK)].flatMap(({ 0: whole, 1: query = "", index }, number): Paper[] => {
    const sender = senderIn(chat.slice(Math.max(end, index - 500), index));
    end = index + whole.length;
    const params = new URLSearchParams(query.replace(/&amp;/g, "&"));
    const [work, program] = [params.get("work"), params.get("program")];
    const packed = work ?? program;
    if (packed === null) return [];
    const path = within(sender, LONGEST_SENDER) || `${source} ${number + 1}`;
    // A sentence's full stop may stand right after the link.
    const text = unpack(packed.replace(/[.;*+-]+$/, ""));
    const damaged = { path, bytes: bytesOf(packed), flaw: "damaged-work" } as const;
    if (!text.ok) return [damaged];
    if (work !== null) return [handIn(text.value, path) ?? damaged];
    return [{ path, bytes: bytesOf(text.value), language: params.get("mode") ?? undefined }];
  });
}

const isSame = (one: Paper, other: Paper): boolean =>
  one.path === other.path &&
  one.task?.id === other.task?.id &&
  one.bytes.length === other.bytes.length &&
  one.bytes.every((byte, at) => byte === other.bytes[at]);

/** Puts the work in the place of the files that hold it. A chat is pasted again as it grows, so a link counts once. */
export async function openHandIns(
  papers: readonly Paper[],
  held: readonly Paper[],
  most: number,
): Promise<Paper[]> {
  const opened: Paper[] = [];
  for (const paper of papers) {
    const text = !paper.flaw && MAY_HOLD_WORK.test(paper.path) ? await textIn(paper) : undefined;
    const file = text && handIn(text, paper.path);
    const links = text && !file ? papersInChat(text, paper.path) : [];
    if (links.length === 0) opened.push(file || paper);
    const known = [...held, ...opened];
    for (const link of links) {
      if (opened.length > most) break;
      const at = known.findIndex((one) => isSame(one, link));
      // With no name inside, two equal programs may be two pupils', so each row stands for only one link.
      if (at >= 0 && !link.task) known.splice(at, 1);
      if (at < 0) opened.push(link);
      if (at < 0 && link.task) known.push(link);
    }
  }
  return opened;
}

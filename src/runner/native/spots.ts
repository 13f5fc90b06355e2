// The lines on which a program does something that its compiled code does not show.
import type { SyntaxNode } from "@lezer/common";
import type { Program } from "./program.ts";
import type { Tree } from "./tree.ts";

export interface Spots {
  /** A pointer is moved back, perhaps to before its array. Contest programs do that to count from 1. */
  readonly movesBack: ReadonlySet<number>;
  /** A value is cast to `long` or to `unsigned long`, which have more bits on a judge. */
  readonly longCasts: ReadonlyMap<number, { readonly isSigned: boolean }>;
}

export function spotsIn(tree: Tree, { globals, routines }: Program): Spots {
  const variables = [...globals, ...routines.flatMap(({ params, locals }) => [...params, ...locals])];
  const pointers = variables.filter(({ type }) => /array|pointer/.test(type.kind)).map(({ name }) => name);
  const isUsedAtOnce = ({ parent }: SyntaxNode): boolean => tree.text(parent?.parent).startsWith("*(");
  const moves = tree.named(/^(?:Binary|Update|Assignment|Pointer)Expression$/).filter((node) => {
    const [, ...names] = /^&\s*(\w+)\s*\[\s*-|^--\s*(\w+)$|^(\w+)\s*-(?!>)/.exec(tree.text(node)) ?? [];
    return names.some((name) => pointers.includes(name)) && !isUsedAtOnce(node);
  });

  const aliases = [
    ...tree.code.matchAll(
      /typedef\s+long\s+(\w+)\s*;|#define\s+(\w+)\s+long\s*$|using\s+(\w+)\s*=\s*long\s*;/gm,
    ),
  ];
  const long = ["(?:unsigned\\s+)?long(?:\\s+int)?", ...aliases.map(([, ...names]) => names.join(""))].join(
    "|",
  );
  const cast = new RegExp(
    `^(?:\\(\\s*(?:${long})\\s*\\)|(?:static_cast\\s*<\\s*(?:${long})\\s*>|${long})\\s*\\()`,
  );
  const casts = tree.named(/^(?:Cast|Call)Expression$/).flatMap((node) => {
    const [written] = cast.exec(tree.text(node)) ?? [];
    return written ? [[tree.line(node), { isSigned: !written.includes("unsigned") }] as const] : [];
  });
  return { movesBack: new Set(moves.map((node) => tree.line(node))), longCasts: new Map(casts) };
}

import { basename } from "node:path";
import { type ExportNamedDeclaration, type Identifier, parse } from "acorn";
import MagicString from "magic-string";
import type { Plugin, Rolldown } from "vite";

const statementsOf = (code: string): ReturnType<typeof parse>["body"] =>
  parse(code, { ecmaVersion: "latest", sourceType: "module" }).body;

/**
 * The first script shares some 200 things with the others, and the bundler gives each a second, random name for that.
 * Under their own names and in order, the list is half the size.
 */
export function plainExports(): Plugin {
  return {
    name: "plain-exports",
    apply: "build",
    generateBundle(_, bundle): void {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const entry = chunks.find(({ isEntry }) => isEntry) as Rolldown.OutputChunk;
      const list = statementsOf(entry.code).pop() as ExportNamedDeclaration;
      const nameOf = (node: object): string => (node as Identifier).name;
      const own = new Map(list.specifiers.map(({ exported, local }) => [nameOf(exported), nameOf(local)]));
      entry.code = `${entry.code.slice(0, list.start)}export{${[...new Set(own.values())].sort()}};`;

      for (const chunk of chunks) {
        if (chunk.dynamicImports.includes(entry.fileName))
          this.error(`${chunk.fileName} asks on demand for a part of the first load. Import it outright.`);
        if (!chunk.imports.includes(entry.fileName)) continue;
        const code = new MagicString(chunk.code);
        for (const line of statementsOf(chunk.code))
          if (line.type === "ImportDeclaration" && line.source.value === `./${basename(entry.fileName)}`)
            for (const part of line.specifiers)
              if (part.type === "ImportSpecifier")
                code.update(part.start, part.end, `${own.get(nameOf(part.imported))} as ${part.local.name}`);
        chunk.code = code.toString();
      }
    },
  };
}

// From a program's text to WebAssembly, or to the compiler's first error.
import { type Failure, LIMITS } from "../run.ts";
import { adapted, clashesOf, implicitIn, withWideFormats } from "./adapt.ts";
import { EVERYTHING, leetCodeFor, PRECOMPILED, quietly, RARE_HEADERS, USUAL_HEADERS } from "./headers.ts";
import { STACK_BYTES } from "./hooks.ts";
import { MAIN, ownName, SOURCE } from "./names.ts";
import RUNTIME from "./runtime.c?raw";
import type { Ran, Toolchain } from "./toolchain.ts";
import type { Tree } from "./tree.ts";

const words = (text: string): string[] => text.trim().split(/\s+/);
const within = (...folders: string[]): string[] => folders.flatMap((folder) => ["-internal-isystem", folder]);
const CHECKS = [
  "array-bounds",
  "integer-divide-by-zero",
  "signed-integer-overflow",
  "shift-exponent",
  "float-cast-overflow",
  "implicit-signed-integer-truncation",
].join();

const CLANG = words(`clang -cc1 -triple wasm32-unknown-wasip1 -mrelocation-model static -target-cpu generic
  -resource-dir /usr -fgnuc-version=4.2.1 -fno-temp-file -disable-free -disable-llvm-verifier -discard-value-names
  -fno-caret-diagnostics -ferror-limit 5 -Wno-everything -Wformat -fdiagnostics-print-source-range-info -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL`);
const C_FOLDERS = within("/hanoi", "/usr/include", "/usr/include/wasm32-wasip1");
const FOLLOWED = words(`-O0 -debug-info-kind=standalone -dwarf-version=4 -fstrict-flex-arrays=1
  -fsanitize=${CHECKS} -fsanitize-recover=${CHECKS} -Dmain=${MAIN} -main-file-name ${SOURCE}`);
/** What gcc lets pass with a warning. */
const C = [
  ...C_FOLDERS,
  ...words(`-x c -std=gnu17 -fgnu89-inline -Wno-implicit-function-declaration -Wno-implicit-int
  -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types -Wno-return-mismatch`),
];
const CPP = [
  ...within("/hanoi", "/usr/include/wasm32-wasip1/c++/v1", "/usr/include/c++/v1"),
  ...C_FOLDERS,
  ...words(`-mconstructor-aliases -fno-strict-return -Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`),
];
/** That of the school contests. It also leaves names such as `size`, `data` and `gcd` to the program. */
const USUAL_STANDARD = "-std=gnu++14";
/** `try` then compiles, and only a `throw` that is reached cannot go on. */
const IGNORING_EXCEPTIONS = words("-fcxx-exceptions -fexceptions -fignore-exceptions");

const LINK =
  words(`wasm-ld -m wasm32 --no-entry --export-dynamic --export=_initialize --export=__heap_base --import-undefined --stack-first
  -z stack-size=${STACK_BYTES} --max-memory=${STACK_BYTES + LIMITS.megabytes * 2 ** 20}
  --wrap=malloc --wrap=free --wrap=calloc --wrap=realloc -L/usr/lib/wasm32-wasip1
  /usr/lib/wasm32-wasip1/crt1-reactor.o own.o runtime.o`);
const LIBRARIES = words(`-lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a`);

const PRECOMPILE = [
  ...CLANG,
  ...FOLLOWED,
  ...CPP,
  USUAL_STANDARD,
  ...words("-emit-pch -fno-pch-timestamp -fpch-instantiate-templates -x c++-header all.h"),
];
/** All that the precompiled header depends on, besides the compiler and our headers. */
export const RECIPE = PRECOMPILE.join(" ") + PRECOMPILED;

function outputOf({ output, messages }: Ran): Uint8Array {
  if (!output) throw new Error(messages);
  return output;
}

export const makeRuntime = (run: Toolchain): Uint8Array =>
  outputOf(
    run([...CLANG, ...C, "-fvisibility=hidden", "-fno-builtin", "-emit-obj", "runtime.c"], {
      "runtime.c": RUNTIME,
    }),
  );

export const precompile = (run: Toolchain): Uint8Array => outputOf(run(PRECOMPILE, { "all.h": PRECOMPILED }));

export interface Tools {
  readonly run: Toolchain;
  readonly runtime: Uint8Array;
  /** Made on first use. */
  precompiled(): Uint8Array;
}

/** An error inside the library is put on the program's line that led there. */
function errorIn(messages: string): Failure {
  const lines = ownName(messages).split("\n");
  const placeOf = (text = ""): number | undefined =>
    Number(new RegExp(`^${SOURCE}:(\\d+):`).exec(text)?.[1]) || undefined;
  const first = lines.find((text) => /(?:^|: )(?:fatal )?error: /.test(text));
  if (first === undefined) return { kind: "platform", what: "compiler" };
  const line = placeOf(
    lines.slice(lines.indexOf(first)).find(placeOf) ??
      lines.find((text) => text.includes(` ${SOURCE}:`))?.replace(/.* from /, ""),
  );
  const header = /'(.+?)' file not found/.exec(first)?.[1] ?? "";
  if (
    /^(?:graphics|easyx|dos|io|process|direct|mmsystem|bios|gl\/\w+|sys\/\w+|ext\/.*|bits\/.*)\.h(?:pp)?$/i.test(
      header,
    )
  )
    return { kind: "not-offered", name: header, line };
  return { kind: "syntax", message: first.replace(/^.*?error: /, "error: ").slice(0, 300), line };
}

/** clang takes Chinese punctuation for a part of a name, and then complains of something else. */
function strayIn(tree: Tree): Failure | undefined {
  const parts =
    /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|([‘’“”、。《》【】！-／：-＠［-｀｛-～])/g;
  const found = [...tree.code.matchAll(parts)].find(([, stray]) => stray);
  return (
    found && {
      kind: "syntax",
      message: `error: stray '${found[0]}' in program`,
      line: tree.line({ from: found.index }),
    }
  );
}

const isOfGrammar = (messages: string): boolean =>
  /^error: (?:expected (?!namespace)|extraneous|unexpected char|character <|missing term|'.*' file not found)/.test(
    /error: .*/.exec(messages)?.[0] ?? "",
  );
const NEWER =
  /\b(?:string_view|optional|variant|gcd|lcm|clamp|size|ssize|contains|ranges|span|popcount|reduce|auto|template arguments)\b/;

/** Tries the quick way first: the usual standard, with the whole library precompiled. */
function objectOf(tree: Tree, isCpp: boolean, tools: Tools): Ran & { readonly source: string } {
  const { headers, code } = tree;
  const isBare = isCpp && headers.length === 0 && /^class Solution\b/m.test(code);
  const hasAll = isBare || headers.includes(EVERYTHING);
  const usesLibrary =
    isCpp &&
    (hasAll || headers.some((name) => USUAL_HEADERS.includes(name.replace("iostream.h", "iostream"))));
  const rare = Object.keys(RARE_HEADERS).filter(
    (name) => headers.includes(name) || (hasAll && RARE_HEADERS[name]?.test(code)),
  );
  const asked = headers.filter((name) => name === EVERYTHING || USUAL_HEADERS.includes(name));
  const extra = [
    ...(tree.named(/^(?:Try|Throw)Statement$/).length > 0 && isCpp ? IGNORING_EXCEPTIONS : []),
    // An unsigned long wraps round at 32 bits without a word, and on a judge it would not.
    ...(/unsigned\s+long\b(?!\s+long)|long\s+unsigned|\bsize_t\s+\w+\s*\(/.test(code)
      ? ["-fsanitize=unsigned-integer-overflow", "-fsanitize-recover=unsigned-integer-overflow"]
      : []),
  ];

  function attempt(
    isQuick: boolean,
    clashes: readonly string[],
    keepsUnused: boolean,
  ): Ran & { source: string } {
    const source = adapted(tree, isCpp, clashes, keepsUnused);
    const precompiled = isQuick && usesLibrary ? { "all.pch": tools.precompiled() } : undefined;
    const language = isCpp ? [...CPP, "-x", "c++", isQuick ? USUAL_STANDARD : "-std=gnu++20"] : C;
    const prelude = `#include <always.h>\n${isCpp ? quietly([...(precompiled ? [] : asked), ...rare]) : implicitIn(tree)}${isBare ? leetCodeFor(code) : ""}`;
    const args = [...CLANG, ...FOLLOWED, ...language, ...extra, "-include", "prelude.h", "-emit-obj", SOURCE];
    const withHeader = precompiled ? ["-include-pch", "all.pch", "-fno-validate-pch"] : [];
    const compiled = (text: string): Ran & { source: string } => ({
      source: text,
      ...tools.run([...args, ...withHeader], { [SOURCE]: text, "prelude.h": prelude, ...precompiled }),
    });
    const first = compiled(source);
    const widened = first.output ? withWideFormats(source, first.messages) : source;
    return widened === source ? first : compiled(widened);
  }

  const clashes = usesLibrary && !isBare ? clashesOf(tree) : [];
  let made = attempt(true, clashes, true);
  // This library's <iostream> brings more names with it than gcc's does.
  const more = hasAll
    ? []
    : [...made.messages.matchAll(/reference to '(\w+)' is ambiguous/g)].map(([, name = ""]) => name);
  if (!made.output && more.length > 0) made = attempt(true, [...new Set([...clashes, ...more])], true);
  const isPlain = made.source === adapted(tree, isCpp, clashes, false);
  if (!made.output && !isPlain && more.length === 0) made = attempt(true, clashes, false);
  if (made.output || !isCpp || strayIn(tree) || isOfGrammar(made.messages)) return made;
  const mayBeOurs = NEWER.test(made.messages) || (!hasAll && made.messages.includes("/usr/"));
  const slow = mayBeOurs ? attempt(false, [...new Set([...clashes, ...more])], true) : undefined;
  return slow?.output ? slow : made;
}

/** `source` is the text that was compiled. */
export function compile(
  tree: Tree,
  isCpp: boolean,
  tools: Tools,
): { wasm: Uint8Array; source: string } | Failure {
  const { output, messages, source } = objectOf(tree, isCpp, tools);
  if (!output) return strayIn(tree) ?? errorIn(messages);
  const linked = tools.run([...LINK, ...(isCpp ? ["-lc++", "-lc++abi"] : []), ...LIBRARIES], {
    "own.o": output,
    "runtime.o": tools.runtime,
  });
  if (linked.output) return { wasm: linked.output, source };
  return /memory too (?:small|large)/.test(linked.messages)
    ? { kind: "platform", what: "globals" }
    : errorIn(linked.messages);
}

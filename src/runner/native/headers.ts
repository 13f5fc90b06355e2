// The headers that programs written for other compilers ask for, and the ones that we make of the library's.

/** One precompiled header holds all of these, since reading `<iostream>` alone takes two seconds. */
export const USUAL_HEADERS = [
  ...[
    "algorithm",
    "array",
    "bitset",
    "deque",
    "fstream",
    "functional",
    "iomanip",
    "iostream",
    "iterator",
    "limits",
  ],
  ...["list", "map", "memory", "numeric", "queue", "set", "sstream", "stack", "stdexcept", "string", "tuple"],
  ...["unordered_map", "unordered_set", "utility", "vector"],
];
const C_HEADERS = [
  "cassert",
  "cctype",
  "cfloat",
  "climits",
  "cmath",
  "cstdint",
  "cstdio",
  "cstdlib",
  "cstring",
  "ctime",
];
export const EVERYTHING = "bits/stdc++.h";
/** Few programs need these parts of it, and each takes long to read. */
export const RARE_HEADERS: Readonly<Record<string, RegExp>> = {
  chrono: /\bchrono\b/,
  complex: /\bcomplex\s*</,
  random: /\b(?:mt19937|random_device|default_random_engine|\w+_distribution)/,
  regex: /\bregex\b/,
  valarray: /\bvalarray\b/,
  forward_list: /\bforward_list\b/,
  optional: /\boptional\s*</,
};

const including = (names: readonly string[]): string => names.map((name) => `#include <${name}>\n`).join("");

/** The library's own functions get no debugging information and no checks, which would take ten times as long. */
export const quietly = (names: readonly string[]): string => `
#pragma clang attribute push(__attribute__((nodebug)), apply_to = any(hasType(functionType)))
#pragma clang attribute push(__attribute__((no_sanitize("undefined", "unsigned-integer-overflow"))), apply_to = function)
${including(names)}
#pragma clang attribute pop
#pragma clang attribute pop
`;

export const PRECOMPILED = quietly([EVERYTHING]);

/** What LeetCode puts before a bare `class Solution`. */
export const leetCodeFor = (code: string): string =>
  `#include <${EVERYTHING}>\nusing namespace std;\n${/^struct TreeNode\b/m.test(code) ? "" : "struct TreeNode { int val; TreeNode *left, *right; };\n"}`;

const inC = (declarations: string): string =>
  `#pragma once\n#ifdef __cplusplus\nextern "C" {\n#endif\n${declarations}\n#ifdef __cplusplus\n}\n#endif\n`;

/** What Visual Studio and old compilers add to <stdio.h> and <string.h>. runtime.c has the functions. */
const ALWAYS = `${inC(`int scanf_s(const char *, ...);
char *gets(char *);
char *gets_s(char *, ...);
int system(const char *);`)}
#define printf_s printf
#define fprintf_s fprintf
#define fscanf_s fscanf
#define sscanf_s sscanf
#define fopen_s(file, name, mode) (!(*(file) = fopen(name, mode)))
#define freopen_s(file, name, mode, stream) (!(*(file) = freopen(name, mode, stream)))
#define __int64 long long
#define _tmain main
#ifdef __cplusplus
template <class T> auto __hanoi_make(int) -> decltype((void *)new T()) { return new T(); }
template <class T> void *__hanoi_make(...) { return 0; }
#endif
`;

const WINDOWS = `#include <stdlib.h>
#include <string.h>
${inC(`typedef unsigned long DWORD;
typedef unsigned int UINT;
int Sleep(DWORD);
DWORD GetTickCount(void);
#define CP_UTF8 65001
#define SetConsoleOutputCP(page) 1
#define SetConsoleCP(page) 1`)}`;

export const HEADERS: Readonly<Record<string, string>> = {
  "always.h": ALWAYS,
  [EVERYTHING]: `#pragma once
${including([...C_HEADERS, ...USUAL_HEADERS])}
namespace std { template <class T> T __gcd(T a, T b) { while (b) { T rest = a % b; a = b; b = rest; } return a; } }
`,
  // libc++ leaves this file to its vendor. It tells of an index outside a vector or a string.
  __assertion_handler: `#pragma once
extern "C" __attribute__((noreturn)) void __hanoi_broken(const char *);
#define _LIBCPP_ASSERTION_HANDLER(message) __hanoi_broken(message)
`,
  "conio.h": inC("int getch(void);\n#define _getch getch\n#define getche getch\n#define clrscr() ((void)0)"),
  "windows.h": WINDOWS,
  "Windows.h": WINDOWS,
  "iostream.h": "#include <iostream>\nusing namespace std;\n",
  "tchar.h": "typedef char _TCHAR;\n",
  "stdafx.h": "#include <stdio.h>\n#include <tchar.h>\n",
  "pch.h": "",
};

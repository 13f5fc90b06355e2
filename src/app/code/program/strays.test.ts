import { history, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { editor as javascript } from "../../../runner/javascript/editor.ts";
import { editor as python } from "../../../runner/python/editor.ts";
import { followIndentation } from "./indentation.ts";
import { mending } from "./mending.ts";
import { findStrays, finish } from "./strays.ts";

const GRAMMARS = { python, javascript };
const stateOf = (language, doc) =>
  EditorState.create({ doc, extensions: [GRAMMARS[language], followIndentation, history()] });
const mended = (state) => state.update(mending(state, finish(findStrays(state)))).state;

test.each([
  ["python", "if n：\n\u00a0\u00a0\u00a0\u00a0f（a，b【１】）", "if n:\n    f(a,b[1])"],
  ["python", "print(“你好，世界”)", 'print("你好，世界")'],
  ["python", "print（”你好，世界“，‘好。’）", "print(\"你好，世界\",'好。')"],
  ["python", 'print（"他说：“好，好”"）', 'print("他说：“好，好”")'],
  ["python", "print(“他说：‘好’”)", 'print("他说：‘好’")'],
  ["python", "print(“他说“好”。”)", 'print("他说“好”。")'],
  ["python", 'f("A”, "他说“好”。")', 'f("A", "他说“好”。")'],
  ["python", 'f"{s[0】}：好"', 'f"{s[0]}：好"'],
  ["python", "print(“it's”，'好，好')", "print(\"it's\",'好，好')"],
  ["python", "print(“# 一，二”，1)", 'print("# 一，二",1)'],
  ["python", 'print(“好，好"，1)', 'print("好，好",1)'],
  ["python", 'print("好，好”）', 'print("好，好")'],
  ["python", 'f("A”, "B", "C")', 'f("A", "B", "C")'],
  ["python", 'f("A”, "B”, “C”)', 'f("A", "B", "C")'],
  ["python", 'print(“A", "他说“好”。")', 'print("A", "他说“好”。")'],
  ["python", 'print(f"第{f（n，1）}步：好")', 'print(f"第{f(n,1)}步：好")'],
  ["python", "print(f“第{f（n，1）}步：好”)", 'print(f"第{f(n,1)}步：好")'],
  ["python", 'f"{n：>3}，"', 'f"{n:>3}，"'],
  ["python", "x = 1 ＃ 注意：it's “好”，\nf（）", "x = 1 # 注意：it's “好”，\nf()"],
  ["python", "“”“说明：\n一，二。\n”“”\nf（）", '"""说明：\n一，二。\n"""\nf()'],
  [
    "python",
    "def f():\n    a\n\u3000\u3000if b:\n\u3000\u3000\u3000\u3000c",
    "def f():\n    a\n    if b:\n        c",
  ],
  ["python", "def f():\n    a\n\u3000\u3000\u3000\u3000b\u3000= 1", "def f():\n    a\n    b = 1"],
  ["javascript", 'h(+prompt("几个：”), "A", "C");', 'h(+prompt("几个："), "A", "C");'],
  ["javascript", "f（“你好，世界”）；", 'f("你好，世界");'],
  ["javascript", 'f("好，好”）；\nf（）', 'f("好，好");\nf()'],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the learner's template
  ["javascript", "f(`第${g（n，`，`）}步：\n好。`）", "f(`第${g(n,`，`)}步：\n好。`)"],
  ["javascript", "／／ 注意：`好\nf（`，`）", "// 注意：`好\nf(`，`)"],
  ["javascript", "／＊ 一，\n二。＊／ f（）", "/* 一，\n二。*/ f()"],
  ["javascript", "s.split（/【，/）", "s.split(/【，/)"],
  ["javascript", "f(“http://a，b”，1)", 'f("http://a，b",1)'],
])("%s: %j is mended to %j", (language, typed, meant) => {
  expect(String(mended(stateOf(language, typed)).doc)).toBe(meant);
});

test.each([
  ["python", "print(\"他说：“好”，\u00a0\", '’') # 一，二。"],
  ["python", 'def f():\n    """说明：\n\u3000\u3000“一”，二。"""'],
  ["python", 'f"｛一，二｝{name:\u3000^10}\\n。"'],
  ["python", 'print("他说“好”，还没写完'],
  ["javascript", 'f("第", n "步，好。");'],
  ["python", "d = {'甲': [1, 2], '乙，' 3}  # 好。\nprint(d)"],
  [
    "python",
    "if n:\n    if m:\n        print(f\"第{s[0]}步：好\"\n    d = {'甲': [1, 2], '乙，': 3}  # 好。\n    print(d)",
  ],
  ["javascript", "/* 一，＊／二。 */ f('，', `＄｛。｝`, /【/) // 好！"],
])("%s: nothing is stray in %j", (language, code) => {
  expect(finish(findStrays(stateOf(language, code)))).toEqual([]);
});

test("Undo takes back the whole mending, and not the typing before it", () => {
  const typed = stateOf("python", "f（1，2").update({ changes: { from: 5, insert: "）" } }).state;
  let state = mended(typed);
  expect(String(state.doc)).toBe("f(1,2)");
  undo({ state, dispatch: (transaction) => ({ state } = transaction) });
  expect(String(state.doc)).toBe("f（1，2）");
});

test.each([
  ["python", "if n：\n\u00a0\u00a0print（“好，好”）\n", 'if n:\n  print("好，好")\n'],
  ["javascript", "if （n） {\n\u00a0\u00a0f（“好，好”）；\n}\n", 'if (n) {\n  f("好，好");\n}\n'],
])(
  "%s: 100,000 characters are mended to their end",
  (language, typed, meant) => {
    const times = Math.floor(100_000 / typed.length);
    expect(String(mended(stateOf(language, typed.repeat(times))).doc) === meant.repeat(times)).toBe(true);
  },
  30_000,
);

// The lines that CPython and Node themselves run, with the variables at each. Nothing here imports the code under test.
import { Session } from "node:inspector";
import { runInNewContext } from "node:vm";
import { parse } from "acorn";
import { full } from "acorn-walk";
import { plainPython } from "./real-calls.ts";

const TRACED = `
import collections, contextlib, io, json, sys, types
def written(value, around=()):
    kind = type(value)
    if kind.__module__ != "__main__" and kind not in (list, tuple, dict, collections.defaultdict): return repr(value)
    if id(value) in around: return kind.__name__ + "(...)" if kind.__module__ == "__main__" else "[...]"
    part = lambda one: written(one, (*around, id(value)))
    if kind is list: return "[" + ", ".join(map(part, value)) + "]"
    if kind is tuple: return "(" + ", ".join(map(part, value)) + ",)"[len(value) != 1:]
    if isinstance(value, dict): return "{" + ", ".join(part(k) + ": " + part(v) for k, v in value.items()) + "}"
    return kind.__name__ + "(" + ", ".join(k + "=" + part(v) for k, v in vars(value).items()) + ")"
def traced(code, hidden):
    steps = []
    def note(frame, event, value):
        own = frame.f_code
        if own.co_filename != "program" or own.co_name in hidden.split() or (own.co_name != "<module>" and not own.co_flags & 1): return None
        if event == "line":
            seen = {**frame.f_globals, **frame.f_locals}
            shown = {k: written(v) for k, v in seen.items() if k[:2] != "__" and not callable(v) and type(v) is not types.ModuleType}
            steps.append([frame.f_lineno, id(frame), shown])
        return note
    program = compile(code, "program", "exec")
    with contextlib.redirect_stdout(io.StringIO()):
        sys.settrace(note)
        exec(program, {"__name__": "__main__"})
        sys.settrace(None)
    return json.dumps(steps)
traced`;

/** By sys.settrace. Lambdas, generator expressions and wrappers are no steps of ours, and a comprehension is one. */
async function python(code) {
  const steps = JSON.parse(
    (await plainPython()).runPython(TRACED)(code, "<lambda> <genexpr> wrapper remembered"),
  );
  const lines = code.split("\n");
  const isInComprehension = ([line, frame], at) =>
    /[[{].* for /.test(lines[line - 1]) && steps[at - 1]?.[0] === line && steps[at - 1][1] === frame;
  return steps
    .filter((step, at) => !isInComprehension(step, at))
    .map(([line, , variables]) => ({ line, variables }));
}

/** The lines on which exactly one simple statement begins, and no loop or function does. */
export function plainLines(code) {
  const begun = new Map();
  full(parse(code, { ecmaVersion: "latest", locations: true }), ({ type, loc }) => {
    if (/Statement|Declaration|Function/.test(type) && type !== "BlockStatement")
      begun.set(loc.start.line, [...(begun.get(loc.start.line) ?? []), type]);
  });
  const isPlain = ([first, ...more]) =>
    /^(?:Expression|Return|Throw)Statement|^VariableDeclaration/.test(first)
      ? more.length === 0
      : first === "IfStatement" && !/For|While|Function/.test(more);
  return [...begun].flatMap(([line, types]) => (isPlain(types) ? [line] : []));
}

/** By a breakpoint on each of those lines. */
function javascript(code) {
  const [session, steps, url] = [new Session(), [], `program-${Math.random()}.js`];
  const names = [...new Set(code.match(/[a-z]\w*/gi))].filter((name) =>
    new RegExp(`(?:const|let|var|[(,[]) ?${name}\\b`).test(code),
  );
  session.connect();
  session.post("Debugger.enable");
  for (const line of plainLines(code))
    session.post("Debugger.setBreakpointByUrl", { url, lineNumber: line - 1 });
  session.on("Debugger.paused", ({ params: { callFrames } }) => {
    const [{ callFrameId, location }] = callFrames;
    const variables = {};
    for (const name of names)
      session.post(
        "Debugger.evaluateOnCallFrame",
        {
          callFrameId,
          expression: `JSON.stringify(${name}, (_, one) => one instanceof Set ? [...one] : one)`,
          silent: true,
        },
        (_, reply) => {
          if (reply?.result.type === "string" && !/console|null/.test(name))
            variables[name] = reply.result.value;
        },
      );
    steps.push({ line: location.lineNumber + 1, variables });
  });
  runInNewContext(code, { console: { log() {} } }, url);
  session.disconnect();
  return steps;
}

export const realLines = { python, javascript };

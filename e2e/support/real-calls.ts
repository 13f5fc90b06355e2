// What CPython and Node themselves say of a program. Nothing here imports the code under test.
import { format, inspect } from "node:util";
import { runInThisContext } from "node:vm";
import { loadPyodide } from "pyodide";

const PROFILED = `
import contextlib, io, json, sys
sys.setrecursionlimit(2000)
def profiled(code, names):
    steps, output = [], io.StringIO()
    def note(frame, event, value):
        if frame.f_code.co_filename != "program" or frame.f_code.co_name not in names.split(): return
        if event == "return": steps.append({"value": repr(value)})
        if event != "call": return
        params = frame.f_code.co_varnames[:frame.f_code.co_argcount]
        steps.append({
            "name": frame.f_code.co_name,
            "args": [repr(frame.f_locals[name]) for name in params if name != "self"],
            "holder": id(frame.f_locals.get("self")),
        })
    program = compile(code, "program", "exec")
    with contextlib.redirect_stdout(output):
        sys.setprofile(note)
        exec(program, {"__name__": "__main__"})
        sys.setprofile(None)
    return json.dumps({"steps": steps, "output": output.getvalue()})
profiled`;

let interpreter = null;

export function plainPython() {
  interpreter ??= loadPyodide();
  return interpreter;
}

/** Through the profiler of an interpreter that has none of our code in it. It sees an exception as a return of None. */
async function python(code, names) {
  return JSON.parse((await plainPython()).runPython(PROFILED)(code, names));
}

/** With a spy put round each function before the last line. */
function javascript(code, names) {
  const [steps, holders] = [[], []];
  let output = "";
  const written = (value) => inspect(value, { depth: 9 }).replace(/([[{]) | ([\]}])/g, "$1$2");
  const spy = (name, real) =>
    function (...args) {
      holders.push(this);
      steps.push({ name: name.split(".").pop(), args: args.map(written), holder: holders.indexOf(this) });
      const end = { value: "undefined" };
      try {
        const value = real.apply(this, args);
        end.value = written(value);
        return value;
      } finally {
        steps.push(end);
      }
    };
  const lines = code.replaceAll("const ", "let ").split("\n");
  lines.splice(-1, 0, ...names.split(" ").map((name) => `;${name} = spy("${name}", ${name});`));
  runInThisContext(`(spy, console) => {${lines.join("\n")}}`)(spy, {
    log(...values) {
      output += `${format(...values)}\n`;
    },
  });
  return { steps, output };
}

/** The calls and returns of the named functions, in order, and what the program printed. */
export const realCalls = { python, javascript };

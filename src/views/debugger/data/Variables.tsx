import "./data.css";
import type { JSX } from "preact";
import { GLOBALS, RETURNED, UNSET, unshownKind } from "../../../trace/heap.ts";
import { within } from "../../../trace/names.ts";
import type { Call } from "../../../trace/trace.ts";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { shapeOf } from "./diagrams.ts";
import type { Scene, Variable } from "./scene.ts";
import { dataText } from "./text.ts";

const [LONGEST_VALUE, LONGEST_WAITING, MOST_VARIABLES] = [30, 24, 40];

interface Props {
  readonly scene: Scene;
  readonly goTo: (position: bigint) => void;
}

const variablesOf = (scene: Scene, scope: number | undefined): Variable[] =>
  scene
    .variablesIn(scope)
    .filter(({ name }) => name !== RETURNED)
    .slice(0, MOST_VARIABLES);

/** A primitive argument that is still as it was given is seen in the call's own name. */
const isAsGiven = ({ params = [], args }: Call, { name, value }: Variable): boolean =>
  typeof value === "string" &&
  args[params.indexOf(name)]?.replace(/^'|'$/g, '"') === value.replace(/^'|'$/g, '"');

/** A name that stands for two variables belongs to the nearer one. */
function marksOf(scene: Scene, { name, value, scope }: Variable): Record<string, string | undefined> {
  const nearest = scene.inReachOf(scene.running).find((one) => one.name === name);
  return nearest?.scope === scope
    ? { "data-variable": name, "data-value": scene.textOf(value), "data-shape": shapeOf(scene, value) }
    : {};
}

function Buttons({
  scene,
  goTo,
  variables,
}: Props & { readonly variables: readonly Variable[] }): JSX.Element {
  const text = useText(dataText);
  function written({ name, value }: Variable): string {
    const kind = unshownKind(value);
    const remark = value === UNSET ? text.unset : kind && text.unshown(kind);
    return remark ? `${name}: ${remark}` : `${name}=${scene.briefly(value, LONGEST_VALUE)}`;
  }
  return (
    <div class="variables">
      {variables.map((variable) => (
        <button
          key={variable.name}
          type="button"
          class={classes("variable", scene.hasChanged(variable) && "changed")}
          title={text.lastWrite}
          onClick={() => goTo(BigInt(scene.lastWriterOf(variable)))}
          {...marksOf(scene, variable)}
        >
          <span>{written(variable)}</span>
        </button>
      ))}
    </div>
  );
}

/** The running call's name and variables. */
export function RunningVariables({ call, ...props }: Props & { readonly call: Call }): JSX.Element {
  const text = useText(dataText);
  const { scene } = props;
  const [own, enclosing] = [variablesOf(scene, call.scope), variablesOf(scene, call.enclosing)];
  const others = own.filter((variable) => !isAsGiven(call, variable));
  return (
    <>
      <code>
        {call.name}(
        {call.args.map((arg, at) => {
          const param = call.params?.[at];
          const variable = own.find(({ name }) => name === param);
          const isDrawn = typeof variable?.value === "number";
          return (
            <span key={at} {...(variable && isAsGiven(call, variable) && marksOf(scene, variable))}>
              {`${at > 0 ? ", " : ""}${isDrawn ? param : `${param ? `${param}=` : ""}${within(arg, LONGEST_VALUE)}`}`}
            </span>
          );
        })}
        )
      </code>
      {others.length > 0 && <Buttons {...props} variables={others} />}
      {enclosing.length > 0 && <i>{text.enclosing}</i>}
      {enclosing.length > 0 && <Buttons {...props} variables={enclosing} />}
    </>
  );
}

/** A waiting call's name and variables, as they are now. A list or an object stands in its name by its parameter alone. */
export function WaitingVariables({
  scene,
  call,
}: {
  readonly scene: Scene;
  readonly call: Call;
}): JSX.Element {
  const own = variablesOf(scene, call.scope);
  const isHandedOn = ({ name, value }: Variable): boolean =>
    typeof value === "number" &&
    Boolean(call.params?.includes(name)) &&
    scene.lookUp(scene.running, name) === value;
  const others = own.filter((variable) => !isAsGiven(call, variable) && !isHandedOn(variable));
  const args = call.args.map((arg, at) => {
    const param = call.params?.[at];
    const isDrawn = own.some(({ name, value }) => name === param && typeof value === "number");
    return isDrawn ? param : `${param ? `${param}=` : ""}${within(arg, LONGEST_VALUE)}`;
  });
  return (
    <>
      <code>{`${call.name}(${args.join(", ")})`}</code>
      {others.length > 0 && (
        <samp>
          {others.map(({ name, value }) => `${name}=${scene.briefly(value, LONGEST_WAITING)}`).join("  ")}
        </samp>
      )}
    </>
  );
}

export function Globals(props: Props): JSX.Element | null {
  const text = useText(dataText);
  const variables = variablesOf(props.scene, GLOBALS);
  if (variables.length === 0) return null;
  return (
    <fieldset class="globals" aria-label={text.globals}>
      <i>{text.globals}</i>
      <Buttons {...props} variables={variables} />
    </fieldset>
  );
}

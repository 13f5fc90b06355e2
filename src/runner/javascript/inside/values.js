// Writes a program's values as text, the way Node does. Its own getters and toString are never called.
() => {
  const { keys, getOwnPropertyDescriptor, getPrototypeOf } = Object;
  const [{ isArray }, { isSafeInteger }, { every, join }] = [Array, Number, Array.prototype];
  const [MOST_ITEMS, MOST_CHARACTERS] = [100, 1000];
  const { stringify } = JSON;
  const BARE = /^[\w ]{0,100}$/;
  /** @type {Map<unknown, number>} */
  const numbers = new Map();
  /** Objects are numbered, so that two with equal fields are not taken for one. @param {unknown} value */
  const numberOf = (value) => numbers.get(value) ?? numbers.set(value, numbers.size + 1).size;
  let [tracing, left] = [false, 0];

  /** @param {string} text */
  const quoted = (text) =>
    text.includes("'") ? JSON.stringify(text) : `'${JSON.stringify(text).slice(1, -1).replace(/\\"/g, '"')}'`;
  /** @param {string} text */
  const capped = (text) =>
    tracing && text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…${text.length}` : text;

  /** @type {(value: any, depth: number) => string} */
  function part(value, depth) {
    if (typeof value === "string") return quoted(capped(value));
    if (Object.is(value, -0)) return "-0";
    if (typeof value === "bigint") return `${value}n`;
    if (typeof value === "function")
      return tracing
        ? `${value.name || "function"}#${numberOf(value)}`
        : `[Function${value.name ? `: ${value.name}` : " (anonymous)"}]`;
    if (typeof value !== "object" || value === null || value instanceof Error || value instanceof RegExp)
      return String(value);
    return value instanceof Date ? value.toJSON() : composite(value, depth);
  }

  /** @type {(value: any, depth: number) => string} */
  function composite(value, depth) {
    const kind = getPrototypeOf(value)?.constructor?.name ?? "Object";
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    const isKeyed = !isList && !(value instanceof Map || value instanceof Set);
    const isInstance = isKeyed && kind !== "Object";
    if (!tracing && depth > 2) return `[${kind}]`;
    if (tracing && isInstance && keys(value).length === 0) return `${kind}#${numberOf(value)}`;
    if (tracing && depth > (isInstance ? 0 : isKeyed ? 1 : 3)) return `${kind}#${numberOf(value)}`;

    const all = isKeyed
      ? keys(value)
      : Array.isArray(value)
        ? value
        : Array.from(/** @type {Set<any>} */ (value));
    const room = left < all.length ? Math.max(0, left) : all.length;
    left -= all.length;
    let text = "";
    for (let at = 0; at < room; at++) {
      const item = all[at];
      if (at > 0) text += ", ";
      if (isKeyed)
        text += `${/^[a-z_$][\w$]*$/i.test(item) ? item : quoted(item)}: ${part(getOwnPropertyDescriptor(value, item)?.value, depth + 1)}`;
      else if (value instanceof Map) text += `${part(item[0], depth + 1)} => ${part(item[1], depth + 1)}`;
      else text += typeof item === "number" ? item : part(item, depth + 1);
    }
    if (room < all.length) text += `${text && ", "}…${all.length - room} more`;
    if (text && !tracing) text = ` ${text} `;
    const name = isInstance
      ? kind + (tracing ? `#${numberOf(value)}` : "")
      : isKeyed || kind === "Array"
        ? ""
        : `${kind}(${all.length})`;
    return `${name && `${name} `}${isList ? `[${text}]` : `{${text}}`}`;
  }

  /** @type {(value: unknown, forTrace: boolean) => string} */
  function written(value, forTrace) {
    tracing = forTrace;
    left = forTrace ? MOST_ITEMS : Infinity;
    return capped(part(value, 0));
  }

  /** A short way with the commonest values, since a run may write half a million. @param {unknown} value */
  function quickly(value) {
    if (typeof value === "number") return `${value}`;
    if (typeof value === "string") return BARE.test(value) ? `'${value}'` : undefined;
    if (!isArray(value) || value.length > MOST_ITEMS || !every.call(value, isSafeInteger)) return undefined;
    return `[${join.call(value, ", ")}]`;
  }

  /** @type {import("./parts.js").Values} */
  const values = {
    numberOf,
    show: (value) => (typeof value === "string" ? value : written(value, false)),
    write: (value) => quickly(value) ?? written(value, true),
    escaped: (value) =>
      value === undefined ? "undefined" : (quickly(value) ?? stringify(written(value, true)).slice(1, -1)),
  };
  return { values };
};

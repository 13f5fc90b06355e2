// Checks of the few kinds of data that Play reads at once. All others use valibot (`schema.ts`), which the first load has no room for.

/** Gives the data back with its type, or throws. */
export type Check<T> = (data: unknown) => T;

export const such =
  <T>(fits: (data: T) => boolean): Check<T> =>
  (data) => {
    if (fits(data as T)) return data as T;
    throw new TypeError();
  };

export const text = such<string>((data) => typeof data === "string");
export const flag = such<boolean>((data) => typeof data === "boolean");
export const count = such<number>((data) => Number.isSafeInteger(data) && data >= 0);
export const oneOf = <T>(choices: readonly T[]): Check<T> => such((data) => choices.includes(data));

export const optional =
  <T, Absent extends T | undefined = undefined>(check: Check<T>, absent?: Absent): Check<T | Absent> =>
  (data) =>
    data === undefined ? (absent as Absent) : check(data);

export const listOf =
  <T>(check: Check<T>): Check<T[]> =>
  (data) =>
    such<unknown[]>(Array.isArray)(data).map(check);

/** An object with these fields. Any others are left out. */
export const fields =
  <T extends object>(checks: { readonly [Name in keyof T]-?: Check<T[Name]> }): Check<T> =>
  (data) => {
    const given = such<Record<string, unknown>>((one) => Object(one) === one)(data);
    const entries = Object.entries<Check<unknown>>(checks).map(([name, check]) => [name, check(given[name])]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };

/** The data with its type, or undefined where it fails the check. */
export function checked<T>(check: Check<T>, data: unknown): T | undefined {
  try {
    return check(data);
  } catch {
    return undefined;
  }
}

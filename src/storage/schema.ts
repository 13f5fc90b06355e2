import * as v from "valibot";
import { checkedSlot, type Slot } from "./slot.ts";

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A slot whose value is stored as it is. */
export const plainSlot = <T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  empty: T,
  merge: Slot<T>["merge"],
): Slot<T> => ({ ...checkedSlot(name, (data) => v.parse(schema, data), empty), merge });

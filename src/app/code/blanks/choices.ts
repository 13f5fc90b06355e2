const ROLES = ["from", "spare", "to"] as const;
export type Role = (typeof ROLES)[number];

/** Each blank of the fill-in function, with its choices. */
export const BLANKS = {
  stopAt: ["1", "0", "never"],
  base: ["move", "nothing"],
  firstFrom: ROLES,
  firstTo: ROLES,
  moveFrom: ROLES,
  moveTo: ROLES,
  secondFrom: ROLES,
  secondTo: ROLES,
} as const;

export type Blank = keyof typeof BLANKS;
export type Blanks = { readonly [Name in Blank]?: (typeof BLANKS)[Name][number] };

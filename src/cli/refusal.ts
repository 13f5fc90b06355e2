/** A request that the command cannot carry out. It prints as one message, with exit status 2. */
export class Refusal extends Error {}

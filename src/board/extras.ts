// What a board draws only now and then.
export { Arrow } from "./Arrow.tsx";
export { Blur } from "./Blur.tsx";
export { Ways } from "./Ways.tsx";

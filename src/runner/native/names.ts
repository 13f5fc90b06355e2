/** The two files of the compiler's package that we use. */
export const [COMPILER, RESOURCES] = ["llvm.core.wasm", "llvm-resources.tar"] as const;
export const SOURCE = "program";
/** Under this name, `void main` compiles too, and `main` is called like any other function. */
export const MAIN = "__hanoi_main";
/** Put after a name of the program's that a header which it did not ask for also has. */
export const OWN = "__own";
/** A function of ours that makes an object of the class after it, for a test of one of its methods. */
export const MAKER = "__hanoi_new_";

/** A text with the names that the program gave. */
export const ownName = (text: string): string => text.split(MAIN).join("main").split(OWN).join("");

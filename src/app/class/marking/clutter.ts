import type { LeftOut } from "../../marking-pile.ts";

type Clutter = Pick<LeftOut, "kind" | "folder">;

/** A file that shows its folder to be a Python environment: venv's, virtualenv's or conda's. */
const ENVIRONMENT_SIGN = /(^|\/)(?:pyvenv\.cfg|conda-meta\/history|(?:bin|Scripts)\/activate_this\.py)$/i;
/** What tools put in an environment. Anything else in there is the pupil's. */
const ENVIRONMENT_PART =
  /^(?:(?:bin|scripts|lib|lib64|libs|include|share|etc|man|ssl|tcl|dlls|library|tools|conda-meta|compiler_compat|[^/]*-conda[^/]*)\/|(?:pyvenv\.cfg|lib64|cachedir\.tag|\.gitignore|\.lock|\.python|\.nonadmin|license_python\.txt|[^/]*\.(?:dll|pdb)|pythonw?\.exe)$)/i;
/** PyCharm shows these folders, and beginners save in them. */
const SAVED_IN_ENVIRONMENT =
  /^(?:bin|scripts|include)\/(?!activate_this\.py|pywin32_|rst(?:2|pep)|[^/]*-script\.py)[^/]+\.py$/i;

const HOMEWORK = /\.(?:pyw?|[mc]?js|txt|c|cpp|java|zip)$/i;

/** Each matches from the start of a path to the end of a tool's folder. */
const FOLDERS: readonly (readonly [Clutter["kind"], RegExp, mayHoldHomework?: boolean])[] = [
  ["system", /(?:^|\/)(?:__MACOSX|\.Trashes|\.Spotlight-V100|\.fseventsd|\$RECYCLE\.BIN)(?=\/)/i],
  ["history", /(?:^|\/)\.(?:git|svn|hg)(?=\/)/],
  // A package is a folder, so a file directly in `node_modules` is not part of one.
  ["packages", /(?:^|\/)(?:node_modules(?=\/(?:\.|[^/]*\/))|site-packages(?=\/))/],
  ["cache", /(?:^|\/)\.(?:mypy|pytest|ruff)_cache(?=\/)/],
  ["cache", /(?:^|\/)__pycache__(?=\/)/, true],
  ["editor", /(?:^|\/)\.(?:ipynb_checkpoints|history)(?=\/)/],
  ["editor", /(?:^|\/)\.(?:idea|vscode|vs|settings|spyproject)(?=\/)/, true],
];

const NAMES: readonly (readonly [Clutter["kind"], RegExp])[] = [
  ["system", /^(?:\._.*|\.DS_Store|\.localized|\.directory|(?:eh)?thumbs\.db|desktop\.ini)$/i],
  ["history", /^\.git(?:ignore|attributes|keep|modules)?$/],
  ["editor", /^(?:~\$.*|\.~lock\..*|\..*\.sw[op]|\.(?:editorconfig|python-version|project|pydevproject))$/],
];

/** Such a file is left out whatever else is beside it. */
export const isInToolFolder = (path: string): boolean =>
  FOLDERS.some(([, pattern, mayHoldHomework]) => !mayHoldHomework && pattern.test(path));

function environmentOf(path: string, environments: ReadonlySet<string>): string | undefined {
  let start = 0;
  do {
    const [folder, rest] = [path.slice(0, start), path.slice(start)];
    if (environments.has(folder) && ENVIRONMENT_PART.test(rest) && !SAVED_IN_ENVIRONMENT.test(rest))
      return folder;
    start = path.indexOf("/", start) + 1;
  } while (start > 0);
  return undefined;
}

/** Tells which of the paths in one folder or zip are nobody's homework. In doubt, a file is homework. */
export function clutterAmong(paths: readonly string[]): (path: string) => Clutter | undefined {
  const environments = new Set(
    paths.filter((path) => ENVIRONMENT_SIGN.test(path)).map((path) => path.replace(ENVIRONMENT_SIGN, "$1")),
  );
  return (path) => {
    const environment = environmentOf(path, environments);
    if (environment !== undefined) return { kind: "environment", folder: environment };
    for (const [kind, pattern, mayHoldHomework] of FOLDERS) {
      const found = pattern.exec(path);
      if (found && !(mayHoldHomework && HOMEWORK.test(path)))
        return { kind, folder: path.slice(0, found.index + found[0].length + 1) };
    }
    const name = path.slice(path.lastIndexOf("/") + 1);
    const kind = NAMES.find(([, pattern]) => pattern.test(name))?.[0];
    return kind && { kind, folder: "" };
  };
}

// A layer may import only those before it. docs/architecture.md gives each one's job.
const logic = [
  "puzzle",
  "judge",
  "notation",
  "trace",
  "turtle",
  "runner",
  "game",
  "path",
  "storage",
  "i18n",
  "marking",
  "tasks",
];
const layers = [...logic, "ui", "board", "views", "app", "library", "cli", "element"];
const screens = "play|watch|learn|code|class";
const tests = "\\.test\\.ts$";
const detector = "node_modules/jschardet/";

const folders = (...names) => `^src/(${names.join("|")})/`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        rule(
          `${layer}-imports-earlier-layers`,
          { path: folders(layer) },
          { path: folders(...layers.slice(index + 1)) },
        ),
      ),
    rule("every-folder-is-a-layer", { path: "^src/[^/]+/", pathNot: folders(...layers) }, {}),
    rule(
      "screens-stand-alone",
      { path: `^src/app/(${screens})/` },
      { path: `^src/app/(${screens})/`, pathNot: "^src/app/$1/" },
    ),
    rule(
      "only-the-shell-loads-screens",
      { path: "^src/", pathNot: `^src/app/(shell|${screens})/` },
      { path: `^src/app/(${screens})/` },
    ),
    rule(
      "only-the-app-imports-the-app",
      { path: folders("library", "cli", "element") },
      { path: folders("app") },
    ),
    rule(
      "library-depends-only-on-the-detector",
      { path: [folders("puzzle", "judge", "notation", "library"), "^src/index\\.ts"], pathNot: tests },
      { pathNot: [folders("puzzle", "judge", "notation", "library"), detector] },
    ),
    // It is larger than the rest of the app's first load and the library together.
    rule(
      "only-check-imports-the-detector-outright",
      { path: "^src/", pathNot: ["^src/library/check\\.ts", tests] },
      { path: detector, dependencyTypesNot: ["type-only", "dynamic-import"] },
    ),
    rule(
      "runner-stands-alone",
      { path: folders("runner"), pathNot: tests },
      { path: "^src/", pathNot: folders("runner", "trace", "turtle") },
    ),
    rule(
      "logic-has-no-view",
      { path: folders(...logic), pathNot: [tests, folders("runner")] },
      { path: "node_modules/", pathNot: ["node_modules/valibot/", detector] },
    ),
    rule(
      "only-the-command-uses-node",
      { path: "^src/", pathNot: [folders("cli"), tests] },
      { dependencyTypes: ["core"] },
    ),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};

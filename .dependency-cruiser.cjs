// A layer may import only those before it.
const layers = [
  "core",
  "movelist",
  "library",
  "game",
  "messages",
  "ui",
  "board",
  "sandbox",
  "app",
  "element",
  "cli",
];
const screens = "play|watch|learn|code|class";
const tests = "\\.test\\.ts$";

module.exports = {
  forbidden: [
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-imports-earlier-layers`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: `^src/(${layers.slice(index + 1).join("|")})/` },
    })),
    {
      name: "screens-stand-alone",
      severity: "error",
      from: { path: `^src/app/(${screens})/` },
      to: { path: `^src/app/(${screens})/`, pathNot: "^src/app/$1/" },
    },
    {
      name: "only-the-shell-loads-screens",
      severity: "error",
      from: { path: "^src/", pathNot: `^src/app/(shell|${screens})/` },
      to: { path: `^src/app/(${screens})/` },
    },
    {
      name: "library-has-no-dependencies",
      severity: "error",
      from: { path: "^src/(core/|movelist/|library/|index\\.ts)", pathNot: tests },
      to: { pathNot: "^src/(core|movelist|library)/" },
    },
    {
      name: "game-has-no-view",
      severity: "error",
      from: { path: "^src/game/", pathNot: tests },
      to: { path: "node_modules/", pathNot: "node_modules/valibot/" },
    },
    {
      name: "only-the-command-uses-node",
      severity: "error",
      from: { path: "^src/", pathNot: ["^src/cli/", tests] },
      to: { dependencyTypes: ["core"] },
    },
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "node", "default"] },
  },
};

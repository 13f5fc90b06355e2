// Two devices are used at random, and one's file is imported into the other.
import fc from "fast-check";
import { expect, test } from "vitest";
import { bring, fileOf, fileOfAll, savesOf, undo } from "../../../../e2e/support/progress.ts";
import { browser } from "../../../../e2e/support/storage.ts";
import { act, redo, undo as takeBack, withHint } from "../../../game/game.ts";
import { bestOf } from "../../../game/records.ts";
import { usualPuzzle } from "../../../puzzle/puzzle.ts";
import { rulesNamed } from "../../../puzzle/rule-sets.ts";
import { FIRST, learnersSlot, storeOf } from "../../../storage/learners.ts";
import { freePictures, newId, putLearner } from "../../../storage/roster.ts";
import { openVersion, versionsIn } from "../../../storage/versions.ts";
import { racesSlot, withResults } from "../../class/race/saves.ts";
import { draftSlot, exerciseSlot } from "../../code/saves.ts";
import { lessonSlot } from "../../migrations/levels-to-stops.ts";
import { gameSlot, recentSlot, recordSlot } from "../../play/saves.ts";
import { withRecent } from "../../play/stored.ts";
import { settingsSlot } from "../../settings.ts";
import { pathSlot } from "../../stops/saves.ts";
import { tilesSlot } from "../../tiles/saves.ts";

const PUZZLES = [
  usualPuzzle(1),
  usualPuzzle(2),
  { from: "BA", to: "CC" },
  usualPuzzle(2, rulesNamed("cyclic")),
];
const GAMES = PUZZLES.map(gameSlot);
const TEXTS = [draftSlot("python"), draftSlot("javascript", "gcd"), draftSlot("output")];
const TILES = [tilesSlot("three-tiles"), tilesSlot("blanks")];

const oneOf = (values) => fc.constantFrom(...values);
const hop = oneOf(["AB", "AC", "BA", "BC", "CA", "CB"].map(([from, to]) => ({ from, to })));
const tile = fc.option(hop.map((pegs) => ({ cargo: 1, ...pegs })));
const gameAction = fc.oneof(
  { weight: 5, arbitrary: fc.record({ type: fc.constant("hop"), hop, bySolve: fc.boolean() }) },
  oneOf(["undo", "redo", "restart", "hint"]).map((type) => ({ type })),
);
const change = (slots, values, how = (_, value) => value) =>
  fc.tuple(oneOf(slots), values).map(
    ([slot, value]) =>
      (store) =>
        store.update(slot, (old) => how(old, value)),
  );

const deed = fc.oneof(
  {
    weight: 5,
    arbitrary: fc
      .tuple(oneOf(PUZZLES), fc.array(gameAction, { size: "medium", maxLength: 20 }))
      .map(([puzzle, actions]) => (store) => {
        store.update(recentSlot, (recent) => withRecent(recent, puzzle));
        for (const action of actions)
          store.update(gameSlot(puzzle), (game) =>
            action.type === "hint" ? withHint(game) : (act(game, action).value ?? game),
          );
      }),
  },
  { weight: 2, arbitrary: change(TEXTS, oneOf(["", "a", "b", "汉\n\ud83d"])) },
  fc.tuple(oneOf(TEXTS), oneOf(["b", "c"])).map(
    ([slot, text]) =>
      (store) =>
        openVersion(store, slot, text),
  ),
  change(TILES, fc.record({ tiles: fc.array(tile, { maxLength: 2 }) })),
  change([pathSlot], fc.tuple(oneOf(["one-disk", "seven"]), oneOf([1, 2, 3])), (old, [id, stars]) => ({
    ...old,
    stars: { ...old.stars, [id]: stars },
  })),
  change([lessonSlot("legend")], fc.record({ beat: fc.nat(5), round: fc.nat(1), done: fc.boolean() })),
  change([recordSlot(2)], fc.record({ moves: fc.nat(9), time: fc.nat(9) }), bestOf),
  change([exerciseSlot("gcd")], fc.record({ tried: fc.constant(true), passed: fc.boolean() })),
  change([settingsSlot], oneOf([{ theme: "dark" }, { sound: true }, { lang: "zh" }]), (old, one) => ({
    ...old,
    ...one,
  })),
  change([racesSlot], fc.record({ started: fc.nat(1), name: oneOf(["A", "B"]) }), (old, race) =>
    withResults(old, [{ ...race, lane: 0, disks: 2, time: 5, moves: 3, illegal: 0 }]),
  ),
);
const deeds = fc.array(deed, { maxLength: 12, size: "max" });
const history = fc.record({
  learners: fc.array(fc.record({ picture: fc.nat(2), name: oneOf(["", "Mei"]), deeds }), {
    minLength: 1,
    maxLength: 3,
  }),
  isSetUp: fc.boolean(),
});

function used({ learners, isSetUp }) {
  const { tab, items, troubles } = browser();
  const device = tab();
  for (const [index, { picture, name, deeds }] of learners.entries()) {
    const id = index === 0 ? FIRST : newId();
    const free = freePictures(index === 0 ? [] : device.read(learnersSlot));
    if (index > 0 || isSetUp) putLearner(device, { id, picture: free[picture], name });
    for (const one of deeds) one(storeOf(device, id));
  }
  return { device, tab, items, troubles };
}

/** Every game that Undo and Redo lead through. */
function gamesFrom(open) {
  const found = [];
  for (const step of [takeBack, redo]) {
    let game = open;
    for (let presses = 0; presses < 200; presses++, game = step(game))
      if (game.moves.length > 0) found.push(`${game.moves.map(({ from, to }) => from + to)} ${game.help}`);
  }
  return found;
}

/** All that a learner can come to, as sentences. What is only at least so good stands for each lesser value too. */
function reachable(store) {
  const upTo = (name, most) => Array.from({ length: most }, (_, value) => `${name} reaches ${value + 1}`);
  const opened = (slots, say) =>
    slots.flatMap((slot) =>
      versionsIn(store, slot)
        .flatMap(say)
        .map((said) => `${slot.name} ${said}`),
    );
  const [lesson, { moves = 10, time = 10 } = {}] = [
    store.read(lessonSlot("legend")),
    store.read(recordSlot(2)),
  ];
  return new Set([
    ...opened(GAMES, gamesFrom),
    ...opened(TEXTS, (text) => text || []),
    ...opened(TILES, (program) =>
      program?.tiles.some(Boolean) ? program.tiles.map((one) => one && one.from + one.to).join() : [],
    ),
    ...Object.entries(store.read(pathSlot).stars).flatMap(([id, stars]) => upTo(id, stars)),
    ...[
      upTo("lesson", lesson.beat),
      upTo("finished", +lesson.done),
      upTo("moves", 10 - moves),
      upTo("time", 10 - time),
    ].flat(),
    ...upTo("gcd", +store.read(exerciseSlot("gcd")).passed),
    ...store.read(racesSlot).map(({ started, name }) => `race ${started} ${name}`),
  ]);
}

const learnersOn = (device) =>
  device.read(learnersSlot).map((one) => ({ ...one, has: reachable(storeOf(device, one.id)) }));
const workOn = (device) =>
  device.read(learnersSlot).map(({ id, name, picture }) => [name, picture, savesOf(device, id)]);

// A history takes long to try. `npm run test:long` tries ten times as many.
const RUNS = { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 4) };

test("after an import each learner has all that either side had and no more, a second changes nothing, and Undo goes back", () => {
  fc.assert(
    fc.property(history, history, oneOf(["everyone", "one", "into ours"]), (ours, theirs, kind) => {
      const [here, there] = [used(ours), used(theirs)];
      const file =
        kind === "everyone" && theirs.learners.length > 1 ? fileOfAll(there.device) : fileOf(there.device);
      const isNobodys = !/"learners?"/.test(file);
      const places = kind === "into ours" || isNobodys ? [{ id: FIRST }] : undefined;
      const [before, sent, work] = [learnersOn(here.device), learnersOn(there.device), workOn(here.device)];

      const { value: receipt } = bring(here.device, file, places);
      // As a new tab finds it, so that nothing is only in memory.
      for (const now of learnersOn(here.tab())) {
        const part = receipt.parts.findIndex(({ to }) => to.id === now.id);
        const own = receipt.parts[part]?.isNew ? undefined : before.find(({ id }) => id === now.id);
        expect(now.has).toEqual(new Set([...(own?.has ?? []), ...(sent[part]?.has ?? [])]));
        if (own) expect([now.name, now.picture]).toEqual([own.name, own.picture]);
        if (own && sent[part] && !places)
          expect([own.name, own.picture]).toEqual(["Mei", sent[part].picture]);
      }
      const pictures = here.device.read(learnersSlot).map(({ picture }) => picture);
      expect([receipt.skipped, new Set(pictures).size]).toEqual([0, pictures.length]);

      const stored = new Map(here.items);
      expect(bring(here.device, file, isNobodys ? places : undefined).value.changes).toEqual([]);
      expect(here.items).toEqual(stored);

      const copy = browser().tab();
      expect(bring(copy, fileOfAll(here.device)).value).toMatchObject({ unknown: 0, skipped: 0 });
      const [copied, whole] = [copy, here.device].map((one) =>
        learnersOn(one).map(({ name, picture, has }) => [name, picture, has]),
      );
      expect(copied).toEqual(whole);

      expect([undo(here.device, receipt), workOn(here.tab()), here.troubles]).toEqual([true, work, []]);
    }),
    RUNS,
  );
});

test("opening the versions in any order loses none of them", () => {
  fc.assert(
    fc.property(
      history,
      history,
      fc.array(fc.tuple(oneOf([...GAMES, ...TEXTS, ...TILES]), fc.nat())),
      (ours, theirs, opened) => {
        const { device } = used(ours);
        bring(device, fileOf(used(theirs).device), [{ id: FIRST }]);
        const all = reachable(device);
        for (const [slot, place] of opened) {
          const versions = versionsIn(device, slot);
          openVersion(device, slot, versions[place % versions.length]);
        }
        expect(reachable(device)).toEqual(all);
      },
    ),
    RUNS,
  );
});

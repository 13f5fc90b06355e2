import "./stops.css";
import type { ComponentType, JSX } from "preact";
import { beatOf } from "../../path/go.ts";
import type { Beat } from "../../path/stops.ts";
import { BoardBeatView } from "./BoardBeatView.tsx";
import { CardBeatView } from "./CardBeatView.tsx";
import { DollBeatView } from "./DollBeatView.tsx";
import { HostContext, type StopHost } from "./host.ts";
import { QuestionBeatView } from "./questions/QuestionBeatView.tsx";
import { BlockBeatView, GrowthBeatView } from "./SteppedBeatViews.tsx";
import { TellBeatView } from "./TellBeatView.tsx";
import { TileBeatView } from "./TileBeatView.tsx";

const VIEWS: {
  readonly [Kind in Beat["kind"]]: ComponentType<{ readonly beat: Beat & { readonly kind: Kind } }>;
} = {
  board: BoardBeatView,
  question: QuestionBeatView,
  tiles: TileBeatView,
  block: BlockBeatView,
  dolls: DollBeatView,
  card: CardBeatView,
  growth: GrowthBeatView,
  tell: TellBeatView,
};

/** The present beat of a go. */
export function StopView(host: StopHost): JSX.Element {
  const beat = beatOf(host.stop, host.go);
  const View = VIEWS[beat.kind] as ComponentType<{ readonly beat: Beat }>;
  return (
    <HostContext.Provider value={host}>
      <View key={`${host.go.seed} ${host.go.beat}`} beat={beat} />
    </HostContext.Provider>
  );
}

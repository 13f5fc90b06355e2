import { CirclePlay, CodeXml, Hand, type IconNode, Lightbulb, Users } from "lucide";
import type { ComponentType } from "preact";
import { onDemand } from "../../ui/onDemand.tsx";
import type { Link } from "../links/link.ts";
import { PlayScreen } from "../play/PlayScreen.tsx";
import type { shellText } from "./text.ts";

interface Screen {
  readonly route: keyof typeof shellText.en.screens;
  readonly icon: IconNode;
  readonly View: ComponentType<{ readonly link: Link }>;
}

/** Play comes with the first load; every other screen is fetched when it is opened. */
export const SCREENS: readonly Screen[] = [
  { route: "play", icon: Hand, View: PlayScreen },
  {
    route: "watch",
    icon: CirclePlay,
    View: onDemand(async () => (await import("../watch/WatchScreen.tsx")).WatchScreen),
  },
  {
    route: "learn",
    icon: Lightbulb,
    View: onDemand(async () => (await import("../learn/LearnScreen.tsx")).LearnScreen),
  },
  {
    route: "code",
    icon: CodeXml,
    View: onDemand(async () => (await import("../code/CodeScreen.tsx")).CodeScreen),
  },
  {
    route: "class",
    icon: Users,
    View: onDemand(async () => (await import("../class/ClassScreen.tsx")).ClassScreen),
  },
];

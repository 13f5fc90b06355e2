import type { Lang } from "../../../i18n/lang.ts";
import type { Picture } from "../../../tasks/picture.ts";
import { boardView } from "./board.tsx";
import { drawingView } from "./drawing.tsx";
import type { PictureView } from "./view.ts";

type Views = {
  readonly [Kind in Picture["kind"]]: (picture: Picture & { kind: Kind }, lang: Lang) => PictureView;
};

const VIEWS: Views = { board: boardView, drawing: drawingView };

export const viewOf = (picture: Picture, lang: Lang): PictureView =>
  VIEWS[picture.kind](picture as never, lang);

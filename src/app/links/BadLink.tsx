import { onDemand } from "../../ui/onDemand.tsx";

export const BadLink = onDemand(async () => (await import("./BadLinkPage.tsx")).BadLinkPage);

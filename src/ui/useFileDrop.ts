import { useState } from "preact/hooks";
import { useListener } from "./useListener.ts";

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") === true;

/** Takes files dropped anywhere in the window, where a near miss would otherwise open them. True while some are held over it. */
export function useFileDrop(onDrop: (dropped: DataTransfer) => void): boolean {
  const [isOver, setOver] = useState(false);
  useListener(window, "dragover", (event: DragEvent) => {
    if (hasFiles(event)) event.preventDefault();
    setOver(hasFiles(event));
  });
  useListener(window, "dragleave", () => setOver(false));
  useListener(window, "drop", (event: DragEvent) => {
    setOver(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    onDrop(event.dataTransfer as DataTransfer);
  });
  return isOver;
}

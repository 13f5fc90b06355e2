import { ArrowRight } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Part } from "../../../storage/archive.ts";
import { type Device, likelyPlaces, type Place, placeLearners, roomFor } from "../../../storage/places.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";
import { uiText } from "../../../ui/text.ts";
import { Avatar, nameOf } from "../../learners/Avatar.tsx";
import { learnerText } from "../../learners/text.ts";
import { importText } from "./import-text.ts";

interface Props {
  readonly device: Device;
  readonly parts: readonly Part[];
  readonly onImport: (places: readonly Place[]) => void;
  readonly onClose: () => void;
}

const optionOf = (place: Place | undefined): string =>
  typeof place === "object" ? `@${place.id}` : (place ?? "");
const placeOf = (value: string): Place => (value.startsWith("@") ? { id: value.slice(1) } : (value as Place));

/** Shows whose a file is and where each learner's part will go, and lets the user send it elsewhere. */
export function ImportDialog({ device, parts, onImport, onClose }: Props): JSX.Element {
  const [text, names, { cancel }] = [useText(importText), useText(learnerText), useText(uiText)];
  const theirs = parts.map(({ learner }) => learner);
  const [places, setPlaces] = useState(() => likelyPlaces(device, theirs));
  const { recipients } = placeLearners(device, theirs, places);
  const hasRoom = places.filter((place) => place === "new").length < roomFor(device);
  const isReady = !places.includes(undefined) && places.some((place) => place !== "nowhere");

  function row({ learner }: Part, index: number): JSX.Element {
    const [place, recipient] = [places[index], recipients[index]];
    const name = learner ? nameOf(learner, names) : text.nobody;
    // Two children of one file never become one.
    const free = device.learners.filter(
      ({ id }) => !places.some((one, at) => at !== index && optionOf(one) === `@${id}`),
    );
    return (
      <li key={index}>
        <span class="row">
          {learner && <Avatar picture={learner.picture} />}
          <b>{name}</b>
        </span>
        <Icon of={ArrowRight} />
        <span class="row">
          {recipient && <Avatar picture={recipient.picture} />}
          <select
            class="field"
            aria-label={text.goesTo(name)}
            value={optionOf(place)}
            onChange={({ currentTarget }) =>
              setPlaces(places.map((one, at) => (at === index ? placeOf(currentTarget.value) : one)))
            }
          >
            {!place && <option value="">{text.choose}</option>}
            {free.map((one) => (
              <option key={one.id} value={optionOf(one)}>
                {nameOf(one, names)}
              </option>
            ))}
            {(hasRoom || place === "new") && <option value="new">{text.newLearner}</option>}
            {parts.length > 1 || !hasRoom ? <option value="nowhere">{text.nowhere}</option> : null}
          </select>
        </span>
        {!learner && <p class="small muted">{text.whose}</p>}
        {place === "nowhere" && !hasRoom && <p class="small complaint">{text.noRoom}</p>}
        {place === "new" && learner && recipient && recipient.picture !== learner.picture && (
          <p class="small complaint">{text.newPicture(name, nameOf({ ...recipient, name: "" }, names))}</p>
        )}
      </li>
    );
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <ul class="stack import-places">
        <li class="caption" aria-hidden="true">
          <span>{text.inFile}</span>
          <span />
          <span>{text.here}</span>
        </li>
        {parts.map(row)}
      </ul>
      <p class="muted small">{text.keeps}</p>
      <div class="choices">
        <Button onPress={onClose}>{cancel}</Button>
        <Button primary disabled={!isReady} onPress={() => onImport(places as Place[])}>
          {text.confirm}
        </Button>
      </div>
    </Dialog>
  );
}

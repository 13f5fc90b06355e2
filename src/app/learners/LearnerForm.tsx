import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Learner, LONGEST_NAME } from "../../storage/learners.ts";
import { freePictures, putLearner, tidyName } from "../../storage/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { ConfirmButton } from "../../ui/ConfirmButton.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { useText } from "../../ui/preferences.ts";
import { eraseLearner } from "../erase.ts";
import { learners, withStore } from "../storage.ts";
import { Avatar, nameOf } from "./Avatar.tsx";
import { learnerText } from "./text.ts";

interface Props {
  readonly learner: Learner;
  readonly isNew: boolean;
  readonly onClose: () => void;
  readonly onAdded: (id: string) => void;
}

export function LearnerForm({ learner, isNew, onClose, onAdded }: Props): JSX.Element {
  const text = useText(learnerText);
  const [picture, setPicture] = useState(learner.picture);
  const [name, setName] = useState(learner.name);
  const [refused, setRefused] = useState(false);
  const others = learners.value.filter(({ id }) => id !== learner.id);

  function submit(event: Event): void {
    event.preventDefault();
    const isSaved = withStore((_, device) =>
      putLearner(device, { id: learner.id, picture, name: tidyName(name) }),
    );
    setRefused(!isSaved);
    if (!isSaved) return;
    onClose();
    if (isNew) onAdded(learner.id);
  }

  function remove(): void {
    eraseLearner(learner.id);
    onClose();
  }

  return (
    <Dialog title={isNew ? text.add : text.edit(nameOf(learner, text))} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <fieldset class="picture-choices" aria-label={text.picture}>
          {freePictures(others).map((one) => (
            <Button
              key={one}
              label={text.pictures[one]}
              pressed={one === picture}
              onPress={() => setPicture(one)}
            >
              <Avatar picture={one} />
            </Button>
          ))}
        </fieldset>
        <input
          class="field"
          aria-label={text.name}
          placeholder={text.name}
          autocomplete="off"
          maxLength={LONGEST_NAME}
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        {refused && (
          <p class="complaint small" role="alert">
            {text.full}
          </p>
        )}
        <button type="submit" class="button primary">
          {text.done}
        </button>
      </form>
      {!isNew && others.length > 0 && (
        <ConfirmButton
          label={text.remove}
          question={text.removeQuestion(nameOf(learner, text))}
          onConfirm={remove}
        />
      )}
    </Dialog>
  );
}

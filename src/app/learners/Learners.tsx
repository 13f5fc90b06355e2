import { Pencil, Plus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Learner, MOST_LEARNERS } from "../../storage/learners.ts";
import { freePictures, newId } from "../../storage/roster.ts";
import { Button } from "../../ui/Button.tsx";
import { Sheet } from "../../ui/layout/Sheet.tsx";
import { useText } from "../../ui/preferences.ts";
import { go } from "../links/address.ts";
import { parseLink } from "../links/link.ts";
import { chooseLearner, learner, learners } from "../storage.ts";
import { Avatar, nameOf } from "./Avatar.tsx";
import { isChoosingLearner } from "./choosing.ts";
import { LearnerForm } from "./LearnerForm.tsx";
import { learnerText } from "./text.ts";

function choose(id: string): void {
  const isOther = learner.value && learner.value.id !== id;
  chooseLearner(id);
  // A program in the address is the last learner's work.
  const { route, params } = parseLink(location.hash);
  if (isOther && params.program) go(route, { ...params, program: undefined });
  isChoosingLearner.value = false;
}

/** Who is playing? The address stays, so the chosen learner goes on to the screen that was asked for. */
export function Learners(): JSX.Element {
  const text = useText(learnerText);
  const all = learners.value;
  const [edited, setEdited] = useState<Learner | undefined>(undefined);
  const isNew = !all.some(({ id }) => id === edited?.id);

  return (
    <Sheet head={<h2>{text.who}</h2>}>
      <ul class="learners">
        {all.map((one) => (
          <li key={one.id}>
            <Button class="learner" pressed={one.id === learner.value?.id} onPress={() => choose(one.id)}>
              <Avatar picture={one.picture} />
              <span>{nameOf(one, text)}</span>
            </Button>
            <Button icon={Pencil} label={text.edit(nameOf(one, text))} onPress={() => setEdited(one)} />
          </li>
        ))}
        {all.length < MOST_LEARNERS && (
          <li>
            <Button
              class="learner"
              icon={Plus}
              onPress={() => setEdited({ id: newId(), picture: freePictures(all)[0] ?? 0, name: "" })}
            >
              {text.add}
            </Button>
          </li>
        )}
      </ul>
      <p class="muted small">{text.about(MOST_LEARNERS)}</p>
      {edited && (
        <LearnerForm learner={edited} isNew={isNew} onClose={() => setEdited(undefined)} onAdded={choose} />
      )}
    </Sheet>
  );
}

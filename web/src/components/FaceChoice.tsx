import { useId } from "preact/hooks";
import { t } from "../locales";
import { ANIMALS } from "../players";
import { chooseFace, settings } from "../saved/settings";
import { Face } from "./Face";

/** The faces, for the first or a later person at this device to choose among. */
export function FaceChoice({ rank = 0 }: { rank?: number }) {
  const group = useId();
  const chosen = settings.value.faces[rank];
  return (
    <div class="faces" role="radiogroup" aria-label={t().home.chooseFace}>
      {ANIMALS.map((face) => (
        <label key={face} class="chip">
          <input
            type="radio"
            name={group}
            aria-label={t().animals[face]}
            checked={face === chosen}
            onChange={() => chooseFace(rank, face)}
          />
          <Face character={face} mood={face === chosen ? "cheering" : "calm"} />
        </label>
      ))}
    </div>
  );
}

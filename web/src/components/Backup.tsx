import { useSignal } from "@preact/signals";
import { t } from "../locales";
import { backupText, type Restoring, restoreBackup } from "../saved/backup";
import { Button } from "./controls";
import { saveFile } from "./files";
import { listGames } from "./games";
import { Icon } from "./Icon";

function save(): void {
  saveFile(new Blob([backupText()], { type: "application/json" }), "palazzo-backup.json");
}

/** The part of the settings that saves what the browser keeps as a file, and restores it. */
export function Backup() {
  const { backup } = t();
  const outcome = useSignal<Restoring | null>(null);
  const restore = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    outcome.value = null;
    if (file) outcome.value = await restoreBackup(file);
    if (outcome.value === "restored") listGames();
    input.value = ""; // so that the same file can be chosen again
  };
  return (
    <>
      <h3>{backup.title}</h3>
      <p class="quiet">{backup.help}</p>
      <div class="actions wrap">
        <Button icon="download" onClick={save}>
          {backup.save}
        </Button>
        <label class="button">
          <Icon name="upload" /> {backup.restore}
          <input type="file" onChange={({ currentTarget }) => restore(currentTarget)} />
        </label>
      </div>
      {outcome.value && (
        <p class={outcome.value === "restored" ? "" : "notice"} role="alert">
          {backup.outcomes[outcome.value]}
        </p>
      )}
    </>
  );
}

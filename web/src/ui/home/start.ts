import { t } from "../../locales";
import { api } from "../../net/api";
import type { NewTable, Opened } from "../../net/wire";
import { settings } from "../../saved/settings";
import { enter } from "../../saved/tables";
import { complain } from "../common/toast";

const me = () => ({ name: settings.value.name || t().player(1), here: true });

let opening = false;
addEventListener("pageshow", () => (opening = false)); // the way back to this page

/** One at a time, so that a double click opens one table. */
function open(request: () => Promise<Opened>, page?: "r"): void {
  if (opening) return;
  opening = true;
  request().then(
    (opened) => enter(opened, page),
    (error) => {
      opening = false;
      complain(error);
    },
  );
}

export function startTable(wish: NewTable): void {
  open(() => api.openTable(wish));
}

export function startAgainstBot(): void {
  startTable({ players: [me(), { bot: "apprentice", name: t().bots.apprentice }] });
}

export function startLesson(): void {
  open(() => api.openLesson({ name: me().name, tutor: t().lesson.tutor }));
}

/** The player's own date, so that the palace changes at their midnight. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export function startDaily(): void {
  startTable({ players: [me()], rules: "together", daily: today() });
}

export function openRecord(file: File | undefined): void {
  if (file) open(() => api.upload(file), "r");
}

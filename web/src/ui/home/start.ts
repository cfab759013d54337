import { t } from "../../locales";
import { api } from "../../net/api";
import type { NewTable } from "../../net/wire";
import { settings } from "../../saved/settings";
import { enter } from "../../saved/tables";
import { complain } from "../common/toast";

const me = () => ({ name: settings.value.name || t().player(1), here: true });

export function startTable(wish: NewTable): void {
  api.openTable(wish).then(enter, complain);
}

export function startAgainstBot(): void {
  startTable({ players: [me(), { bot: "apprentice", name: t().bots.apprentice }] });
}

export function startLesson(): void {
  api.openLesson({ name: me().name, tutor: t().lesson.tutor }).then(enter, complain);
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
  if (file) api.upload(file).then((opened) => enter(opened, "r"), complain);
}

import { t } from "../locales";
import { screenAddress } from "../net/address";
import { Hero } from "./Pictures";

/** A page that has nothing to show but a sentence. */
export function Message({ text }: { text: string }) {
  return (
    <main class="message">
      <Hero />
      <h1>Palazzo Paletti</h1>
      <p role="status">{text}</p>
      <a class="button" href={screenAddress("")}>
        {t().menu.home}
      </a>
    </main>
  );
}

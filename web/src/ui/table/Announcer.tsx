import { useEffect, useRef } from "preact/hooks";
import { IconButton } from "../../components/Icon";
import { t } from "../../locales";
import { tellCount } from "../../locales/telling";
import type { StateView } from "../../net/wire";
import { settings } from "../../saved/settings";
import { scenarioOf } from "../../scenarios";
import { speak, voice } from "../../sound/speech";

interface Props {
  state: StateView;
  news: string;
  /** The prompt asks something of the people at this device, or tells them the result. */
  isAddressed: boolean;
  isFirstGame: boolean;
}

/**
 * Reads the prompt out when `news` changes: to screen readers, which pass over headings that come and go, and
 * aloud for those who cannot read.
 */
export function Announcer({ state, news, isAddressed, isFirstGame }: Props) {
  const region = useRef<HTMLParagraphElement>(null);
  const prompt = () =>
    [...(region.current?.parentElement?.querySelectorAll(":scope > .words :is(h2, p)") ?? [])]
      .map(({ textContent }) => textContent)
      .join(" ");

  useEffect(() => {
    if (region.current) region.current.textContent = prompt();
  }, [news]);

  const { speech, sound } = settings.value;
  const { teaches } = scenarioOf(state);
  const speaks = sound && (speech || teaches || (isFirstGame && state.mine.length > 0));
  const last = state.recent.at(-1);
  useEffect(() => {
    if (!speaks || document.hidden) return;
    const die = last && !teaches && !state.hold && tellCount(state.game, last, state.recent.at(-2));
    if (die || isAddressed) speak([die, isAddressed && prompt()].filter(Boolean).join(" "));
  }, [news, voice.value]);

  return (
    <>
      <p ref={region} class="unseen" aria-live="polite" />
      {speaks && voice.value && (
        <span class="say-again">
          <IconButton repeats icon="speak" label={t().prompt.sayAgain} onClick={() => speak(prompt())} />
        </span>
      )}
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../src/components/controls";
import { Icon } from "../../src/components/Icon";
import { Hero } from "../../src/components/Pictures";
import { t } from "../../src/locales";
import { screenAddress } from "../../src/net/address";
import { downloadedBytes, failure, isReady } from "./engine";
import { awaitedLines, takeBack } from "./host";

/** The size of the engine's files, which the build knows. */
declare const ENGINE_BYTES: number;

/** What stands between a player and the game, if anything does. */
export function Interruption() {
  const { site, menu } = t();
  if (failure.value)
    return (
      <Card key="failure" text={site.failures[failure.value]}>
        {failure.value !== "old-browser" && (
          <Button icon="again" primary onClick={() => location.reload()}>
            {site.tryAgain}
          </Button>
        )}
      </Card>
    );
  if (takeBack.value)
    return (
      <Card key="other-tab" text={site.otherTab}>
        <Button icon="play" primary onClick={takeBack.value}>
          {site.playHere}
        </Button>
        <a class="button" href={screenAddress("")}>
          <Icon name="home" /> {menu.home}
        </a>
      </Card>
    );
  return !isReady.value && awaitedLines.value ? <Progress /> : null;
}

function Progress() {
  const share = downloadedBytes.value / ENGINE_BYTES;
  const text = share < 1 ? t().site.downloading : t().site.starting;
  return (
    <Card text={text}>
      {share < 1 ? <progress key="share" aria-label={text} value={share} /> : <progress aria-label={text} />}
    </Card>
  );
}

/** A dialog that lies over any other, and that only its own buttons close. */
function Card({ text, children }: { text: string; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current?.showModal();
  useLayoutEffect(open, []);
  return (
    <dialog ref={dialog} class="card interruption" aria-label="Palazzo Paletti" onClose={open}>
      <Hero />
      <p role="status">{text}</p>
      {children}
    </dialog>
  );
}

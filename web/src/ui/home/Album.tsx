import { Face } from "../../components/Face";
import { Crown } from "../../components/glyphs";
import { Icon } from "../../components/Icon";
import { PalacePicture } from "../../components/PalacePicture";
import { t, titleOf } from "../../locales";
import { album } from "../../saved/album";
import { recordHeight, tally, type Winner, winsOf } from "../../saved/results";

function nameOfWinner({ name, bot, face }: Winner): string {
  if (bot) return titleOf(bot);
  return typeof name === "string" ? name : face ? titleOf(face) : t().player(name + 1);
}

function Wins({ winner }: { winner: Winner }) {
  const [name, wins] = [nameOfWinner(winner), winsOf(winner)];
  return (
    <span role="img" aria-label={t().tally.wins(name, wins)}>
      <Face character={winner.bot ?? winner.face ?? null} mood="pleased" /> <bdi>{name}</bdi> <Crown />{" "}
      <b>{wins}</b>
    </span>
  );
}

/** What this device's games have left: the wins, the greatest height, and a picture of each palace. */
export function Album() {
  const record = recordHeight();
  const keepsakes = Object.entries(album.value);
  if (!record && !keepsakes.length) return null;
  return (
    <section class="stack" aria-label={t().album.title}>
      {record && (
        <p class="tally">
          {tally().map((winner) => (
            <Wins key={JSON.stringify(winner)} winner={winner} />
          ))}
          <span>
            <Icon name="palace" /> <b>{t().tally.record(Math.round(record.height / 10))}</b>
          </span>
        </p>
      )}
      <div class="album">
        {keepsakes
          .map(([table, keepsake], i) => <PalacePicture key={table} keepsake={keepsake} number={i} />)
          .reverse()}
      </div>
    </section>
  );
}

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button, Copyable, Select } from "../../components/controls";
import { useKeptFocus } from "../../components/focus";
import { complain } from "../../components/toast";
import { t } from "../../locales";
import { screenAddress } from "../../net/address";
import { api } from "../../net/api";
import type { NetworkView } from "../../net/wire";

const ON_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** A table's link and QR code, which a `secret` makes private. The host is first asked to let phones in. */
export function Invitation({ id, secret = "" }: { id: string; secret?: string }) {
  const words = t().invitation;
  const part = useKeptFocus<HTMLDivElement>();
  // Null where this page has no say in where the server listens; undefined until that is known.
  const network = useSignal<NetworkView | null | undefined>(ON_LOOPBACK ? undefined : null);
  const look = async () => {
    network.value = await api.network().catch(() => null);
  };
  const open = async (chosen: string) => {
    try {
      network.value = await api.openNetwork({ address: chosen });
    } catch (error) {
      complain(error);
      await look();
    }
  };
  useEffect(() => {
    if (ON_LOOPBACK) look();
  }, []);

  const view = network.value;
  if (view === undefined) return null;
  const link =
    (view?.shared ? `http://${view.shared}:${view.port}/t/${id}` : screenAddress(`t/${id}`)) + secret;
  const isOnlyHere = ON_LOOPBACK && !view?.shared;
  return (
    <div ref={part} class="invitation">
      {view && !view.shared && <Question addresses={view.addresses} onYes={open} onLookAgain={look} />}
      {!isOnlyHere && <QrCode key={`qr ${link}`} id={id} link={link} />}
      <Copyable key={link} label={secret ? t().seats.privateLink : words.link} text={link} />
      {isOnlyHere && (
        <p class="quiet">
          {words.onlyHere} {!view && words.startWithLan}
        </p>
      )}
      {view?.shared && (
        <>
          <p class="quiet" role="status">
            {words.sameNetwork} {view.addresses.length > 1 && words.tryAnother}
          </p>
          <AddressChoice addresses={view.addresses} value={view.shared} onChange={open} />
        </>
      )}
    </div>
  );
}

function QrCode({ id, link }: { id: string; link: string }) {
  const picture = useSignal<string | null>(null);
  useEffect(() => {
    api.qrCode(id, link).then((drawn) => (picture.value = drawn), complain);
  }, []);
  return picture.value ? <img class="qr" alt={t().invitation.qr} src={picture.value} /> : <div class="qr" />;
}

interface QuestionProps {
  addresses: string[];
  onYes(address: string): void;
  onLookAgain(): void;
}

function Question({ addresses, onYes, onLookAgain }: QuestionProps) {
  const words = t().invitation;
  const picked = useSignal("");
  const chosen = addresses.includes(picked.value) ? picked.value : addresses[0];
  return (
    <section>
      <h3>{words.question}</h3>
      {chosen ? (
        <>
          <p>{words.consequence}</p>
          <AddressChoice addresses={addresses} value={chosen} onChange={(each) => (picked.value = each)} />
          <Button icon="phone" primary onClick={() => onYes(chosen)}>
            {words.yes}
          </Button>
          <p class="quiet">{words.firewall}</p>
        </>
      ) : (
        <>
          <p>{words.noNetwork}</p>
          <Button icon="why" onClick={onLookAgain}>
            {words.lookAgain}
          </Button>
        </>
      )}
    </section>
  );
}

interface ChoiceProps {
  addresses: string[];
  value: string;
  onChange(address: string): void;
}

function AddressChoice({ addresses, value, onChange }: ChoiceProps) {
  const words = t().invitation;
  if (addresses.length < 2) return null;
  const options = addresses.map((each, i) => [each, i ? each : words.likeliest(each)] as const);
  return <Select label={words.address} value={value} options={options} onChange={onChange} />;
}

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { LANGUAGE_NAMES, language, t } from "../locales";
import { screenAddress } from "../net/address";
import { settings } from "../saved/settings";
import { voice } from "../sound/speech";
import { Backup } from "./Backup";
import { Button, Dialog, optionsOf, Select, Tick } from "./controls";
import { Icon, IconButton, type IconName } from "./Icon";
import { Illustration, TOPICS } from "./Pictures";

interface Props {
  /** The page's heading. With one, Home, the rules and the settings are behind a menu button. */
  title?: string;
  /** Entries of the menu that close it, and open something of the page's own. */
  openers?: { icon: IconName; label: string; open(): void }[];
  /** Entries of any other kind. */
  items?: ComponentChildren;
  children?: ComponentChildren;
}

/** The bar that every page has. */
export function Menu({ title, openers, items, children }: Props) {
  const open = useSignal<"menu" | "rules" | "settings" | null>(null);
  const show = (dialog: typeof open.value) => () => {
    open.value = dialog;
  };
  const { menu, rules } = t();
  return (
    <header class="menu">
      {title && <h1>{title}</h1>}
      {children}
      {title ? (
        <IconButton icon="menu" label={menu.title} onClick={show("menu")} />
      ) : (
        <>
          <IconButton icon="rules" label={menu.rules} onClick={show("rules")} />
          <IconButton icon="settings" label={menu.settings} onClick={show("settings")} />
        </>
      )}
      {open.value === "menu" && (
        <Dialog title={menu.title} onClose={show(null)}>
          <a class="button" href={screenAddress("")}>
            <Icon name="home" /> {menu.home}
          </a>
          {openers?.map(({ icon, label, open }) => (
            <Button key={label} icon={icon} onClick={() => [show(null)(), open()]}>
              {label}
            </Button>
          ))}
          {items}
          <Button icon="rules" onClick={show("rules")}>
            {menu.rules}
          </Button>
          <Button icon="settings" onClick={show("settings")}>
            {menu.settings}
          </Button>
        </Dialog>
      )}
      {open.value === "rules" && (
        <Dialog title={rules.title} onClose={show(null)}>
          <Rules />
        </Dialog>
      )}
      {open.value === "settings" && (
        <Dialog title={menu.settings} onClose={show(null)}>
          <Settings />
        </Dialog>
      )}
    </header>
  );
}

export function Mute() {
  const { sound } = settings.value;
  const toggle = () => settings.update({ sound: !sound });
  return (
    <IconButton icon={sound ? "sound" : "muted"} label={t().menu.sound} pressed={sound} onClick={toggle} />
  );
}

export function LanguageChoice({ bare }: { bare?: boolean }) {
  return (
    <Select
      bare={bare}
      label={t().menu.language}
      value={language.value}
      options={optionsOf(LANGUAGE_NAMES)}
      onChange={(chosen) => settings.update({ language: chosen })}
    />
  );
}

function Rules() {
  const { rules } = t();
  return (
    <>
      {TOPICS.map((topic) => (
        <div key={topic} class="rule">
          <Illustration topic={topic} />
          <div>
            <h3>{rules[topic][0]}</h3>
            <p>{rules[topic][1]}</p>
          </div>
        </div>
      ))}
      <h3>{rules.rulingsTitle}</h3>
      <ul class="rulings">
        {rules.rulings.map((ruling) => (
          <li key={ruling}>{ruling}</li>
        ))}
      </ul>
      <p>{rules.together}</p>
    </>
  );
}

function Settings() {
  const { menu } = t();
  const chosen = settings.value;
  return (
    <>
      <div class="fields">
        <LanguageChoice />
        <Select
          label={menu.quality}
          value={chosen.quality}
          options={optionsOf(menu.qualities)}
          onChange={(quality) => settings.update({ quality })}
        />
        <Select
          label={menu.firstHand}
          value={chosen.firstHand}
          options={optionsOf(t().hands.names)}
          onChange={(firstHand) => settings.update({ firstHand })}
        />
      </div>
      <Tick label={menu.sound} checked={chosen.sound} onChange={(sound) => settings.update({ sound })} />
      <Tick
        label={menu.speech}
        help={voice.value ? menu.speechHelp : menu.noVoice}
        checked={chosen.speech}
        onChange={(speech) => settings.update({ speech })}
      />
      <Tick
        label={menu.coach}
        help={menu.coachHelp}
        checked={chosen.coach}
        onChange={(coach) => settings.update({ coach })}
      />
      <Tick label={menu.plan} checked={chosen.plan} onChange={(plan) => settings.update({ plan })} />
      <Tick
        label={menu.guard}
        help={menu.guardHelp}
        checked={chosen.guard}
        onChange={(guard) => settings.update({ guard })}
      />
      <Backup />
      <p class="quiet">{menu.keys}</p>
    </>
  );
}

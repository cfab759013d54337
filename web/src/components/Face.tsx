import type { ComponentChildren } from "preact";
import { isOwn } from "../bots";
import type { OwnBot } from "../net/protocol";
import type { Character } from "../players";
import type { Mood } from "./moods";

interface Looks {
  skin: string;
  /** The outline of a head that is not round. */
  head?: string;
  /** What is drawn behind the head, under the mouth, and over everything. */
  hair?: ComponentChildren;
  beard?: ComponentChildren;
  hat: ComponentChildren;
}

const nose = (fill: string) => <path d="M21.5 30h5L24 33z" fill={fill} stroke={fill} />;

const LOOKS: Record<Exclude<Character, OwnBot>, Looks> = {
  beginner: {
    skin: "#b0764a",
    hair: <path d="M7 26C3 9 45 9 41 26z" fill="#2b1d16" />,
    hat: <path d="M8 19 24 2l16 17zM4 16h40l-3 4H7z" fill="#9fd68a" />,
  },
  apprentice: {
    skin: "#ffd9b0",
    hair: <path d="M7 25C5 8 43 8 41 25z" fill="#a9541f" />,
    hat: (
      <>
        <path d="M9 18C9 3 39 3 39 18zM33 14h12q2 4-2 4H33z" fill="#f08a3c" />
        <path d="M13 32h.1M16 33.5h.1M35 32h.1M32 33.5h.1" stroke="#c9793f" />
      </>
    ),
  },
  mason: {
    skin: "#c98a5b",
    hat: (
      <>
        <path d="M9 17C9 1 39 1 39 17h4v2.5H5V17zM21 5v9M27 5v9" fill="#f4f1ea" />
        <path d="M24 31c-4-3-7 3-11 1 2 5 9 3 11 1 2 2 9 4 11-1-4 2-7-4-11-1" fill="#3b2614" stroke="none" />
      </>
    ),
  },
  architect: {
    skin: "#f3c9a2",
    hair: <path d="M5 36C1 6 47 6 43 36z" fill="#4b4550" />,
    hat: (
      <>
        <path d="M7 17C0 5 36-2 43 12c1 6-22 3-36 5M25 4.5l1-3" fill="#7a4a9e" />
        <path d="M22.5 26a5 5 0 1 1 0-.1h3a5 5 0 1 1 0 .1" fill="#fff3" />
      </>
    ),
  },
  virtuoso: {
    skin: "#b9794e",
    hair: <path d="M9 35c-9 0-9-8-5-10-4-4-1-10 4-10h32c5 0 8 6 4 10 4 2 4 10-5 10z" fill="#e4e6ee" />,
    hat: (
      <>
        <path d="M13 15 11.5 1h25L35 15zM6 15h36q1 3.5-3 3.5H9q-4 0-3-3.5" fill="#26222e" />
        <path d="M12.5 10.5h23L35 15H13zM24 45l-8-3.5v7zM24 45l8-3.5v7z" fill="#d8362a" />
      </>
    ),
  },
  random: {
    skin: "#ffe2c4",
    hair: <path d="M8 30 1 24l6-3-5-9 9 1 1-10 8 6 5-8 4 8 9-6-1 10 9-1-5 9 6 4-7 5z" fill="#e56fa4" />,
    hat: <path d="m11 20 3-9 10-3 10 3 3 9-6-4-4 3-4-4-5 4-2-3z" fill="#e56fa4" stroke="none" />,
  },
  tutor: {
    skin: "#e9b98e",
    beard: <path d="M8 27c0 26 32 26 32 0-4 7-10 4-16 4s-12 3-16-4" fill="#fff" />,
    hat: <path d="M12 12v6h24v-6M2 9l22-7 22 7-22 7zM43 10v9" fill="#3d3a45" />,
  },
  fox: {
    skin: "#f08a3c",
    hair: <path d="M9 22 6 3l15 9zM39 22l3-19-15 9z" fill="#c9561c" />,
    beard: (
      <path
        d="M8.8 29c6-1 12 0 15.2 2 3.2-2 9.2-3 15.2-2C38 38 32 43.3 24 43.3S10 38 8.8 29"
        fill="#fff6e6"
        stroke="none"
      />
    ),
    hat: nose("#3b2614"),
  },
  cat: {
    skin: "#c3bfd0",
    hair: <path d="M9 22V5l13 7zM39 22V5l-13 7z" fill="#8f89a3" />,
    beard: <path d="M2 30l10 2M3 37l9-2M46 30l-10 2M45 37l-9-2M24 11v6M20 12v3M28 12v3" stroke-width="1" />,
    hat: nose("#e56fa4"),
  },
  bear: {
    skin: "#b9824c",
    hair: <path d="M11 20a6.5 6.5 0 1 1 .01 0M37 20a6.5 6.5 0 1 1 .01 0" fill="#8f5d2f" />,
    beard: <ellipse cx="24" cy="35.5" rx="10" ry="7.5" fill="#f3dcae" stroke="none" />,
    hat: nose("#3b2614"),
  },
  rabbit: {
    skin: "#fde9ec",
    hair: <path d="M15 15C5-7 23-7 22 13M33 15C43-7 25-7 26 13" fill="#f6b9c8" />,
    hat: nose("#e56fa4"),
  },
  frog: {
    skin: "#86cf5f",
    head: "M8 25C5 11 21 9 24 19c3-10 19-8 16 6 9 10-1 19-16 19S-1 35 8 25z",
    beard: <path d="M17 30a6 7 0 1 1 .01 0M31 30a6 7 0 1 1 .01 0" fill="#fff" stroke="none" />,
    hat: <path d="M9.5 35h.1M38.5 35h.1" stroke="#f3a6a0" stroke-width="5" />,
  },
  panda: {
    skin: "#fff",
    hair: <path d="M11 20a6.5 6.5 0 1 1 .01 0M37 20a6.5 6.5 0 1 1 .01 0" fill="#3d3a45" />,
    beard: <path d="M18 25l-2 3M30 25l2 3" stroke="#9791a3" stroke-width="9" />,
    hat: nose("#3b2614"),
  },
};

/** A person who has no face here, as in a record or on a score sheet. */
const SOMEBODY: Looks = { skin: "#efd09a", hat: null };

const GOLDEN_ANGLE = 137.5; // degrees, so that "Steady" and "Steady 2" are far apart in hue

/** A robot, in a colour that follows from its name. */
function robot(bot: OwnBot): Looks {
  const hue = ([...bot].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) * GOLDEN_ANGLE) % 360;
  const trim = `hsl(${hue} 65% 52%)`;
  return {
    skin: `hsl(${hue} 45% 84%)`,
    head: "M15 12h18q7 0 7 7v18q0 7-7 7H15q-7 0-7-7V19q0-7 7-7z",
    hair: <rect x="3.5" y="22" width="41" height="12" rx="3" fill={trim} />,
    hat: <path d="M18 12v-2h12v2zM24 10V7a3 3 0 1 1 .01 0" fill={trim} />,
  };
}

const OPEN = "M17.5 25.5v1M30.5 25.5v1";
const SMILING = "M15 27q2.5-4 5 0M28 27q2.5-4 5 0";

/** The strokes of the eyes and brows, and the mouth. A closed path is an open mouth. */
const EXPRESSIONS: Record<Mood, { eyes: string; brows?: string; mouth: string }> = {
  calm: { eyes: OPEN, mouth: "M19 35.5q5 4 10 0" },
  hesitating: { eyes: "M19 24.5v1M32 24.5v1", mouth: "M21 36.5q4 2 7.5-1.5" },
  breathless: {
    eyes: "M17.5 24.5v2M30.5 24.5v2",
    mouth: "M21.5 37h5M19 33.5q2.5 3.5 0 7M29 33.5q-2.5 3.5 0 7",
  },
  sweating: { eyes: OPEN, brows: "M14 23l6-2.5M34 23l-6-2.5", mouth: "M18 37l3-1.5 3 2 3-2 3 1.5" },
  gasping: {
    eyes: "M17.5 24.5v3M30.5 24.5v3",
    brows: "M14 21q3-2 6-.5M34 21q-3-2-6-.5",
    mouth: "M24 33.5a3 4 0 1 0 .01 0z",
  },
  doubting: { eyes: OPEN, brows: "M14 21.5l7 2M28 21q3-3 6-1", mouth: "M20 38q4-2.5 9-1" },
  pleased: { eyes: SMILING, mouth: "M18 35q6 6 12 0" },
  cheering: { eyes: SMILING, mouth: "M17.5 34.5h13c-1 8-12 8-13 0z" },
  laughing: { eyes: "M15 23.5q8 2.5 0 5M33 23.5q-8 2.5 0 5", mouth: "M16 34h16c-1 11-15 11-16 0z" },
  sad: { eyes: "M15.5 26q2 2 4 0M28.5 26q2 2 4 0", mouth: "M19.5 38.5q4.5-4 9 0" },
};

export function Face({ character, mood = "calm" }: { character: Character | null; mood?: Mood }) {
  const { skin, head, hair, beard, hat } = !character
    ? SOMEBODY
    : isOwn(character)
      ? robot(character)
      : LOOKS[character];
  const { eyes, brows, mouth } = EXPRESSIONS[mood];
  return (
    <svg class="face" data-mood={mood} viewBox="0 0 48 48" aria-hidden="true">
      {hair}
      {head ? <path d={head} fill={skin} /> : <ellipse cx="24" cy="27" rx="16" ry="17" fill={skin} />}
      {beard}
      <path d={mouth} fill={mouth.endsWith("z") ? "#7d1f16" : "none"} stroke-width="1.8" />
      {hat}
      <path d={eyes} fill="none" stroke-width={eyes.includes("q") ? 2 : 3.4} />
      {brows && <path d={brows} fill="none" stroke-width="1.6" />}
      {mood === "laughing" && (
        <path d="M11 27c-9 3-3 9 0 0M37 27c9 3 3 9 0 0" fill="#8fd6ff" stroke-width=".8" />
      )}
      {mood === "sweating" && <path class="drop" d="M41 19c-7 9 7 9 0 0" fill="#8fd6ff" stroke-width=".8" />}
    </svg>
  );
}

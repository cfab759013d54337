import type { ComponentChildren } from "preact";
import { type Character, isOwn } from "../bots";
import type { OwnBot } from "../net/protocol";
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

const LOOKS: Record<Exclude<Character, OwnBot>, Looks> = {
  beginner: {
    skin: "#8d5a3b",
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
};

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

/** The strokes of the eyes and brows, and the mouth. A closed path is an open mouth. */
const EXPRESSIONS: Record<Mood, { eyes: string; brows?: string; mouth: string }> = {
  calm: { eyes: OPEN, mouth: "M19 35.5q5 4 10 0" },
  hesitating: { eyes: "M19 24.5v1M32 24.5v1", brows: "M14 22h6M28 21l6-1.5", mouth: "M21 37.5l7-1.5" },
  sweating: { eyes: OPEN, brows: "M14 23l6-2.5M34 23l-6-2.5", mouth: "M18 37l3-1.5 3 2 3-2 3 1.5" },
  gasping: {
    eyes: "M17.5 24.5v3M30.5 24.5v3",
    brows: "M14 21q3-2 6-.5M34 21q-3-2-6-.5",
    mouth: "M24 33.5a3 4 0 1 0 .01 0z",
  },
  cheering: { eyes: "M15 27q2.5-4 5 0M28 27q2.5-4 5 0", mouth: "M17.5 34.5h13c-1 8-12 8-13 0z" },
  sad: { eyes: "M15.5 26q2 2 4 0M28.5 26q2 2 4 0", mouth: "M19.5 38.5q4.5-4 9 0" },
};

export function Face({ character, mood = "calm" }: { character: Character; mood?: Mood }) {
  const { skin, head, hair, beard, hat } = isOwn(character) ? robot(character) : LOOKS[character];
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
      {mood === "sweating" && <path class="drop" d="M41 19c-7 9 7 9 0 0" fill="#8fd6ff" stroke-width=".8" />}
    </svg>
  );
}

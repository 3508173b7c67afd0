// The faces of Kem's, on a square of 64. A gesture must be told at a glance, at thumbnail size.

import { drawing } from "./nodes.js";

const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
const hand = (x, y) => [
  "glove",
  `M${x - 7} ${y + 3}v-7a2.3 2.3 0 0 1 4.7 0v-2a2.3 2.3 0 0 1 4.6 0v2a2.3 2.3 0 0 1 4.7 0v7a7 6 0 0 1-14 0z`,
];

const HEAD = [
  ["skin", `${oval(12, 35, 4)}${oval(52, 35, 4)}`],
  ["skin", oval(32, 34, 20)],
  ["hair", "M12.5 29a20 20 0 0 1 39 0c-8 0-15-3-19-7-4 4-12 7-20 7z"],
];
const EYES = ["ink", `${oval(24.5, 34, 2.2)}${oval(39.5, 34, 2.2)}`];
const SHUT = ["stroke", "M21 34q3.5 3 7 0M36 34q3.5 3 7 0"];
const SMILE = ["stroke", "M26 44q6 4 12 0"];
const FLAT = ["stroke", "M28 45h8"];

const FEATURES = {
  calm: [EYES, SMILE],
  glad: [
    ["stroke", "M21 35q3.5-5 7 0M36 35q3.5-5 7 0"],
    ["ink", "M23 41h18a9 9 0 0 1-18 0z"],
  ],
  glum: [EYES, ["stroke", "M25 47q7-6 14 0"]],
  shouting: [EYES, ["ink", oval(32, 45, 7, 5.5)], ["accent", "M3 12l6 6M61 12l-6 6M32 2v7"]],
  ear: [EYES, FLAT, hand(55, 39), ["accent", "M55 24l2-5M60 27l3-3"]],
  nose: [
    EYES,
    ["glove", "M29.5 48V39a2.5 2.5 0 0 1 5 0v9h4a3 3 0 0 1 3 3v3a7.5 7 0 0 1-15 0v-3a3 3 0 0 1 3-3z"],
  ],
  wink: [
    ["ink", oval(24.5, 34, 3)],
    ["stroke", "M44 31l-8 3 8 3M24 43q9 6 16-1"],
    ["accent", "M57 12v10M52 17h10"],
  ],
  cough: [
    ["stroke", "M21 31l7 3-7 3M43 31l-7 3 7 3"],
    ["ink", oval(31, 45, 3)],
    hand(42, 52),
    ["accent", "M53 47l7-3M54 53h8M53 59l7 3"],
  ],
  yawn: [SHUT, ["ink", oval(32, 45.5, 5, 6.5)], ["accent", "M51 4h9l-9 10h9"]],
  hair: [EYES, SMILE, hand(38, 14), ["accent", "M50 7q4 4 3 9M25 6q-3 2-3 5"]],
  tap: [EYES, FLAT, ["stroke", "M2 62h60"], hand(15, 52), ["accent", "M4 45l-2-3M27 57h5M3 54H1"]],
  stretch: [
    SHUT,
    ["ink", oval(32, 45, 3)],
    ["stroke", "M15 52Q3 42 8 18M49 52Q61 42 56 18"],
    hand(8, 11),
    hand(56, 11),
  ],
};

export const face = (name = "calm") => drawing("face", 64, [...HEAD, ...FEATURES[name]]);

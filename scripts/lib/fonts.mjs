/**
 * The Fontsource families that letters in images are compared with, and their weights: plain, humanist, cartoon,
 * geometric, rounded, narrow, slab, serif, fixed and handwritten. Those with `allLetters` give the letters beyond A to Z too.
 */
export const FONTS = [
  { family: 'roboto', weights: [300, 400, 700, 900], allLetters: true },
  { family: 'arimo', weights: [400, 700], allLetters: true },
  { family: 'open-sans', weights: [300, 400, 700, 800], allLetters: true },
  { family: 'libre-franklin', weights: [400, 700] },
  { family: 'alegreya-sans', weights: [400, 700] },
  { family: 'lilita-one', weights: [400] },
  { family: 'montserrat', weights: [400, 700, 900], allLetters: true },
  { family: 'jost', weights: [400, 700] },
  { family: 'nunito', weights: [400, 700, 900] },
  { family: 'fredoka', weights: [400, 600] },
  { family: 'oswald', weights: [400, 700] },
  { family: 'roboto-slab', weights: [400, 700], allLetters: true },
  { family: 'pt-serif', weights: [400, 700] },
  { family: 'tinos', weights: [400, 700], allLetters: true },
  { family: 'roboto-mono', weights: [400, 700], allLetters: true },
  { family: 'source-code-pro', weights: [400, 700], allLetters: true },
  { family: 'courier-prime', weights: [400, 700] },
  { family: 'comic-neue', weights: [400, 700] },
];

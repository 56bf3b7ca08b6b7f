// Draws every letter in every font, and finds the axes that shared/vision/letter-shapes.ts describes.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { groupBy } from '../../shared/collections.ts';
import { type Features, featuresOfDrawing } from '../../shared/vision/features.ts';
import { ALL_LABELS } from '../../shared/vision/labels.ts';
import { AXES, DIE_FACES, type ShapesHeader, UNDERLINED } from '../../shared/vision/letter-shapes.ts';
import { FONTS } from './fonts.mjs';

const BASIC = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789', ...DIE_FACES, ...UNDERLINED];
const between = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
/** By Fontsource's subset. */
const OTHERS = {
  latin: [...between(0xc0, 0xff), ...'ıŒœ'],
  'latin-ext': [...between(0x100, 0x17e), ...'ȘșȚțẞƏə'].filter((letter) => !'ıŒœ'.includes(letter)),
  greek: [...between(0x391, 0x3a9), ...between(0x3b1, 0x3c9)],
  cyrillic: [...between(0x400, 0x45f), ...'Ґґ'],
};

interface Look {
  pixels: number;
  tilt: number;
}

const PLAIN: Look = { pixels: 44, tilt: 0 };
/** Small print is often this small, so it is kept as a shape of its own. */
const TINY: Look = { pixels: 10, tilt: 0 };
/** What a letter has to be known through, besides its font. */
const DISTORTED: Look[] = [
  { pixels: 12, tilt: 0 },
  { pixels: 16, tilt: 0.11 },
  { pixels: 30, tilt: -0.11 },
];
/** The share of the mean variance that is added to each axis's, so that none counts for too much. */
const SHRINKAGE = 0.6;

interface Sample {
  written: string;
  features: Features;
  isKept: boolean;
}

export function drawShapes(packages: string): Buffer {
  const samples = FONTS.flatMap(({ family, weights, allLetters }) =>
    weights.flatMap((weight, index) =>
      Object.entries(OTHERS).flatMap(([subset, letters]) => {
        const font = `${family}-${subset}-${weight}`;
        const path = join(packages, '@fontsource', family, 'files', `${font}-normal.woff2`);
        if (!existsSync(path)) return [];
        GlobalFonts.register(readFileSync(path), font);
        const others = allLetters && weight % 300 === 100 ? letters.filter((letter) => /\p{L}/u.test(letter)) : [];
        const basic = subset === 'latin' ? BASIC : [];
        const labels = allLetters
          ? ALL_LABELS.filter((label) => subset === (/[ΓΛ]/.test(label) ? 'greek' : 'latin'))
          : [];
        const fonts = `${font}, ${family}-latin-${weight}`;
        return [
          ...samplesOf(labels, fonts, () => PLAIN),
          ...samplesOf([...labels, ...basic.filter((text) => /\d/.test(text))], fonts, () => TINY),
          ...samplesOf([...basic, ...others], font, () => PLAIN),
          ...samplesOf(basic, font, (at) => DISTORTED[(at + index + family.length) % DISTORTED.length]),
        ];
      }),
    ),
  );
  return fileOf(samples);
}

const [WIDTH, HEIGHT] = [96, 72];
const [drawn, enlarged] = [0, 1].map(() => createCanvas(WIDTH, HEIGHT).getContext('2d'));

function samplesOf(texts: string[], font: string, lookAt: (index: number) => Look): Sample[] {
  const missing = draw('\u{10ffff}', font, PLAIN);
  return texts.flatMap((written, index) => {
    const features = draw(written, font, lookAt(index));
    const isMissing = !features || missing?.every((value, at) => value === features[at]);
    return isMissing ? [] : { written, features, isKept: !DISTORTED.includes(lookAt(index)) };
  });
}

/** Small type is drawn small and then enlarged, as it is when it is read. */
function draw(written: string, font: string, { pixels, tilt }: Look): Features | undefined {
  const [text, scale] = [written.replace('_', ''), pixels / PLAIN.pixels];
  drawn.resetTransform();
  drawn.clearRect(0, 0, WIDTH, HEIGHT);
  drawn.scale(scale, scale);
  drawn.translate(WIDTH / 2, 52);
  drawn.rotate(tilt);
  Object.assign(drawn, { font: `${PLAIN.pixels}px ${font}`, textAlign: 'center' });
  drawn.fillText(text, 0, 0);
  const { width } = drawn.measureText(text);
  if (text !== written) drawn.fillRect(-width * 0.45, 1, width * 0.9, PLAIN.pixels * 0.09);
  if (scale === 1) return featuresOfDrawing(drawn.getImageData(0, 0, WIDTH, HEIGHT));
  enlarged.clearRect(0, 0, WIDTH, HEIGHT);
  enlarged.drawImage(drawn.canvas, 0, 0, WIDTH * scale, HEIGHT * scale, 0, 0, WIDTH, HEIGHT);
  return featuresOfDrawing(enlarged.getImageData(0, 0, WIDTH, HEIGHT));
}

const matrixOf = (samples: Sample[]) => new Matrix(samples.map(({ features }) => [...features]));
const centred = (rows: Matrix) => rows.clone().subRowVector(rows.mean('column'));

/** The directions in which the rows vary, as columns, and their variances. The greatest is last. */
function axesOf(rows: Matrix) {
  const covariance = rows.transpose().mmul(rows).div(rows.rows);
  const { eigenvectorMatrix, realEigenvalues } = new EigenvalueDecomposition(covariance, { assumeSymmetric: true });
  return { directions: eigenvectorMatrix, variances: realEigenvalues };
}

function fileOf(samples: Sample[]): Buffer {
  const all = matrixOf(samples.filter((_, index) => index % 3 === 0));
  const mean = all.mean('column');
  const { directions } = axesOf(centred(all));
  const span = directions.subMatrix(0, directions.rows - 1, directions.columns - AXES, directions.columns - 1);

  const byLetter = groupBy(samples, ({ written }) => written);
  const deviations = BASIC.flatMap((written) => centred(matrixOf(byLetter.get(written) ?? [])).to2DArray());
  const within = axesOf(new Matrix(deviations).mmul(span));
  const axes = span.mmul(within.directions);
  const typical = within.variances.reduce((sum, variance) => sum + variance) / AXES;
  const scaleFor = (variance: number) => 1 / Math.sqrt((variance + SHRINKAGE * typical) * AXES * 0.5);
  const scales = within.variances.map(scaleFor);

  const plain = [...byLetter].map(([written, own]) => ({ written, own: own.filter(({ isKept }) => isKept) }));
  const shapes = matrixOf(plain.flatMap(({ own }) => own))
    .subRowVector(mean)
    .mmul(axes)
    .mulRowVector(scales);
  // The axes that tell letters apart best come first, so that a comparison can be given up early.
  const spreads = shapes.variance('column');
  const order = [...spreads.keys()].sort((a, b) => spreads[b] - spreads[a]);
  const steps = order.map((axis) => Math.max(shapes.maxColumn(axis), -shapes.minColumn(axis)) / 127);
  const header: ShapesHeader = {
    written: plain.map(({ written, own }) => [written, own.length]),
    scales: order.map((axis) => scales[axis]),
    restScale: scaleFor(typical),
    steps,
  };
  return Buffer.concat([
    Buffer.from(`${JSON.stringify(header)}\n`),
    new Uint8Array(Float32Array.from([...mean, ...order.flatMap((axis) => axes.getColumn(axis))]).buffer),
    new Uint8Array(Int8Array.from(shapes.subMatrixColumn(order).divRowVector(steps).round().to1DArray()).buffer),
  ]);
}

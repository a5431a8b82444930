// A JPEG is a row of segments, each a marker and mostly a length (ITU-T T.81, annex B). After a start of scan, the picture's
// own bytes run up to the next marker.

const [START, END, COMMENT] = [0xd8, 0xd9, 0xfe];
const [EXIF, ORIENTATION] = [0xe1, 0x01_12];

/** JFIF, the colour profile and Adobe's colour transform say how the picture looks. All other metadata may say where it was taken. */
const NEEDED = ["JFIF\0", "ICC_PROFILE\0", "Adobe"];

const nameOf = (segment: Uint8Array) => String.fromCodePoint(...segment.subarray(4, 16));

/** Exif that holds nothing but the orientation of this one, if it has any. */
function orientationOnly(segment: Uint8Array): number[] {
  const tiff = new DataView(segment.buffer, segment.byteOffset + 10, Math.max(0, segment.length - 10));
  if (tiff.byteLength < 8) return [];
  const isLittle = tiff.getUint8(0) === 0x49;
  const directory = tiff.getUint32(4, isLittle);
  const count = directory + 2 <= tiff.byteLength ? tiff.getUint16(directory, isLittle) : 0;
  for (let at = directory + 2; at < Math.min(directory + 2 + count * 12, tiff.byteLength - 11); at += 12) {
    if (tiff.getUint16(at, isLittle) !== ORIENTATION) continue;
    const header = [0xff, EXIF, 0, 34, ...new TextEncoder().encode("Exif\0\0MM\0*"), 0, 0, 0, 8];
    return [...header, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, tiff.getUint16(at + 8, isLittle), 0, 0, 0, 0, 0, 0];
  }
  return [];
}

function keptOf(segment: Uint8Array): Uint8Array {
  const [, marker = 0] = segment;
  const isMetadata = (marker >= 0xe0 && marker <= 0xef) || marker === COMMENT;
  if (!isMetadata || NEEDED.some((name) => nameOf(segment).startsWith(name))) return segment;
  return Uint8Array.from(nameOf(segment).startsWith("Exif\0\0") ? orientationOnly(segment) : []);
}

/** Where the next marker may begin. Within a scan, FF is followed by a zero or by a restart marker. */
function endOfScan(bytes: Uint8Array): number {
  for (let at = bytes.indexOf(0xff); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const next = bytes[at + 1];
    if (next === undefined || (next !== 0 && (next < 0xd0 || next > 0xd7))) return at;
  }
  return bytes.length;
}

/** Passes a JPEG through with its pixels untouched, without its metadata and without what a phone has appended to it. */
export function withoutMetadata(): TransformStream<Uint8Array, Uint8Array> {
  let rest: Uint8Array = new Uint8Array();
  return new TransformStream({
    transform(chunk, output) {
      const joined = new Uint8Array(rest.length + chunk.length);
      joined.set(rest);
      joined.set(chunk, rest.length);
      rest = joined;
      for (;;) {
        const pixels = endOfScan(rest);
        if (pixels > 0) output.enqueue(rest.subarray(0, pixels));
        rest = rest.subarray(pixels);
        const [, marker, high, low] = rest;
        if (marker === END) {
          output.enqueue(rest.subarray(0, 2));
          return output.terminate();
        }
        // A marker may be preceded by any number of FF.
        const length = marker === 0xff ? 1 : marker === START ? 2 : 2 + (high ?? NaN) * 256 + (low ?? NaN);
        if (!(length <= rest.length)) return;
        const kept = keptOf(rest.subarray(0, length));
        if (kept.length > 0 && marker !== 0xff) output.enqueue(kept);
        rest = rest.subarray(length);
      }
    },
  });
}

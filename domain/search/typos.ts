/** A word this long is unlikely to be one mistake away from another that was not meant. */
export const LONG_WORD = 7;

export function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );
}

/** For the full-text index, whose words are not at hand: a letter too many, too few or wrong, or two of them swapped. */
export function guessesAt(word: string): string[] {
  if (word.length < LONG_WORD || word.length > 30 || /\d/.test(word)) return [];
  const edits = Array.from(word, (_, at) => {
    const [before, after] = [word.slice(0, at + 1), word.slice(at + 1)];
    return [
      before + after.slice(1),
      ...Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => [
        before + letter + after,
        before + letter + after.slice(1),
      ]).flat(),
    ];
  });
  return [...new Set([...swapsOf(word), ...edits.flat()])];
}

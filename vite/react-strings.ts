import type { Plugin } from "vite";

const REPLACEMENTS = {
  stringToChunk: "(text) { return text; }",
  stringToPrecomputedChunk: "(text) { return text; }",
  byteLengthOfChunk: "(text) { return text.length; }",
  writeChunk: "(stream, text) { unflushed += text; }",
  completeWriting:
    "(stream) { const text = unflushed; unflushed = ''; if (text) stream.enqueue(textEncoder.encode(text)); }",
};

/**
 * React's edge renderer encodes every tag and attribute by itself, and in workerd each such call leaves JavaScript.
 * With this it joins strings, as React's build for Bun does, and encodes once for each flush. The bytes are the same.
 * A React that lacks one of these functions fails the build.
 */
export const reactStrings: Plugin = {
  name: "react-strings",
  apply: "build",
  transform: {
    filter: { id: /react-dom-server\.edge\.production\.js$/ },
    handler(original) {
      let code = `${original}\nvar unflushed = "";`;
      for (const [name, rest] of Object.entries(REPLACEMENTS)) {
        if (!code.includes(`function ${name}(`))
          this.error(`React has no ${name} any more. Adapt or remove this plugin.`);
        code = code.replace(`function ${name}(`, `function ${name}${rest} function unused_${name}(`);
      }
      return { code, map: null };
    },
  },
};

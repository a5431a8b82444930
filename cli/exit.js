// Plain JavaScript, since the launcher uses it on an old Node.

/**
 * Ends the process once its output is written. `process.exit` alone drops what a pipe has not taken yet.
 * @param {number} code @returns {Promise<never>}
 */
export async function exit(code) {
  for (const stream of [process.stdout, process.stderr])
    // A reader that has left, as `head` does, is no failure of the command.
    await new Promise((resolve) => stream.on("error", resolve).write("", resolve));
  process.exit(code);
}

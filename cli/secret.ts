import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { UsageError } from "./errors.ts";
import { readSecrets, writeSecrets } from "./local/secrets.ts";
import { fromCommands } from "./module.ts";
import { dataFolder } from "./paths.ts";
import { readDeployment, writeConfig } from "./remote/deployment.ts";
import { wranglerIn } from "./remote/wrangler.ts";
import { inScratchFolder } from "./scratch.ts";

/** Never from an argument, which would stay in the shell's history. What is typed does not show. */
async function readValue(name: string): Promise<string> {
  if (!process.stdin.isTTY) return text(process.stdin);
  process.stdout.write(`${name}: `);
  using prompt = createInterface({
    input: process.stdin,
    output: new Writable({ write: (_, __, done) => done() }),
    terminal: true,
  });
  return await prompt.question("");
}

export async function secret(name: string, flags: { remote?: boolean; delete?: boolean }): Promise<void> {
  const names = (await fromCommands("secrets")).flat();
  if (!names.includes(name)) throw new UsageError(`There is no secret ${name}. These exist: ${names.join(", ")}.`);
  const deployment = flags.remote ? readDeployment() : undefined;
  if (deployment ? deployment.training : readSecrets(dataFolder()).TRAINING)
    throw new UsageError("This site is a training copy, which uses no outside service.");
  const value = flags.delete ? null : (await readValue(name)).trim();
  if (value !== null && !/^[!-~]+$/.test(value))
    throw new UsageError("A key is one word, without spaces. Nothing was changed.");
  const done = `${name} is ${value ? "set" : "removed"}.`;

  if (!deployment) {
    writeSecrets(dataFolder(), { ...readSecrets(dataFolder()), [name]: value ?? undefined });
    return console.log(`${done} The site takes it up at its next start.`);
  }
  await inScratchFolder((folder) =>
    wranglerIn(folder, deployment.account, JSON.stringify({ [name]: value }))(
      "secret",
      "bulk",
      "--config",
      writeConfig(folder, deployment),
    ),
  );
  console.log(done);
}

import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { mergeTables, own } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { explain, UsageError } from "./errors.ts";
import { exit } from "./exit.js";
import type { Command } from "./module.ts";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const REMOTE = "\n  --remote   Work on the deployment that `offizin deploy` made from this folder.";

const COMMANDS: Record<string, Command> = {
  init: {
    usage: "init DIR",
    about: "Write a project with a theme of its own, which depends on this package.",
    options: {},
    argument: "the project's folder",
    run: async (_, folder) => (await import("./project/init.ts")).init(folder),
  },
  start: {
    usage: "start [--empty] [--edges N]",
    about: `Serve the site on 127.0.0.1:$PORT (3000), with its data in $OFFIZIN_DATA (.data).
  --empty    On the first start, load the page structure but no demo content or accounts.
  --edges N  Also serve N simulated edges on the next ports.
  The demo accounts' password is $OFFIZIN_DEMO_PASSWORD, or else random and printed.`,
    options: { empty: flag, edges: text },
    run: async (flags) => (await import("./start.ts")).start(flags),
  },
  deploy: {
    usage:
      "deploy --domain HOST --admin EMAIL [--name NAME] [--account ID] [--from BACKUP] [--training] [--replace-dns] [--dry-run]",
    about: `Put the site on Cloudflare. It can be run again safely, and remembers its options in offizin.json.
  --domain       A host in the Cloudflare account, for staging or for good. Another one moves the site, and the former redirects. Without it: workers.dev.
  --admin        Whom to invite, while there is no admin yet.
  --name         Names the Worker and its storage (offizin).
  --account      The Cloudflare account's id, if the login has several.
  --from         Start a new deployment from a backup.
  --training     With --from: make it a training copy, without people or secrets. It sends no mail or webhook.
  --replace-dns  Take the domain from whatever it serves now, without being asked.
  --dry-run      Show the plan and check the upload, without an account.`,
    options: {
      domain: text,
      admin: text,
      name: text,
      account: text,
      from: text,
      training: flag,
      "replace-dns": flag,
      "dry-run": flag,
    },
    run: async (flags) => (await import("./deploy.ts")).deploy(flags),
  },
  backup: {
    usage: "backup FILE [--remote]",
    about: `Write the database and all files to one archive.${REMOTE}`,
    options: { remote: flag },
    argument: "the archive to write, such as site.tar.gz",
    run: async (flags, file) => (await import("./site-access.ts")).runTask("backup", resolve(file), flags),
  },
  restore: {
    usage: "restore FILE [--remote] [--replace] [--training]",
    about: `Check an archive, then put it in place of the site's data.${REMOTE}\n  --replace  Needed when there is a site already.\n  --training Make a training copy, without people or secrets. It sends no mail or webhook.`,
    options: { remote: flag, replace: flag, training: flag },
    argument: "the archive to read",
    run: async (flags, file) => (await import("./restore/restore.ts")).restore(file, flags),
  },
  "create-admin": {
    usage: "create-admin EMAIL [--remote]",
    about: `Print a link with which this person makes an admin account, or gets back into theirs.${REMOTE}`,
    options: { remote: flag },
    argument: "the admin's e-mail address",
    run: async (flags, email) => (await import("./site-access.ts")).runTask("createAdmin", email, flags),
  },
  doctor: {
    usage: "doctor [--remote]",
    about: `Check bindings, migrations, secrets, cron, mail and outside services, and say how to mend what is wrong. It changes nothing.${REMOTE}`,
    options: { remote: flag },
    run: async (flags) => (await import("./site-access.ts")).runTask("doctor", "", flags),
  },
  secret: {
    usage: "secret NAME [--remote] [--delete]",
    about: `Set the key of an outside service. An unknown name lists those that there are. It asks for the value, or reads it from standard input.${REMOTE}`,
    options: { remote: flag, delete: flag },
    argument: "the secret",
    run: async (flags, name) => (await import("./secret.ts")).secret(name, flags),
  },
};

const helpOf = ({ usage, about }: Command) => `offizin ${usage}\n  ${about}`;

const allCommands = async () =>
  mergeTables([COMMANDS, ...(await (await import("./module.ts")).fromCommands("commands"))]);

async function main([name = "--help", ...args]: string[]): Promise<void> {
  if (["--help", "-h", "help"].includes(name))
    return console.log(
      Object.values(await allCommands())
        .map((one) => helpOf(found(one)))
        .join("\n\n"),
    );
  const command = own(COMMANDS, name) ?? own(await allCommands(), name);
  if (!command) throw new UsageError(`There is no command "${name}". See npx offizin --help.`);

  const { values, positionals } = parseArgs({
    args,
    allowPositionals: !!command.argument,
    options: { ...command.options, help: { ...flag, short: "h" } },
  });
  if (values.help) return console.log(helpOf(command));
  if (command.source && positionals.shift() !== command.source)
    throw new UsageError(`Say what to ${name}: offizin ${command.usage}`);
  if (command.argument && positionals.length !== 1)
    throw new UsageError(`Name ${command.argument}: offizin ${command.usage}`);
  await command.run(values, positionals[0] ?? "");
}

try {
  await main(process.argv.slice(2));
  await exit(0);
} catch (error) {
  console.error(explain(error));
  await exit(1);
}

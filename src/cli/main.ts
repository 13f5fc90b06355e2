#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import { printable } from "../judge/report.ts";
import { HanoiError } from "../library/error.ts";
import { Refusal } from "./refusal.ts";
import { addCommands } from "./usage.ts";

// Solve and check make only short-lived objects; a young generation that grew would just cost memory.
setFlagsFromString("--semi-space-growth-factor=1");

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const program = new Command("hanoi")
  .description("Hanoi Lab: play the Tower of Hanoi, solve any position, check any answer.")
  .version(version)
  .exitOverride();
addCommands(program);
program.addHelpText(
  "after",
  `
Examples:
  hanoi                                open the app
  hanoi solve 3                        print the seven moves
  python3 homework.py | hanoi check    judge a program's output`,
);

// The default command would take a mistyped one for its own argument, and complain of that.
const [first] = process.argv.slice(2);
const known = ["help", ...program.commands.map((command) => command.name())];
if (first && !first.startsWith("-") && !known.includes(first)) {
  console.error(`hanoi: there is no command "${printable(first)}". The commands are ${known.join(", ")}.`);
  process.exit(2);
}

program.parseAsync().catch((error: unknown) => {
  if (error instanceof Refusal || error instanceof HanoiError) console.error(`hanoi: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});

#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { Refusal } from "./refusal.ts";
import { addServe } from "./serve.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const program = new Command("hanoi")
  .description("Hanoi Lab: play the Tower of Hanoi and learn recursion.")
  .version(version)
  .exitOverride();
addServe(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof Refusal) console.error(`hanoi: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
});

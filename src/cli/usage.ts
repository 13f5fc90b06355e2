import { type Command, Option } from "commander";
import { FORMATS } from "../notation/write.ts";
import { RULES_IDS } from "../puzzle/rule-sets.ts";

// Saved progress belongs to an address, so the port stays the same unless the user changes it.
const USUAL_PORT = "4264";
const RULES_HELP = `${RULES_IDS.join(", ")} (default: classic)`;

/** The commands' flags and help. Each command's code is loaded when it runs, which keeps start-up short. */
export function addCommands(program: Command): void {
  program
    .command("serve", { isDefault: true })
    .description("serve the app and open it in a browser (the default command)")
    .option("--port <N>", "port to listen on; 0 takes any free one", USUAL_PORT)
    .option("--host <H>", "address to listen on; 0.0.0.0 lets other devices in", "127.0.0.1")
    .option("--no-open", "do not open a browser")
    .action(async (options) => (await import("./serve.ts")).serve(options));

  program
    .command("solve")
    .description("print the shortest solution, one move a line")
    .argument("[N]", "number of disks, 0 to 1000 (default: the size of --from or --to, else 3)")
    .option("--from <P>", "start: a peg, or one letter per disk, smallest first (default: A)")
    .option("--to <P>", "goal, written like --from (default: C, or D with four pegs)")
    .option("--rules <R>", RULES_HELP)
    .option("--count", "print only the number of moves")
    .option("--skip <K>", "start after move K, without walking to it")
    .option("--limit <K>", "print at most K moves")
    .addOption(new Option("--format <F>", "how to print the moves").choices(FORMATS).default("text"))
    .addHelpText(
      "after",
      `
Examples:
  hanoi solve 3
  hanoi solve 64 --count
  hanoi solve 64 --skip 9223372036854775807 --limit 3
  hanoi solve --from CCA --to AAC --format csv
  hanoi solve 4 --format outline
  hanoi solve 8 --rules four-pegs`,
    )
    .action(async (size, options) => (await import("./solve.ts")).solve(size, options));

  program
    .command("check")
    .description("replay and judge lists of moves or boards")
    .argument("[FILE...]", "the lists, with * and ? as wildcards; standard input without a file, or for -")
    .option("--disks <N>", "number of disks (default: from the text)")
    .option("--from <P>", "start: a peg or a position (default: the peg that the first move leaves)")
    .option("--to <P>", "goal: a peg or a position (default: any other peg)")
    .option("--rules <R>", RULES_HELP)
    .option("--json", "print one JSON object per file")
    .addHelpText(
      "after",
      `
Exit status: 0 optimal or solved, 1 incomplete or illegal, 2 unreadable or wrong usage.

Examples:
  python3 homework.py | hanoi check --disks 4
  hanoi check answers/*.txt --disks 5 --to C
  hanoi solve 10 | hanoi check --json`,
    )
    .action(async (files, options) => (await import("./check.ts")).check(files, options));

  program
    .command("export")
    .description("write the app as one HTML file that works offline")
    .argument("<FILE>", "the file to write, such as hanoi.html")
    .option("--force", "replace the file if it exists")
    .action(async (file, options) => (await import("./export.ts")).exportApp(file, options));
}

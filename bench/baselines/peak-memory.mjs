// Loaded with --import, to report the process's peak resident memory in kilobytes.
process.on("exit", () => console.error(process.resourceUsage().maxRSS));

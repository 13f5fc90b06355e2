import { aptInstall, canUseApt } from "./apt.ts";
import { chosenEngines, ENGINES, type EngineName } from "./other-engines.ts";

const missing = (): EngineName[] => chosenEngines().filter((name) => !ENGINES[name].find());

const packages = missing().flatMap((name) => ENGINES[name].packages);
if (packages.length > 0 && canUseApt()) {
  console.log(`Installing Debian's ${packages.join(", ")} with apt-get...`);
  aptInstall(packages);
}

for (const name of missing())
  console.error(
    `The tour cannot run in ${name}: it needs Debian's ${ENGINES[name].packages.join(", ")}, or the like.`,
  );
if (missing().length > 0) {
  console.error(
    "This script can install them only as root on Debian. Install them, or choose the engines that you have, as in ENGINES=firefox.",
  );
  process.exit(1);
}

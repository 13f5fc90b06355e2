export const MB = 2 ** 20;

/** Sizes are those of the unpacked files. Only `listed` counts the files that are left out. */
export const CLASS_LIMITS = { files: 500, fileMegabytes: 5, megabytes: 50, listed: 200_000 };

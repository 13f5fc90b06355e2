/** The app is served by a host, and is not the one-file copy or the development server. */
export const HOSTED: boolean = import.meta.env.MODE === "production";

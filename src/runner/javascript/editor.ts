// Imported by name, so that the package's other dialects and its completions stay out of the build.
export { javascriptLanguage as editor } from "@codemirror/lang-javascript";

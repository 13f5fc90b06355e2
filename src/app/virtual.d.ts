declare module "virtual:licences" {
  const text: string;
  export default text;
}

declare module "virtual:pinyin" {
  const readings: import("./reading/pinyin.ts").Readings;
  export default readings;
}

declare module "virtual:element" {
  const script: string;
  export default script;
}

declare module "virtual:viewer" {
  const script: string;
  export default script;
}

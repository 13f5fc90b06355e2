import { define } from "./define.ts";

/** As package.json has it among the peers. */
export const COMPILER_PACKAGE = "@yowasp/clang@22.0.0-git20695-13";

export const downloadText = define({
  en: {
    first: (megabytes: number): string =>
      `The first C or C++ program downloads a compiler of ${megabytes} MB from this site. Stop cancels that. It then works offline.`,
  },
  zh: {
    first: (megabytes) =>
      `第一次运行 C 或 C++ 时，要从本站下载 ${megabytes} MB 的编译器，按“停止”可以取消。下载以后，断网也能用。`,
  },
});

/** Why a program could not be run. */
export const obstacleText = define({
  en: {
    stopped: "Stopped.",
    "needs-reload":
      "A part of the app did not load: the app has been updated, or the connection failed. Reload the page. Your program stays.",
    "download-failed": "The engine could not be downloaded. Check the connection, and press Run again.",
    "download-missing":
      "A file of the engine is not on this site. Reload the page, in case the app has been updated. If that does not help, tell whoever runs the site.",
    "download-blocked":
      "A file of the engine was blocked, or something else arrived in its place. A network filter or a sign-in page can do that. Sign in, ask for this site to be allowed, or use another network; then press Run again.",
    "start-failed":
      "The engine did not start. The device may be short of memory: close other tabs, and press Run again.",
    "no-compiler": `This site has no compiler for C and C++. To add it, whoever runs “hanoi serve” installs it beside hanoi-lab, and starts that again: npm install ${COMPILER_PACKAGE}`,
    "low-memory":
      "This device has too little free memory for the compiler, which needs about 500 MB. Close other tabs and try again, or use a computer. Your program stays.",
    unsupported: "This browser is too old to run this language. The other ways in still work.",
    "not-included":
      "Python, C and C++ are too large for this one-file copy. They are in the full app: open the site that this file came from, or run “hanoi serve”. JavaScript works here.",
  },
  zh: {
    stopped: "已停止。",
    "needs-reload":
      "应用有一部分没有加载成功：可能是应用更新了，也可能是网络断了。请刷新页面，你的程序不会丢。",
    "download-failed": "运行环境没有下载成功。请检查网络，再按一次“运行”。",
    "download-missing":
      "这个网站上缺少运行环境的一个文件。可能是应用更新了，请刷新页面；如果还不行，请告诉网站管理员。",
    "download-blocked":
      "运行环境的一个文件被拦截了，或者被换成了别的内容，多半是网络过滤或上网登录页造成的。请先登录、请管理员放行这个网站，或者换一个网络，再按一次“运行”。",
    "start-failed": "运行环境没有启动起来，可能是内存不够。请关掉别的标签页，再按一次“运行”。",
    "no-compiler": `这个网站没有 C 和 C++ 的编译器。运行“hanoi serve”的人可以在 hanoi-lab 旁边装上它，再重新启动：npm install ${COMPILER_PACKAGE}`,
    "low-memory":
      "这台设备的可用内存不够，编译器大约要 500 MB。请关掉别的标签页再试，或者换一台电脑。你的程序不会丢。",
    unsupported: "这个浏览器太旧，运行不了这种语言。其他几种方式照常可用。",
    "not-included":
      "Python、C 和 C++ 太大，装不进这个单文件版。请用完整版：打开下载这个文件的网站，或者运行“hanoi serve”。JavaScript 在这里可以用。",
  },
});

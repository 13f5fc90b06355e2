// Runs clang and the linker, which are one WebAssembly program, on files in memory.
import {
  ConsoleStdout,
  Directory,
  File,
  type Inode,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";
import { parseTar } from "nanotar";
import { NoRun } from "../no-run.ts";

export interface Ran {
  /** The file `out`. Undefined where the tool failed. */
  readonly output: Uint8Array | undefined;
  readonly messages: string;
}

type Files = Readonly<Record<string, Uint8Array | string>>;
export type Toolchain = (args: readonly string[], files: Files) => Ran;

function fileOf(content: Uint8Array | string): File {
  // The constructor would copy it.
  return Object.assign(new File([]), {
    data: typeof content === "string" ? new TextEncoder().encode(content) : content,
  });
}

/** The shim's own files are copied whole at each write, and a large global array makes an output of 100 MB. */
class Output extends OpenFile {
  override fd_write(bytes: Uint8Array): ReturnType<OpenFile["fd_write"]> {
    const { data } = this.file;
    const end = Math.max(data.length, Number(this.file_pos) + bytes.length);
    const room = end > data.buffer.byteLength ? new Uint8Array(Math.ceil(1.5 * end)) : undefined;
    room?.set(data);
    this.file.data = new Uint8Array((room ?? data).buffer, 0, end);
    return super.fd_write(bytes);
  }
}

function outputFile(): File {
  const file = new File([]);
  return Object.assign(file, { path_open: () => ({ ret: 0, fd_obj: new Output(file) }) });
}

function folderOf(files: readonly (readonly [string, Uint8Array | string])[]): Directory {
  const root = new Directory(new Map());
  for (const [path, content] of files) {
    const names = path.split("/");
    const folder = names.slice(0, -1).reduce((parent, name) => {
      if (!parent.contents.has(name))
        parent.contents.set(name, Object.assign(new Directory(new Map()), { parent }));
      return parent.contents.get(name) as Directory;
    }, root);
    folder.contents.set(names.pop() as string, fileOf(content));
  }
  return root;
}

/** `resources` is the tar of the headers and libraries. `headers` are ours, and lie in /hanoi. */
export function toolchainOf(llvm: WebAssembly.Module, resources: ArrayBuffer, headers: Files): Toolchain {
  const usr = folderOf(
    parseTar(resources).flatMap(({ name, data }) => (data ? [[name, data] as const] : [])),
  );
  const hanoi = folderOf(Object.entries(headers));
  return (args, files) => {
    const given = Object.entries(files).map(([name, content]): [string, Inode] => [name, fileOf(content)]);
    const root = new PreopenDirectory(
      "/",
      new Map([["usr", usr], ["hanoi", hanoi], ["out", outputFile()], ...given]),
    );
    const decoder = new TextDecoder();
    let messages = "";
    const console = new ConsoleStdout((bytes) => {
      messages += decoder.decode(bytes, { stream: true });
    });
    const wasi = new WASI(
      ["llvm", ...args, "-o", "out"],
      [],
      [new OpenFile(new File([])), console, console, root],
      { debug: false },
    );
    try {
      const instance = new WebAssembly.Instance(llvm, { wasi_snapshot_preview1: wasi.wasiImport });
      const hasFailed = wasi.start(instance as Parameters<WASI["start"]>[0]) !== 0;
      return { output: hasFailed ? undefined : (root.dir.contents.get("out") as File).data, messages };
    } catch (error) {
      // That says nothing of the program, so it must not become a verdict.
      if (/memory|allocat/i.test(String(error) + messages) && !/out of bounds/.test(String(error)))
        throw new NoRun("low-memory");
      return { output: undefined, messages: `${messages}\nstopped: ${error}` };
    }
  };
}

// The one file's first script. It unpacks the app's, and runs that.
import { inflateSync, strFromU8, strToU8 } from "fflate";

const packed = document.getElementById("packed") as HTMLElement;
const script = document.createElement("script");
script.type = "module";
script.text = strFromU8(inflateSync(strToU8(atob(packed.textContent), true)));
packed.replaceWith(script);

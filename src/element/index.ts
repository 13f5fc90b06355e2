import { h, render } from "preact";
import boardStyles from "../board/board.css?inline";
import controlStyles from "../ui/controls.css?inline";
import tokenStyles from "../ui/tokens.css?inline";
import outlineStyles from "../views/outline/outline.css?inline";
import playbackStyles from "../views/replay/playback.css?inline";
import ownStyles from "./element.css?inline";
import { ATTRIBUTES, type Attributes, Widget } from "./Widget.tsx";

const TAG = "hanoi-tower";

// On a server there is no DOM, and importing this does nothing.
if (typeof customElements !== "undefined" && !customElements.get(TAG)) {
  customElements.define(
    TAG,
    class extends HTMLElement {
      static readonly observedAttributes = ATTRIBUTES;
      private readonly frame = Object.assign(document.createElement("div"), { className: "hanoi-frame" });

      /** Far down a post, an animation would be over before anyone came to it. */
      private wasSeen = false;
      private readonly languages = new MutationObserver(() => this.draw());

      constructor() {
        super();
        const style = Object.assign(document.createElement("style"), {
          textContent: ownStyles + tokenStyles + controlStyles + boardStyles + playbackStyles + outlineStyles,
        });
        this.attachShadow({ mode: "open" }).append(style, this.frame);
        new IntersectionObserver((entries, observer) => {
          if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
          observer.disconnect();
          this.wasSeen = true;
          this.draw();
        }).observe(this);
      }

      connectedCallback(): void {
        this.draw();
      }

      attributeChangedCallback(): void {
        this.draw();
      }

      disconnectedCallback(): void {
        this.languages.disconnect();
        // After any render under way: a listener of our own events may be what removes us.
        queueMicrotask(() => this.isConnected || render(null, this.frame));
      }

      /** The nearest `lang`, also outside a shadow root. Each element on the way to it is watched for a change. */
      private followLanguage(): string {
        let lang: string | null = null;
        for (let at: Element | undefined = this; at && lang === null; ) {
          this.languages.observe(at, { attributeFilter: ["lang"] });
          lang = at.getAttribute("lang");
          at = at.parentElement ?? (at.parentNode as ShadowRoot).host;
        }
        return lang || navigator.language;
      }

      private draw(): void {
        if (!this.isConnected) return;
        const attributes: Attributes = Object.fromEntries(
          ATTRIBUTES.map((name) => [name, this.getAttribute(name) ?? undefined]),
        );
        const lang = this.followLanguage();
        const autoplay = this.wasSeen ? attributes.autoplay : undefined;
        const emit = (type: string, detail: object): void =>
          queueMicrotask(() =>
            this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
          );
        render(h(Widget, { attributes: { ...attributes, lang, autoplay }, emit }), this.frame);
      }
    },
  );
}

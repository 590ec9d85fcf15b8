// The controls of one case: choose a track, step through it, follow a colour. Then the page's start-up.

class Viewer {
  constructor(data) {
    this.proof = new Proof(data);
    this.tracks = this.proof.tracks();
    this.followed = null;
    this.views = [0, 1, 2].map(() => new BoardView(this.proof, this));

    this.tabs = this.tracks.map(({ name }, index) => element("button", { onclick: () => this.choose(index) }, name));
    this.previous = element("button", { className: "previous", onclick: () => this.go(this.step - 1) }, "← Back");
    this.next = element("button", { className: "next", onclick: () => this.go(this.step + 1) }, "Next →");
    this.slider = element("input", { type: "range", min: 1, ariaLabel: "Step", oninput: () => this.go(this.slider.value - 1) });
    this.position = element("span", { className: "position" });
    this.stepper = element("div", { className: "controls" }, this.previous, this.next, this.slider, this.position);
    this.caption = element("p", { className: "caption", ariaLive: "polite" });
    this.finder = element("input", { type: "number", min: 0 });
    this.finder.onchange = () => this.seek(this.finder.value === "" ? null : Number(this.finder.value));
    const help = `or click a tile.${this.views[0].map ? " Arrow keys move a focused board; with Shift, a whole window." : ""}`;
    this.node = element("div", { className: "viewer" },
      element("div", { className: "controls tracks" }, ...this.tabs),
      this.caption,
      this.stepper,
      element("div", { className: "boards" }, ...this.views.map(({ node }) => node)),
      element("div", { className: "controls quiet" }, element("label", {}, "Follow colour ", this.finder), help));
    this.sizeTiles();
  }

  sizeTiles() {
    const { source, target, n } = this.proof;
    const digits = String([source, target].reduce((most, tiles) => tiles.reduce((a, b) => Math.max(a, b), most), 0)).length;
    const font = digits > 3 ? 10 : n <= 6 ? 16 : 12;
    this.node.style.setProperty("--digit-size", `${font}px`);
    this.node.style.setProperty("--tile-size", `${Math.max(n <= 6 ? 46 : 27, digits * font * 0.61 + 5)}px`);
  }

  choose(index) {
    this.track = this.tracks[index];
    this.tabs.forEach((tab, at) => { tab.ariaPressed = String(at === index); });
    this.stepper.hidden = this.track.length === 1;
    this.slider.max = this.track.length;
    this.go(0);
    if (this.frame.linked) this.pan(null, this.views[0].top, this.views[0].left);
  }

  go(step) {
    if (step < 0 || step >= this.track.length) return;
    this.step = step;
    this.frame = this.track.frame(step);
    this.slider.value = step + 1;
    this.position.textContent = `Step ${step + 1} of ${this.track.length}`;
    // Not `disabled`, which would take the keyboard's focus away.
    this.previous.ariaDisabled = String(step === 0);
    this.next.ariaDisabled = String(step + 1 === this.track.length);
    this.caption.textContent = this.frame.text;
    this.views.forEach((view, index) => {
      view.node.hidden = index >= this.frame.panels.length;
      if (!view.node.hidden) view.show(this.frame.panels[index]);
    });
    this.draw();
  }

  shown() { return this.views.slice(0, this.frame.panels.length); }

  draw() { for (const view of this.shown()) view.draw(this.followed); }

  pan(panned, row, column) {
    for (const view of this.frame.linked ? this.views : [panned]) view.moveTo(row, column);
    this.draw();
  }

  follow(colour) {
    this.followed = colour === this.followed ? null : colour;
    this.finder.value = this.followed ?? "";
    this.draw();
  }

  // A colour that was typed may be anywhere, so each window goes to it.
  seek(colour) {
    this.followed = colour;
    for (const view of this.shown()) {
      const cell = view.panel.tiles.indexOf(colour);
      if (cell >= 0) view.moveTo(...view.cornerAround(cell));
    }
    this.draw();
  }
}

// A case is drawn when it is first opened.
for (const script of document.querySelectorAll(".case > script")) {
  const details = script.parentElement;
  const reveal = () => {
    if (!details.open || !script.isConnected) return;
    const data = JSON.parse(script.textContent);
    const viewer = new Viewer(data);
    script.replaceWith(viewer.node);
    viewer.choose((data.opening ?? -1) + 1);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => viewer.draw());
  };
  details.addEventListener("toggle", reveal);
  reveal();
}

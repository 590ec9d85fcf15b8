// Turns a case and its certificate into tracks: the plan, and one for each refutation. No DOM here.
// A track is {name, length, frame(step)}; a frame is {text, panels, linked}, where linked panels pan
// together. A panel is {title, tiles, marks, line, moved, conflict}; a cell is row * n + column.

const EMPTY = -1;

// The reverse of packed() in html_proof.cpp.
function unpack(text) {
  const width = Number(text[0]);
  const digits = text.replaceAll(">", "\\");
  return Int32Array.from({ length: (text.length - 1) / width }, (_, index) => {
    let number = 0;
    for (let at = 1; at <= width; ++at) number = number * 64 + digits.charCodeAt(index * width + at) - 63;
    return number;
  });
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const capital = (word) => word[0].toUpperCase() + word.slice(1);

class Proof {
  constructor(data) {
    Object.assign(this, { data, n: data.n, source: unpack(data.source) });
    this.stages = [this.source];
    for (const { within, from } of data.plan) {
      const before = this.stages.at(-1);
      this.stages.push(unpack(from).map((place, cell) =>
        before[within === "row" ? this.cell(this.row(cell), place) : this.cell(place, this.column(cell))]));
    }
    this.target = data.target ? unpack(data.target) : this.stages.at(-1);
    this.places = [this.source, this.target].map((tiles) => {
      const cells = new Map();
      tiles.forEach((colour, cell) => cells.set(colour, [...(cells.get(colour) ?? []), cell]));
      return cells;
    });
  }

  row(cell) { return Math.floor(cell / this.n); }
  column(cell) { return cell % this.n; }
  cell(row, column) { return row * this.n + column; }
  name(cell) { return `row ${this.row(cell) + 1}, column ${this.column(cell) + 1}`; }

  // Where a colour stands: [on the source, on the target].
  cellsOf(colour) { return this.places.map((cells) => cells.get(colour) ?? []); }

  ends(marks = [], line = null) {
    return [
      { title: "Source", tiles: this.source, marks: marks[0], line },
      { title: "Target", tiles: this.target, marks: marks[1], line },
    ];
  }

  tracks() {
    return [this.planTrack(), ...this.data.refutations.map((claim) => this[`${claim.kind}Track`](claim))];
  }

  planTrack() {
    const { plan, costs } = this.data;
    if (plan.length === 0) {
      return still("Boards", { text: "The source and the target.", panels: this.ends(), linked: true });
    }
    const frame = (step) => {
      const { within, swaps } = plan[step];
      const [before, after] = this.stages.slice(step);
      const paid = plan.slice(0, step + 1).reduce((sum, phase) => sum + costs[phase.within], 0);
      const moved = { before, sign: within === "row" ? "↔" : "↕" };
      return {
        text: `Phase ${step + 1} of ${plan.length}: ${counted(swaps, "swap")} within ${within}s, at cost ` +
          `${costs[within]}; ${paid} so far.${step + 1 === plan.length ? " That is the target." : ""}\n` +
          `${moved.sign} marks the cells that changed.`,
        panels: [
          { title: step === 0 ? "Source" : `Before phase ${step + 1}`, tiles: before },
          { title: `After phase ${step + 1}`, tiles: after, moved },
          this.ends()[1],
        ],
        linked: true,
      };
    };
    return { name: "Optimal plan", length: plan.length, frame };
  }

  countTrack({ text, colour }) {
    const marks = this.cellsOf(colour);
    text += `\nThe source has ${marks[0].length} and the target has ${marks[1].length}.`;
    return still("Why unreachable", { text, panels: this.ends(marks) });
  }

  cellTrack({ text, cell }) {
    return still("Why not zero moves", { text, panels: this.ends([[cell], [cell]]) });
  }

  lineTrack({ text, within, line, colour }) {
    const marks = this.cellsOf(colour);
    const [had, has] = marks.map((cells) => cells.filter((cell) => this[within](cell) === line).length);
    text += `\nIt has ${had} on the source and ${has} on the target.`;
    return still(`Why not ${within}s alone`, { text, panels: this.ends(marks, { within, index: line }) });
  }

  // Where a colour's tiles stand between two phases, for one pairing of its sources with its targets.
  stops(first, colour, pairing) {
    const [sources, targets] = this.cellsOf(colour);
    return sources.map((from, tile) => {
      const to = targets[(tile + pairing) % targets.length];
      return first === "row" ? this.cell(this.row(from), this.column(to)) : this.cell(this.row(to), this.column(from));
    });
  }

  emptyBoard() { return new Int32Array(this.n * this.n).fill(EMPTY); }

  around(middle, colours) {
    const distinct = [...new Set(colours)];
    const [source, target] = this.ends([0, 1].map((side) => distinct.flatMap((colour) => this.cellsOf(colour)[side])));
    return [source, { title: "Between the phases", ...middle }, target];
  }

  clashTrack({ text, first, cell, colours }) {
    text += `\nA tile keeps its source ${first} in the first phase, and must reach its target ${across(first)} in it.`;
    const middle = { tiles: this.emptyBoard(), marks: [cell], conflict: { cell, colours } };
    return still(orderName(first), { text, panels: this.around(middle, colours) });
  }

  // The frame after `links` of a chain have been followed.
  chainFrame({ text, first, colour }, pairing, chain, links) {
    const tiles = this.emptyBoard();
    const place = (placed, choice) => {
      const cells = this.stops(first, placed, choice);
      for (const cell of cells) if (tiles[cell] === EMPTY) tiles[cell] = placed;
      return cells;
    };
    let current = colour;
    let marks = place(colour, pairing);
    let words = `Suppose the first tile of colour ${colour} goes to its ${pairing === 0 ? "first" : "second"} target.`;
    let conflict = null;
    for (let link = 0; link < links; ++link) {
      const cell = chain[2 * link];
      current = chain[2 * link + 1];
      words = `${capital(this.name(cell))} is taken by colour ${tiles[cell]}, `;
      if (2 * link + 2 === chain.length) {
        conflict = { cell, colours: [tiles[cell], current] };
        marks = [cell];
        words += `but colour ${current} must stop there. So this pairing fails.`;
      } else {
        marks = place(current, this.stops(first, current, 0).includes(cell) ? 1 : 0);
        words += `which leaves colour ${current} one pairing.`;
      }
    }
    if (!conflict) words += ` It stops in ${marks.map((cell) => this.name(cell)).join(" and ")}.`;
    return { text: `${text}\n${words}`, panels: this.around({ tiles, marks, conflict }, conflict?.colours ?? [current]) };
  }

  contradictionTrack(claim) {
    const chains = claim.chains.map(unpack);
    const [early, late] = chains.map((chain) => chain.length / 2 + 1);
    const frame = (step) =>
      step < early ? this.chainFrame(claim, 0, chains[0], step) : this.chainFrame(claim, 1, chains[1], step - early);
    return { name: orderName(claim.first), length: early + late, frame };
  }
}

const still = (name, frame) => ({ name, length: 1, frame: () => frame });
const across = (line) => (line === "row" ? "column" : "row");
const orderName = (first) => `Why not ${first}s, then ${across(first)}s`;


// Turns a case and its certificate into tracks: the plan, and one for each refutation. No DOM here.
// A track is {name, rule, length, frame(step)}; a frame is {text, panels, linked}, where linked panels pan
// together. A panel is {title, tiles, locate, marks, ranks, line, moved, conflicts, main}; a cell is
// row * n + column. A tile is {colour, rank}, where twins are ranked in reading order on the source, and
// locate(tile) gives its cell on that panel, if it is there.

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
    // For each stage of the plan, the source cell that each tile came from.
    this.origins = [this.source.map((_, cell) => cell)];
    for (const { within, from } of data.plan) {
      const before = this.origins.at(-1);
      this.origins.push(unpack(from).map((place, cell) =>
        before[within === "row" ? this.cell(this.row(cell), place) : this.cell(place, this.column(cell))]));
    }
    this.stages = this.origins.map((cells) => cells.map((cell) => this.source[cell]));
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

  stage(index, title) {
    const locate = ({ colour, rank }) => {
      const cell = this.origins[index].indexOf(this.cellsOf(colour)[0][rank]);
      return cell < 0 ? undefined : cell;
    };
    return { title, tiles: this.stages[index], locate };
  }

  // `pairings` says, for some colours, whether the first tile goes to the second target. Others go as the plan has it.
  ends(marks = [], line = null, pairings = new Map()) {
    const planned = this.stage(this.stages.length - 1).locate;
    const locate = (tile) => {
      const targets = this.cellsOf(tile.colour)[1];
      if (pairings.has(tile.colour)) return targets[(tile.rank + pairings.get(tile.colour)) % targets.length];
      return this.data.target ? targets[tile.rank] : planned(tile);
    };
    return [
      { ...this.stage(0, "Source"), marks: marks[0], line },
      { title: "Target", tiles: this.target, locate, marks: marks[1], line },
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
      const before = this.stages[step];
      const paid = plan.slice(0, step + 1).reduce((sum, phase) => sum + costs[phase.within], 0);
      const moved = { before, sign: within === "row" ? "↔" : "↕" };
      return {
        text: `Phase ${step + 1} of ${plan.length}: ${counted(swaps, "swap")} within ${within}s, at cost ` +
          `${costs[within]}; ${paid} so far.${step + 1 === plan.length ? " That is the target." : ""}\n` +
          `${moved.sign} marks the cells that changed.`,
        panels: [
          this.stage(step, step === 0 ? "Source" : `Before phase ${step + 1}`),
          { ...this.stage(step + 1, `After phase ${step + 1}`), moved, main: true },
          this.ends()[1],
        ],
        linked: true,
      };
    };
    return { name: "Optimal plan", length: plan.length, frame };
  }

  countTrack({ text, colour }) {
    const marks = this.cellsOf(colour);
    text += `\nThe source has ${marks[0].length} and the target has ${marks[1].length}. So the target cannot be reached.`;
    return still("Why unreachable", { text, panels: this.ends(marks) }, "A swap never changes which tiles are on the board.");
  }

  cellTrack({ text, cell }) {
    text += "\nSo the cost is not 0.";
    return still("Why not zero moves", { text, panels: this.ends([[cell], [cell]]) }, "With no move, every tile stays in its cell.");
  }

  lineTrack({ text, within, line, colour }) {
    const marks = this.cellsOf(colour);
    const [had, has] = marks.map((cells) => cells.filter((cell) => this[within](cell) === line).length);
    text += `\nIt has ${had} on the source and ${has} on the target. So ${within}s alone cannot reach it.`;
    const rule = `A swap within a ${within} keeps every tile in its ${within}.`;
    return still(`Why not ${within}s alone`, { text, panels: this.ends(marks, { within, index: line }) }, rule);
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

  around(first, middle, colours, pairings) {
    const marks = [0, 1].map((side) => [...new Set(colours)].flatMap((colour) => this.cellsOf(colour)[side]));
    const [source, target] = this.ends(marks, null, pairings).map((panel, side) => ({ ...panel, ranks: this.places[side] }));
    const locate = ({ colour, rank }) => (pairings.has(colour) ? this.stops(first, colour, pairings.get(colour))[rank] : undefined);
    return [source, { title: "Between the phases", locate, main: true, ...middle }, target];
  }

  clashTrack({ text, first, cell, colours }) {
    text += `\nSo two phases, ${first}s first, cannot reach the target.`;
    const pairings = new Map(colours.map((colour) => [colour, 0]));
    const middle = { tiles: this.emptyBoard(), marks: [cell], conflicts: new Map([[cell, colours]]) };
    return still(`Why not ${orderOf(first)}`, { text, panels: this.around(first, middle, colours, pairings) }, ruleOfStops(first));
  }

  // The frame after `links` of a chain have been followed.
  chainFrame({ first, colour }, pairing, chain, links) {
    const tiles = this.emptyBoard();
    const pairings = new Map();
    const conflicts = new Map();
    const place = (placed, choice) => {
      pairings.set(placed, choice);
      const cells = this.stops(first, placed, choice);
      for (const cell of cells) {
        if (tiles[cell] === EMPTY) tiles[cell] = placed;
        else if (tiles[cell] !== placed) conflicts.set(cell, [tiles[cell], placed]);
      }
      return cells;
    };
    let current = colour;
    let marks = place(colour, pairing);
    let words = `${pairing === 0 ? "Suppose" : "Now suppose"} the 1st tile of colour ${colour} goes to its ${ORDINALS[pairing]} target.`;
    const isLast = 2 * links === chain.length;
    for (let link = 0; link < links; ++link) {
      const cell = chain[2 * link];
      current = chain[2 * link + 1];
      words = `${capital(this.name(cell))} is taken by colour ${tiles[cell]}, `;
      if (isLast && link + 1 === links) {
        conflicts.clear();
        conflicts.set(cell, [tiles[cell], current]);
        marks = [cell];
        words += `but colour ${current} must stop there. So this pairing fails.`;
      } else {
        marks = place(current, this.stops(first, current, 0).includes(cell) ? 1 : 0);
        words += `which leaves colour ${current} one pairing.`;
      }
    }
    const stop = (cell) => this.name(cell) + (tiles[cell] === current ? "" : ` (where colour ${tiles[cell]} already is)`);
    if (!isLast) words += ` It stops in ${marks.map(stop).join(" and ")}.`;
    if (isLast && pairing === 1) words += `\nBoth pairings of colour ${colour} fail, so two phases, ${first}s first, cannot reach the target.`;
    return { text: words, panels: this.around(first, { tiles, marks, conflicts }, isLast ? conflicts.get(marks[0]) : [current], pairings) };
  }

  contradictionTrack(claim) {
    const chains = claim.chains.map(unpack);
    const [early, late] = chains.map((chain) => chain.length / 2 + 1);
    const frame = (step) =>
      step < early ? this.chainFrame(claim, 0, chains[0], step) : this.chainFrame(claim, 1, chains[1], step - early);
    const rule = `${ruleOfStops(claim.first)} Twins are 1st and 2nd in reading order, and either may go to either target.`;
    return { name: `Why not ${orderOf(claim.first)}`, rule, length: early + late, frame };
  }
}

const ORDINALS = ["1st", "2nd"];
const still = (name, frame, rule) => ({ name, rule, length: 1, frame: () => frame });
const across = (line) => (line === "row" ? "column" : "row");
const orderOf = (first) => `${first}s, then ${across(first)}s`;
const ruleOfStops = (first) =>
  `Between the phases, a tile stops at its source ${first} and its target ${across(first)}. No two may stop in one cell.`;


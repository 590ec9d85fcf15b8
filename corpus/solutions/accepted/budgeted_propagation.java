// verdict: AC
// method: Solves the 2-SAT by propagating both pairings of a colour under a growing step budget.
import java.io.IOException;
import java.util.Arrays;

class Main {
  private static final int SLOTS = 2 * 100001;
  private static final int MAX_CELLS = 300 * 300;
  private static final boolean[] TAKEN = new boolean[MAX_CELLS];
  private static int n;

  // Options 2k and 2k + 1 are the pairings of one colour. Entries 2o and 2o + 1 are the cells of option o,
  // and the entries that name one cell form a linked list.
  private static final int[] CELL = new int[2 * MAX_CELLS];
  private static final int[] NEXT = new int[2 * MAX_CELLS];
  private static final int[] HEAD = new int[MAX_CELLS];
  private static final int[] TRAIL = new int[MAX_CELLS];
  private static final boolean[] CHOSEN = new boolean[MAX_CELLS];
  private static int entries;
  private static int trailSize;

  private enum Trial { HOLDS, CONFLICT, UNFINISHED }

  private static final byte[] BUFFER = new byte[1 << 16];
  private static int position;
  private static int filled;

  private static int readByte() throws IOException {
    if (position >= filled) {
      filled = System.in.read(BUFFER);
      position = 0;
    }
    return filled < 0 ? -1 : BUFFER[position++];
  }

  private static int readInt() throws IOException {
    int ch = readByte();
    while (ch != -1 && ch < '0') {
      ch = readByte();
    }
    int value = 0;
    for (; ch >= '0'; ch = readByte()) {
      value = value * 10 + (ch - '0');
    }
    return value;
  }

  /** Fills slots 2 * colour and 2 * colour + 1 with the cells of that colour's tiles, or with -1. */
  private static void readBoard(int[] cells) throws IOException {
    Arrays.fill(cells, -1);
    for (int cell = 0; cell < n * n; cell++) {
      int slot = 2 * readInt();
      cells[cells[slot] < 0 ? slot : slot + 1] = cell;
    }
  }

  private static boolean samePair(int a, int b, int c, int d) {
    return (a == c && b == d) || (a == d && b == c);
  }

  private static boolean take(int cell) {
    boolean free = !TAKEN[cell];
    TAKEN[cell] = true;
    return free;
  }

  private static void addEntry(int cell) {
    CELL[entries] = cell;
    NEXT[entries] = HEAD[cell];
    HEAD[cell] = entries++;
  }

  private static void choose(int option) {
    CHOSEN[option] = true;
    TRAIL[trailSize++] = option;
  }

  private static Trial propagate(int budget) {
    int steps = 0;
    for (int done = 0; done < trailSize; done++) {
      int option = TRAIL[done];
      for (int own = 2 * option; own < 2 * option + 2; own++) {
        if (TAKEN[CELL[own]]) {
          return Trial.CONFLICT;
        }
        for (int entry = HEAD[CELL[own]]; entry >= 0; entry = NEXT[entry]) {
          if (++steps > budget) {
            return Trial.UNFINISHED;
          }
          int rival = entry / 2;
          if (rival == option || CHOSEN[rival ^ 1]) {
            continue;
          }
          if (CHOSEN[rival]) {
            return Trial.CONFLICT;
          }
          choose(rival ^ 1);
        }
      }
    }
    return Trial.HOLDS;
  }

  /** Chooses an option and all that it implies, and undoes that unless the trial holds. */
  private static Trial attempt(int option, int budget) {
    trailSize = 0;
    choose(option);
    Trial result = propagate(budget);
    while (result != Trial.HOLDS && trailSize > 0) {
      CHOSEN[TRAIL[--trailSize]] = false;
    }
    return result;
  }

  /** With the boards swapped this decides columns then rows, since moves can be played backwards. */
  private static boolean rowsThenColumns(int[] from, int[] to) {
    Arrays.fill(TAKEN, false);
    Arrays.fill(CHOSEN, false);
    Arrays.fill(HEAD, -1);
    entries = 0;
    for (int slot = 0; slot < SLOTS; slot += 2) {
      if (from[slot] < 0) {
        continue;
      }
      boolean twins = from[slot + 1] >= 0;
      int r0 = from[slot] / n * n;
      int c0 = to[slot] % n;
      int r1 = twins ? from[slot + 1] / n * n : r0;
      int c1 = twins ? to[slot + 1] % n : c0;
      if (r0 != r1 && c0 != c1) {
        addEntry(r0 + c0);
        addEntry(r1 + c1);
        addEntry(r0 + c1);
        addEntry(r1 + c0);
      } else if (!take(r0 + c0) || (twins && !take(r1 + c1))) {
        return false;
      }
    }
    // The shared budget keeps a long dead end from costing much more than the choice that is kept.
    for (int option = 0; option < entries / 2; option += 2) {
      for (int budget = 16; !CHOSEN[option] && !CHOSEN[option + 1]; budget *= 8) {
        Trial first = attempt(option, budget);
        Trial second = first == Trial.HOLDS ? first : attempt(option + 1, budget);
        if (first == Trial.CONFLICT && second == Trial.CONFLICT) {
          return false;
        }
      }
    }
    return true;
  }

  private static String answer(int[] source, int[] target, int ca, int cb) {
    boolean rows = true;
    boolean columns = true;
    for (int slot = 0; slot < SLOTS; slot += 2) {
      if ((source[slot] < 0) != (target[slot] < 0) || (source[slot + 1] < 0) != (target[slot + 1] < 0)) {
        return "Take off the shoes!";
      }
      int a = source[slot];
      int b = Math.max(a, source[slot + 1]);
      int c = target[slot];
      int d = Math.max(c, target[slot + 1]);
      rows = rows && samePair(a / n, b / n, c / n, d / n);
      columns = columns && samePair(a % n, b % n, c % n, d % n);
    }
    int cost = ca + cb;
    if (Arrays.equals(source, target)) {
      cost = 0;
    } else if (rows || columns) {
      cost = Math.min(rows ? ca : cost, columns ? cb : cost);
    } else if (!rowsThenColumns(source, target) && !rowsThenColumns(target, source)) {
      cost += Math.min(ca, cb);
    }
    return Integer.toString(cost);
  }

  public static void main(String[] args) throws IOException {
    int[] source = new int[SLOTS];
    int[] target = new int[SLOTS];
    StringBuilder out = new StringBuilder();
    int cases = readInt();
    for (int id = 1; id <= cases; id++) {
      n = readInt();
      int ca = readInt();
      int cb = readInt();
      readBoard(source);
      readBoard(target);
      out.append("Case #").append(id).append(": ").append(answer(source, target, ca, cb)).append('\n');
    }
    System.out.print(out);
  }
}

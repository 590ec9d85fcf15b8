// verdict: WA
// mistake: Always sends a colour's first source tile to its first target cell, never trying the swap.
import java.io.IOException;
import java.util.Arrays;

class Main {
  private static final int SLOTS = 2 * 100001;
  private static final int MAX_CELLS = 300 * 300;
  private static final boolean[] TAKEN = new boolean[MAX_CELLS];
  private static int n;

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

  private static boolean rowsThenColumns(int[] from, int[] to) {
    Arrays.fill(TAKEN, false);
    for (int slot = 0; slot < SLOTS; slot++) {
      if (from[slot] >= 0) {
        int corner = from[slot] / n * n + to[slot] % n;
        if (TAKEN[corner]) {
          return false;
        }
        TAKEN[corner] = true;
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

// verdict: WA
// mistake: Answers two phases as soon as nothing more is forced, without checking parity.
#include <algorithm>
#include <cstdio>
#include <vector>

struct Cell {
  int row, column;
};

// What is still possible in one cell between a row phase and a column phase.
struct Square {
  bool occupied;
  int candidates;
  long long colourSum;
};

static int side;
static Square middle[300][300];
static Cell firstTile[2][100001], lastTile[2][100001];
static std::vector<int> colours[2];

static void vote(int colour, int board, int weight, std::vector<Cell>& touched) {
  for (int row : {firstTile[board][colour].row, lastTile[board][colour].row}) {
    for (int column : {firstTile[!board][colour].column, lastTile[!board][colour].column}) {
      middle[row][column].candidates += weight;
      middle[row][column].colourSum += weight * colour;
      touched.push_back({row, column});
    }
  }
}

static bool nothingStarves(int board) {
  for (int row = 0; row < side; row++) std::fill_n(middle[row], side, Square{});
  std::vector<Cell> wave, nextWave;
  for (int i = 0; i < side * side; i++) {
    const int colour = colours[board][i];
    const Cell a = firstTile[board][colour], b = lastTile[board][colour];
    const int left = firstTile[!board][colour].column, right = lastTile[!board][colour].column;
    if (a.row == b.row || left == right) {
      middle[a.row][left].occupied = middle[b.row][right].occupied = true;
    } else if (a.row == i / side) {
      vote(colour, board, 1, wave);
    }
  }
  for (; !wave.empty(); wave.swap(nextWave)) {
    nextWave.clear();
    for (const auto [row, column] : wave) {
      Square& here = middle[row][column];
      if (here.occupied || here.candidates != 1) continue;
      const int colour = static_cast<int>(here.colourSum);
      const int farRow = firstTile[board][colour].row + lastTile[board][colour].row - row;
      const int farColumn = firstTile[!board][colour].column + lastTile[!board][colour].column - column;
      here.occupied = middle[farRow][farColumn].occupied = true;
      vote(colour, board, -1, nextWave);
    }
  }
  for (int i = 0; i < side * side; i++) {
    const Square& square = middle[i / side][i % side];
    if (!square.occupied && square.candidates == 0) return false;
  }
  return true;
}

static bool preserved(int Cell::*line) {
  for (int colour : colours[0]) {
    const int a = firstTile[0][colour].*line, b = lastTile[0][colour].*line;
    const int c = firstTile[1][colour].*line, d = lastTile[1][colour].*line;
    if (a + b != c + d || a * b != c * d) return false;
  }
  return true;
}

static std::vector<char> readBoard(int board) {
  std::vector<char> histogram(100001);
  colours[board].resize(side * side);
  Cell at{0, 0};
  for (int& colour : colours[board]) {
    int key = getchar_unlocked();
    while (key != EOF && key <= ' ') key = getchar_unlocked();
    for (colour = 0; key > ' '; key = getchar_unlocked()) colour = colour * 10 + key % 16;
    if (!histogram[colour]++) firstTile[board][colour] = at;
    lastTile[board][colour] = at;
    if (++at.column == side) at = {at.row + 1, 0};
  }
  return histogram;
}

static int phasesPrice(int rowMove, int columnMove) {
  if (colours[0] == colours[1]) return 0;
  switch (preserved(&Cell::row) + 2 * preserved(&Cell::column)) {
    case 1:
      return rowMove;
    case 2:
      return columnMove;
    case 3:
      return std::min(rowMove, columnMove);
    default:
      return rowMove + columnMove +
             (nothingStarves(0) || nothingStarves(1) ? 0 : std::min(rowMove, columnMove));
  }
}

int main() {
  int caseNumber = 0, rowMove, columnMove;
  if (scanf("%*d") == EOF) return 0;
  while (scanf("%d%d%d", &side, &rowMove, &columnMove) == 3) {
    const std::vector<char> sourceTiles = readBoard(0);
    printf("Case #%d: ", ++caseNumber);
    if (readBoard(1) == sourceTiles) {
      printf("%d\n", phasesPrice(rowMove, columnMove));
    } else {
      puts("Take off the shoes!");
    }
  }
}

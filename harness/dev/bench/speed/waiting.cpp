// What a user waits for, on a problem of their own: the compiler, a short run, and the first inputs.
#include <fmt/format.h>

#include "rows.hpp"

namespace mahjong::bench {
namespace {

using Words = std::vector<std::string>;

// The problem is to print the distinct values of a list, in order, and the solution forgets one.
constexpr const char* reading = "int n; cin >> n; vector<int> a(n); for (int& x : a) cin >> x;";
constexpr const char* printing = "for (int x : set<int>(a.begin(), a.end())) cout << x << '\\n';";
constexpr auto sources = std::to_array<std::pair<const char*, const char*>>({
    {"reference", "{0} {1}"},
    {"right", "{0} {1} return 0;"},
    {"wrong", "{0} if (n > 2) a.pop_back(); {1}"},
    {"generator",
     "mt19937 r(atoi(v[1])); int n = 1 + r() % atoi(v[2]); cout << n << '\\n';"
     "while (n--) cout << 1 + r() % 9 << (n ? ' ' : '\\n');"},
    {"validator", "{0} return cin && n > 0 && *min_element(a.begin(), a.end()) > 0 && !(cin >> n) ? 0 : 1;"},
    // The judge counts down from the first number of its input, and wants each number back.
    {"echo", "for (int x; cin >> x && x > 0;) cout << x << endl;"},
    {"judge",
     "ifstream in(v[1]); int n; in >> n;"
     "for (int x; n > 0; --n) if (cout << n << endl, !(cin >> x) || x != n) return 43;"
     "cout << 0 << endl; return 42;"},
    {"checker",
     "ifstream x(v[2]), y(v[3]); using I = istream_iterator<string>;"
     "return vector<string>(I(x), I()) == vector<string>(I(y), I()) ? 0 : 1;"},
});

const Words five_programs{"right", "reference", "generator", "validator", "checker"};
const Words with_spec{"--spec", "spec.txt", "--reference", "reference.cpp"};
const Words with_helpers{"--gen",       "generator.cpp {seed} {n}",
                         "--reference", "reference.cpp",
                         "--validator", "validator.cpp",
                         "--checker",   "checker.cpp",
                         "--runs",      "5"};

class Workspace {
 public:
  Workspace() {
    edit();
    support::write_atomically(folder_.path() / "spec.txt", "N\nA_1 ... A_N\n1 <= N <= 8\n1 <= A_i <= 9\n");
    support::write_atomically(folder_.path() / "generator.py",
                              "import random, sys\nrandom.seed(sys.argv[1])\nn = random.randint(1, 8)\n"
                              "print(n)\nprint(*(random.randint(1, 9) for _ in range(n)))\n");
  }

  void write(const std::string& name, std::string_view text) const {
    support::write_with_folders(folder_.path() / name, text);
  }

  // Changes a comment in one source, or in all.
  void edit(std::string_view only = "") {
    for (const auto& [name, body] : sources) {
      if (!only.empty() && only != name) continue;
      support::write_atomically(
          folder_.path() / (std::string(name) + ".cpp"),
          fmt::format(
              "#include <bits/stdc++.h>\nusing namespace std;\nint main(int, char** v) {{ {} }}  // {}\n",
              fmt::format(fmt::runtime(body), reading, printing), ++edits_));
    }
  }

  void forget_builds() const { support::remove_tree(folder_.path() / "cache"); }

  // These two return the seconds that it took.
  double shell(const std::string& script, const Words& words = {}) {
    process::Command command{{process::find_executable("bash"), "-ec", script, "bench"},
                             {"MAHJONG_CACHE=" + (folder_.path() / "cache").string()},
                             folder_.path()};
    command.arguments.insert(command.arguments.end(), words.begin(), words.end());
    process::Runner runner;  // a new one, since its launcher keeps the cores that it started with
    return run_to_success(runner, command).wall_seconds;
  }
  double fuzz(const std::string& program_and_options, const Words& words, int status = 0) {
    return shell(fmt::format("'{}' fuzz {} --seed 1 \"$@\" && s=0 || s=$?; ((s == {}))", MAHJONG_EXECUTABLE,
                             program_and_options, status),
                 words);
  }

 private:
  support::TemporaryFolder folder_;
  unsigned edits_ = 0;
};

Result ratio_row(const std::string& work, std::pair<double, double> times, const char* baseline,
                 double most) {
  const double ratio = times.first / times.second;
  return {work, fmt::format("{:.2f} s; {} {:.2f} s: {:.2f}x", times.first, baseline, times.second, ratio),
          fmt::format("{}x", most), ratio <= most};
}

Result first_run(Workspace& space, bool is_cache_empty) {
  const auto ours = [&] {
    space.edit();
    if (is_cache_empty) space.forget_builds();
    return space.fuzz("right.cpp", with_helpers);
  };
  const auto plain = [&] {
    return space.shell(
        "printf '%s\\n' \"$@\" | xargs -P \"$(nproc)\" -I @ g++ -std=gnu++20 -O2 -static @.cpp -o @",
        five_programs);
  };
  return ratio_row(is_cache_empty ? "five programs to compile, empty cache" : "  with the header precompiled",
                   in_turn(is_cache_empty ? 1 : 3, ours, plain), "side by side, same flags", 1.2);
}

Result cached_run(Workspace& space) {
  const auto run = [&] { return space.fuzz("right.cpp", with_helpers); };
  const double seconds = in_turn(3, run, run).second;
  return {"five inputs, five programs, all cached", fmt::format("{:.2f} s", seconds), "0.3 s", seconds < 0.3};
}

Result after_an_edit(Workspace& space, const std::string& work, const Words& options) {
  space.fuzz("wrong.cpp", options, 1);
  const auto ours = [&] {
    space.edit("wrong");
    return space.fuzz("wrong.cpp", options, 1);
  };
  return ratio_row(work, in_turn(5, ours, [&] { return space.shell("g++ -O2 wrong.cpp"); }), "g++ -O2", 0.6);
}

Result tiny_inputs(Workspace& space) {
  constexpr int inputs = 3000;
  constexpr int loops = 100;
  const OneCore pinned;
  const auto ours = [&] {
    return inputs / space.fuzz(fmt::format("right.cpp --no-replay --runs {}", inputs), with_spec);
  };
  const auto loop = [&] {
    return loops / space.shell(fmt::format(
                       "for i in {{1..{}}}; do /usr/bin/python3 generator.py $i >in; ./right <in >a; "
                       "./reference <in >b; cmp a b; done",
                       loops));
  };
  const auto [rate, shell_rate] = in_turn(3, ours, loop);
  return {
      "tiny inputs from a spec, one core",
      fmt::format("{:.0f}/s; shell loop with Python {:.0f}/s: {:.1f}x", rate, shell_rate, rate / shell_rate),
      "15x", rate >= 15 * shell_rate};
}

// Whether the two sides share a core changes an exchange's time severalfold, so they always do here.
Result long_dialogue(Workspace& space) {
  const OneCore pinned;
  const auto ours = [&] {
    return space.shell(fmt::format("'{}' judge echo.cpp --data long --interactor judge.cpp --time-limit 30s",
                                   MAHJONG_EXECUTABLE));
  };
  const auto bare = [&] { return space.shell("./judge long/1.in <pipe | ./echo >pipe"); };
  space.shell(
      "mkdir long; echo 100000 >long/1.in; mkfifo pipe; for p in echo judge; do g++ -O2 $p.cpp -o $p; done");
  ours();
  return ratio_row("a dialogue of 100,000 exchanges", in_turn(7, ours, bare), "two bare pipes", 1.3);
}

Result tiny_dialogues(Workspace& space) {
  const auto run = [&](const std::string& program, const Words& words) {
    return [&space, program, words] { return space.fuzz(program + " --no-replay --runs 3000", words); };
  };
  const auto interactive = run("echo.cpp", {"--spec", "spec.txt", "--interactor", "judge.cpp"});
  interactive();
  return ratio_row("3000 tiny inputs with an interactor",
                   in_turn(3, interactive, run("right.cpp", with_spec)), "with a reference", 2);
}

// Returns the inputs in a second. Two lengths of run are timed, so that building and starting cancel out.
double rate_of(Workspace& space, const std::string& program, const Words& options, int inputs) {
  const OneCore pinned;
  const auto runs = [&](int count) {
    return
        [&, count] { return space.fuzz(fmt::format("{} --no-replay --runs {}", program, count), options); };
  };
  const auto [longer, shorter] = in_turn(3, runs(inputs), runs(inputs / 5));
  return 0.8 * inputs / (longer - shorter);
}

Results other_languages(Workspace& space) {
  const std::string right = "input()\nprint(*sorted(set(map(int, input().split()))), sep='\\n')\n";
  for (const char* const name : {"right.py", "brute.py", "p/submissions/accepted/b.py"})
    space.write(name, right + "# " + name);
  space.write("Main.java",
              "public class Main { public static void main(String[] v) { var in = new "
              "java.util.Scanner(System.in); var all = new "
              "java.util.TreeSet<Integer>(); for (int n = in.nextInt(); n > 0; --n) all.add(in.nextInt()); "
              "for (int x : all) System.out.println(x); } }");
  space.write("p/problem.yaml", "name: p");
  space.write("p/data/secret/1.in", "6\n3 1 4 1 5 9\n");
  space.write("p/data/secret/1.ans", "1 3 4 5 9\n");
  space.write("p/input_validators/v.py",
              "import sys\nn = int(input())\na = list(map(int, input().split()))\n"
              "assert len(a) == n > 0 < min(a) and not sys.stdin.read()\nsys.exit(42)\n");
  space.shell(
      "cp right.cpp p/submissions/accepted/a.cpp; cp -r p q; sed -i '1i # subprocess' q/*/*.py q/*/*/*.py");
  const Words with_python{"--spec", "spec.txt", "--reference", "brute.py"};
  const double native = rate_of(space, "right.cpp", with_spec, 2000);
  const auto row = [&](const std::string& work, double rate, double least) {
    return Result{work,
                  fmt::format("{:.0f}/s; C++ on both sides {:.0f}/s: {:.2f}x", rate, native, rate / native),
                  least > 0 ? fmt::format("{:.2f}x", least) : "", rate >= least * native};
  };
  const double forked = rate_of(space, "", {"--problem", "p"}, 100);
  const double fresh =
      rate_of(space, "", {"--problem", "q"}, 25);  // a word in its sources keeps them from being forked
  const Words with_generator{
      "--gen", "generator.py {seed}", "--reference", "brute.py", "--no-replay", "--corpus", "generated"};
  const double first = space.fuzz("wrong.cpp", with_generator, 1);
  Words with_macro = with_spec;
  with_macro.emplace_back("--flags=-DLOCAL");
  return {row("tiny inputs, with a Python brute force", rate_of(space, "right.cpp", with_python, 1000), 0.5),
          row("  and a Python solution", rate_of(space, "right.py", with_python, 1000), 1.0 / 3),
          row("  with a Java solution", rate_of(space, "Main.java", with_spec, 50), 0),
          {"edits of a package in Python",
           fmt::format("{:.0f}/s; never forked {:.1f}/s: {:.1f}x", forked, fresh, forked / fresh), "15x",
           forked >= 15 * fresh},
          {"a short failure, from a Python generator", fmt::format("{:.2f} s", first), "3 s", first <= 3},
          after_an_edit(space, "edit and fuzz, with a Python reference", with_python),
          after_an_edit(space, "edit and fuzz, with -DLOCAL", with_macro)};
}

}  // namespace

Results measure_waiting() {
  Workspace space;
  Results results{
      first_run(space, true), first_run(space, false),
      cached_run(space),      after_an_edit(space, "edit, fuzz, and see a known failure", with_spec),
      tiny_inputs(space),     long_dialogue(space),
      tiny_dialogues(space)};
  std::ranges::copy(other_languages(space), std::back_inserter(results));
  return results;
}

}  // namespace mahjong::bench

// The page as the owner of a nightly job meets it.
#include "browser.hpp"
#include "mahjong/boards/problem.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/given/problem.hpp"
#include "mahjong/report/contest.hpp"
#include "mahjong/solver/editorial.hpp"
#include "runs.hpp"

#include "mahjong/description/describe.hpp"

namespace mahjong::report {
namespace {

using engine::Label;
using engine::Verdict;
using nlohmann::json;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using Texts = std::vector<std::string>;

engine::Run night(Index max_n = 300) {
  const boards::Scope scope{.limits = {.max_n = max_n}};
  engine::Run run(boards::problem_for(scope), {boards::to_engine(scope), {boards::own_solver().identity}});
  run.state.status = engine::Status::complete;
  run.state.started_at = "2030-01-02T03:04:05Z";
  run.state.host = "node7";
  run.state.version = "9.9";
  run.state.seconds = 60;
  run.state.inputs = 1;
  run.state.coverage.add(
      std::vector(1234, boards::counted_case("two", 2, Class::two, boards::Evidence::certificate)));
  run.settings.keep_going = true;
  return run;
}

std::size_t add_process(engine::Run& run, const std::string& name) {
  run.state.peaks[run.settings.programs.size()] = {0.5, 64 * support::mebibyte};
  run.settings.programs.push_back(
      {{name, name, "", name}, engine::Kind::process, false, {2, 256 * support::mebibyte}});
  return run.settings.programs.size() - 1;
}

engine::Finding& add_finding(engine::Run& run, Answer (*solve)(const Case&), const std::string& id,
                             Label label = Label::fresh) {
  engine::Workbench bench(run.problem);
  const engine::TestPointer test = run.problem->generate(id);
  const std::size_t program = add_process(run, "wrong" + std::to_string(run.settings.programs.size()));
  engine::Finding finding{{test, solve_and_judge(judge::function_candidate("", solve), *test, bench)},
                          run.settings.programs[program],
                          label,
                          "r" + std::to_string(program)};
  finding.source.program = program;
  finding.is_news = label != Label::known && label != Label::fixed;
  if (label == Label::fixed) finding.input = nullptr;
  return run.state.findings.emplace_back(finding);
}

}  // namespace

TEST_F(Browser, TimeIsPlottedAgainstSizeUnderTheLimit) {
  engine::Run run = night();
  run.state.slowest[add_process(run, "a")] = {"id", "<b>rising</b>", {{10, 0.02}, {100, 0.2}, {1000, 2}}, 1};
  const json seen = drive(run, R"js(
    const chart = one("#growth1 + svg"), area = box(chart), dots = [...chart.querySelectorAll("circle")].map(box);
    return { words: one("#growth1").textContent, overflows: overflows(),
             across: dots.map(dot => Math.round(100 * (dot.left + dot.width / 2 - area.left) / area.width)),
             up: dots.map(dot => Math.round(100 * (area.bottom - dot.top - dot.height / 2) / area.height)) };)js");
  EXPECT_EQ(seen["words"], "a on id. <b>rising</b>; time grows as n^1.0");
  EXPECT_EQ(seen["across"], json({0, 50, 100}));
  EXPECT_EQ(seen["up"], json({39, 70, 100}));
  EXPECT_EQ(seen["overflows"], false);
}

TEST_F(Browser, TheFirstScreenSaysWhatChangedForEachLabelAndVerdict) {
  engine::Run run = night();
  add_process(run, "solutions/of_a_rather_long/and_winding_folder/accepted_solution.cpp");
  const std::array labels{Label::fresh, Label::known, Label::flaky, Label::regressed, Label::fixed};
  const std::array verdicts{Verdict::WA, Verdict::RE, Verdict::TLE, Verdict::MLE, Verdict::OLE};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    engine::Finding& finding = add_finding(run, two_phases, "unreachable.v1.n2.t1.s1", labels[i]);
    if (i > 0) finding.judgement = {.signature = {verdicts[i]}, .ending = "ended badly"};
  }
  engine::Finding& first = run.state.findings.front();
  first.source.size = {20, 300};
  first.shrinking.runs = 7;
  first.what_matters = {"needs colour 7", "costs do not matter"};
  const json seen = drive(run, R"js(
    const wide = { header: one("header").textContent + one("#caveats").textContent, rows: texts("#programs tr"), bottom: box(one("#programs")).bottom,
                   headings: texts("article h2"), facts: one("article").textContent, meters: all("meter").map(({ value }) => value) };
    const saved = [];
    frames[0].URL.createObjectURL = (blob) => saved.push(blob);
    frames[0].HTMLAnchorElement.prototype.click = function () { saved.push(this.download); };
    Object.defineProperty(frames[0].navigator, "clipboard", { value: { writeText: async (text) => saved.push(text) } });
    for (const file of all(".file", one("article"))) for (const name of ["Copy", "Download"]) press(name, file);
    const sizes = saved.map((item) => item.size ?? item);
    await open("report.html", 360, 640);
    const pieces = [...one("#programs code").childNodes].filter((node) => node.data).map((node) => {
      const range = page().createRange();
      range.selectNode(node);
      return range.getClientRects().length;
    });
    return { ...wide, sizes, pieces, overflows: overflows(), label: box(one("#chart text")).height };)js");

  EXPECT_THAT(seen["header"].get<std::string>(),
              ContainsRegex("2030-01-02 03:04:05 UTC on node7.*What changed: 1 new, 1 regressed, 1 newly "
                            "flaky, 1 fixed.*Not tried: "));
  EXPECT_LT(seen["bottom"], 900);
  EXPECT_EQ(seen["rows"][4], "the built-in solver✓ passed");
  EXPECT_THAT(seen["rows"][5].get<std::string>(),
              ContainsRegex("✓ passed 500 ms of 2.0 s 64.0 MiB of 256.0 MiB"));
  EXPECT_EQ(seen["meters"][1], 0.25);
  EXPECT_THAT(seen["headings"].get<Texts>(),
              ElementsAre("new WA: unreachable answered as two in wrong2", "known RE in wrong3",
                          "flaky TLE in wrong4", "regressed MLE in wrong5", "fixed OLE in wrong6"));
  EXPECT_THAT(seen["facts"].get<std::string>(), HasSubstr("needs colour 7; costs do not matter."));
  EXPECT_THAT(seen["facts"].get<std::string>(), HasSubstr("from n = 300 (20 cases) to n = 2 (1 case)"));
  EXPECT_THAT(seen["facts"].get<std::string>(), HasSubstr("So the target cannot be reached."));
  const engine::Test& test = *first.input;
  EXPECT_EQ(seen["sizes"], json({test.text(), test.text().size(), "r2.in", test.answers(),
                                 test.answers().size(), "r2.ans"}));
  EXPECT_THAT(seen["pieces"].get<std::vector<int>>(), ::testing::Each(1));
  EXPECT_EQ(seen["overflows"], false);
  EXPECT_GE(seen["label"], 12);
}

TEST_F(Browser, AContestsPageLeadsWithWhatChangedAndFitsAPhone) {
  engine::Run known = night();
  add_finding(known, two_phases, "three.v1.n2.t1.s1", Label::known);
  engine::Run fresh = night();
  add_finding(fresh, two_phases, "three.v1.n2.t1.s1");
  const std::string cause = "<img src=x> " + std::string(300, 'w');
  write_reports(Contest{"Finals <b>",
                        7,
                        engine::Status::complete,
                        {contest_row("quiet", night()),
                         {.name = "broken", .cause = cause},
                         contest_row("old", known),
                         contest_row("worse", fresh)}},
                path());
  support::make_folders(path() / "worse");
  write_reports(fresh, path() / "worse");
  const json seen = drive(R"js(
    const wide = overflows();
    await open("report.html", 360, 640);
    const seen = { wide, narrow: overflows(), names: texts("#programs th"), labels: texts("#programs .label"),
                   title: one("#problem").textContent, news: one("#changes").textContent, cause: one("pre").textContent,
                   links: texts("a"), bottom: box(one("#programs tr")).bottom };
    await open(one("a").getAttribute("href"), 360, 640);
    return { ...seen, findings: all("article").length };
  )js");
  EXPECT_EQ(seen["names"].get<Texts>(), (Texts{"worse", "old", "broken", "quiet"}));
  EXPECT_EQ(seen["labels"].get<Texts>(), (Texts{"FAILED", "FAILED", "UNKNOWN", "PASSED"}));
  EXPECT_EQ(seen["links"].get<Texts>(), (Texts{"worse", "old", "quiet"}));
  EXPECT_EQ(seen["title"], "Finals <b>");
  EXPECT_EQ(seen["news"], "New failures in worse.");
  EXPECT_EQ(seen["cause"], cause);
  EXPECT_EQ(seen["wide"], false);
  EXPECT_EQ(seen["narrow"], false);
  EXPECT_LT(seen["bottom"], 640);
  EXPECT_EQ(seen["findings"], 1);
}

TEST_F(Browser, OnAPhoneTheFailingProgramsComeFirstAndRepeatsAreFolded) {
  engine::Run run = night();
  for (int i = 0; i < 6; ++i) add_process(run, "right" + std::to_string(i));
  add_finding(run, two_phases, "unreachable.v1.n2.t1.s1");
  const std::size_t twice = add_finding(run, two_phases, "three.v1.n2.t1.s1").source.program;
  engine::Finding& repeat = add_finding(run, two_phases, "unreachable.v1.n6.t1.s1");
  repeat.source.program = twice;
  repeat.program = run.settings.programs[twice];
  run.settings.programs.pop_back();
  const json seen = drive(run, R"js(
    await open("report.html", 360, 640);
    const failing = all("#programs tr").slice(0, 2);
    const first = { rows: failing.map((row) => one("ul", row).textContent), bottom: box(failing[1]).bottom, header: one("header").textContent };
    Object.defineProperty(frames[0].navigator, "clipboard", { value: { writeText: async () => {} } });
    const [copy, download] = all("button", one(".file"));
    const before = box(download).toJSON();
    await copy.onclick();
    const copied = [copy.textContent, JSON.stringify(box(download)) === JSON.stringify(before), copy.scrollWidth <= copy.clientWidth];
    const drawn = () => boards(one(".repeats")).filter((board) => box(board).width > 100).length;
    const folded = drawn();
    await unfold(one(".repeats"));
    return { ...first, copied, drawn: [folded, drawn() > 0], overflows: overflows(), anywhere: texts(".repro code")[1] };)js");

  EXPECT_THAT(seen["rows"].get<Texts>(), ElementsAre("new WA: unreachable answered as two",
                                                     "new WA: three answered as two and 1 repeat"));
  EXPECT_LT(seen["bottom"], 640);
  EXPECT_THAT(seen["header"].get<std::string>(),
              HasSubstr("What changed: 2 new.2 of 8 programs, with 2 failures (2 new) and 1 repeat"));
  EXPECT_EQ(seen["copied"], json({"Copied", true, true}));
  EXPECT_EQ(seen["drawn"], json({0, true}));
  EXPECT_EQ(seen["overflows"], false);
  EXPECT_EQ(seen["anywhere"], "mahjong repro " + path("").string() + '/');
}

TEST_F(Browser, AUsersProblemShowsWhereTheOutputsDifferHoweverDeep) {
  const engine::Scope scope = given::scope_of({});
  engine::Run run(given::stored_problem(scope), {scope});
  std::string start(5000, '\n');
  for (int word = 0; word < 400; ++word) start += "12345 ";
  engine::Execution execution;
  execution.outcome.output = start + "<wrong> 6\n7\n";
  const engine::TestPointer test = run.problem->load("1 2\n", "a.in");
  run.problem->load_answers(*test, start + "right 6\n7\n", "a.ans");
  const engine::Program program = engine::function_program("a", engine::Kind::process, nullptr);
  run.state.findings.push_back(
      {{test, engine::judge(program, *test, *run.problem->new_referee(), execution, {}), 1, 1,
        std::make_shared<const std::string>(execution.outcome.output)},
       run.settings.programs[add_process(run, "a")],
       Label::fresh,
       "r"});
  const json seen = drive(run, R"js(
    const saved = [];
    frames[0].URL.createObjectURL = (blob) => saved.push(blob.size);
    frames[0].HTMLAnchorElement.prototype.click = () => {};
    press("Download", all(".file").at(-1));
    const visible = [];
    for (const width of [1280, 360]) {
      await open("report.html", width, 640);
      visible.push(!overflows() && all("mark").every((mark) => box(mark).width > 0 && box(mark).right <= box(mark.parentNode).right));
    }
    return { saved, visible, marks: texts("mark"), terms: texts("article dt"), input: one(".file[open] pre").textContent,
             given: texts(".difference pre")[1] };)js");

  EXPECT_EQ(seen["marks"], json({"right", "<wrong>"}));
  EXPECT_EQ(seen["visible"], json({true, true}));
  EXPECT_EQ(seen["saved"], json({execution.outcome.output.size()}));
  EXPECT_EQ(std::ranges::count(seen["terms"].get<Texts>(), "Input"), 1);
  EXPECT_EQ(seen["input"], "1 2\n");
  EXPECT_THAT(seen["given"].get<std::string>(),
              ContainsRegex("^... 4,997 lines before\n+... 12345 .* <wrong> 6\n7\n$"));
}

TEST_F(Browser, ATieShowsEachSideAndBlamesNeitherAndTheSpecUnfolds) {
  const auto open = given::open(
      description::with_statement({.spec = {{"rise.md", {}, "# <i>Rise</i>\n\nn\n\n1 <= n <= 9\n"}}}));
  engine::Run run(open->problem(), {open->scope("")});
  run.state.status = engine::Status::complete;
  run.settings.keep_going = true;
  for (const char* const name : {"a.c", "<b>.py", "slow.c"}) add_process(run, name);
  run.state.peaks[2].seconds = 2.5;
  engine::Judgement tie{{Verdict::TIE, "<b>.py | a.c"}};
  tie.sides = {{{"<b>.py"}, "<1>\n"}, {{"a.c"}, "2\n"}};
  run.state.findings.push_back(
      {{run.problem->load("7\n", "a.in"), tie}, run.settings.programs[0], Label::fresh, "r"});
  const json seen = drive(run, R"js(
    await open("report.html", 360, 640);
    const folded = one("#spec pre").checkVisibility();
    await unfold(one("#spec"));
    const meter = all("meter")[4];
    return { title: page().title, heading: one("article h2").textContent, results: texts("#programs ul"), terms: texts("article dt"),
             sides: texts(".sides figure"), spec: [folded, one("#spec pre").checkVisibility(), one("#spec pre").textContent],
             is_red: meter.value > meter.high && meter.optimum < meter.low, overflows: overflows() };)js");

  EXPECT_EQ(seen["title"], "FAILED: <i>Rise</i>: mahjong, seed 0");
  EXPECT_EQ(seen["heading"], "new TIE: <b>.py | a.c");
  EXPECT_EQ(seen["results"], json({"new TIE: <b>.py | a.c", "new TIE: <b>.py | a.c", "✓ passed"}));
  EXPECT_EQ(seen["sides"], json::array({"<b>.py gives<1>\n", "a.c gives2\n"}));
  EXPECT_THAT(seen["terms"].get<Texts>(), Not(::testing::Contains("Expected output")));
  EXPECT_EQ(seen["spec"], json({false, true, run.problem->legend().spec_text}));
  EXPECT_EQ(seen["is_red"], true);
  EXPECT_EQ(seen["overflows"], false);
}

TEST(Ending, OnlyLegalSizesAreLeftUntried) {
  engine::Run run = night();
  for (const auto& [largest, is_listed] : {std::pair{299U, true}, {300U, false}}) {
    run.state.coverage.add({boards::counted_case("two", largest, Class::two, boards::Evidence::certificate)});
    EXPECT_EQ(untried_text(run).find("above n =") != std::string::npos, is_listed);
  }
}

TEST_F(Browser, UnfinishedMergedAndUndrawnRunsSayWhatTheyAre) {
  engine::Run unknown = night(4);
  unknown.state.status = engine::Status::interrupted;
  write("unknown.html", html_report(unknown));
  engine::Run merged = night();
  merged.state.is_merged = true;
  merged.settings.shard.count = 3;
  merged.state.merged_shards = 2;
  add_finding(merged, gives_up, "rows.v1.n300.t5.s1");
  write("merged.html", html_report(merged));
  const json seen = drive(night(), R"js(
    const passed = one("header").textContent;
    const cells = (name) => texts("td", all("tr").find((row) => row.textContent.trim().startsWith(name)));
    const tables = { two: cells("two"), core: cells("core-odd"), meaning: one("#families th small").textContent,
                     counts: one("#families [class^=heat]").textContent };
    await open("report.html", 360, 640);
    const narrow = one("#families").parentElement;
    narrow.scrollTo(200, 500);
    const labels = [narrow.scrollLeft, narrow.scrollTop, box(all("#families tbody th")[9]).left - box(narrow).left,
                    box(all("#families thead th")[3]).top - box(narrow).top].map(Math.round);
    await open("unknown.html", 1280, 900);
    const unknown = [one("header").textContent, one("#programs").textContent.trim(), texts("#classes thead th").at(-1)];
    await open("merged.html", 1280, 900);
    return { passed, tables, labels, unknown, merged: page().body.textContent.slice(0, 600), links: all("a[download]").map((a) => a.getAttribute("href")),
             undrawn: texts(".others .quiet").filter((text) => text.startsWith("Not drawn")).length };)js");

  EXPECT_THAT(seen["passed"].get<std::string>(),
              ::testing::AllOf(HasSubstr("PASSED"), Not(HasSubstr("changed"))));
  const Texts two = seen["tables"]["two"];
  EXPECT_THAT(Texts(two.begin(), two.begin() + 3), ElementsAre("impossible", "1,234", "not tried"));
  EXPECT_EQ(seen["tables"]["core"][2], "out of range");
  EXPECT_EQ(seen["tables"]["core"][3], "not tried");
  EXPECT_EQ(seen["tables"]["meaning"], gen::family_named("chain").summary);
  EXPECT_EQ(seen["tables"]["counts"], "1,234two 1.2k ");
  EXPECT_EQ(seen["labels"], json({200, 500, 0, 0}));
  EXPECT_THAT(seen["unknown"].get<Texts>(), ElementsAre(ContainsRegex("UNKNOWN.*--resume"),
                                                        "the built-in solverno failure so far", "n = 4"));
  EXPECT_THAT(seen["merged"].get<std::string>(), HasSubstr(", 2 of 3 shards"));
  EXPECT_EQ(seen["links"], json({"regressions/r1.in"}));
  EXPECT_EQ(seen["undrawn"], 4);
}

TEST_F(Browser, AFollowedTileMovesOnlyAsThePlanMovesIt) {
  engine::Run run = night();
  const Case large =
      boards::input_of(*add_finding(run, gives_up, "three.v1.n300.t1.s1.twins-all.colours-dense").input)
          .front();
  const json seen = drive(run, R"js(
    const places = () => boards().map((board) => {
      const cell = one(".followed", board);
      return [Number(cell.parentNode.firstChild.textContent), Number(one("tr", board).cells[cell.cellIndex].textContent)];
    });
    const finder = one(".quiet input");
    const journeys = [];
    for (let colour = 1; colour <= 6; ++colour) {
      enter(finder, colour);
      if (colour % 2 === 0) press("Its twin");
      const stops = [places()[0]];
      for (let step = 0; step < 3; ++step, press("Next")) stops.push(places()[1]);
      journeys.push([...stops, places()[2]]);
      for (let step = 0; step < 2; ++step) press("Back");
    }
    const before = places();
    one("table", boards()[0]).dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    const after = places();
    one(".tile:not(.followed)", boards()[1]).click();
    const clicked = numbers(".followed");
    enter(finder, 99999);
    return { journeys, before, after, clicked, missing: one(".following").textContent };)js");

  const Plan plan = solver::prove(large).certificate.plan;
  for (const json& stops : seen["journeys"]) {
    for (std::size_t phase = 0; phase < plan.size(); ++phase) {
      const std::size_t line = plan[phase].within == Line::row ? 0 : 1;
      EXPECT_EQ(stops[phase][line], stops[phase + 1][line]) << stops;
    }
    EXPECT_EQ(stops[3], stops[4]);
  }
  EXPECT_EQ(seen["after"], seen["before"]);
  EXPECT_EQ(seen["clicked"], json({seen["clicked"][0], seen["clicked"][0], seen["clicked"][0]}));
  EXPECT_EQ(seen["missing"], "Colour 99999 is on neither board.");
}

TEST_F(Browser, RefutationsShowWhatTheySayAndFitANarrowScreen) {
  engine::Run run = night();
  for (const char* const id : {"core-odd.v1.n4.t1.s1.colours-dense", "core-odd.v1.n12.t1.s2.colours-limit",
                               "core-odd.v1.n40.t1.s3.colours-limit"})
    add_finding(run, two_phases, id);
  const json seen = drive(run, R"js(
    await open("report.html", 360, 640);
    const faults = [];
    const endings = all("article").map((article) => {
      for (let step = 0; step < one("[type=range]", article).max; ++step, press("Next", article)) {
        const words = one(".caption", article).textContent;
        const board = one(".board:not(.aside)", article);
        const colour = words.match(/(?:leaves|tile of) colour (\d+)/)?.[1];
        const stops = texts(".marked, .conflict", board);
        if (colour && article === one("article") && stops.filter((text) => text.split("\n").includes(colour)).length !== 2) faults.push(words);
        if (box(one("table", board)).bottom - box(one(".caption", article)).top > 640) faults.push("too tall");
        if (board.scrollWidth > board.clientWidth) faults.push("cut");
      }
      return one(".caption", article).textContent;
    });
    press("Source", one("article"));
    return { faults, endings, overflows: overflows(), ranks: all(".board:not(.aside) [data-rank]", one("article")).map(({ dataset }) => dataset.rank).sort() };)js");

  EXPECT_EQ(seen["faults"], json::array());
  EXPECT_THAT(
      seen["endings"].get<Texts>(),
      ::testing::Each(ContainsRegex("Both pairings of colour .* fail, so .* cannot reach the target")));
  EXPECT_EQ(seen["ranks"], json({"1st", "1st", "2nd", "2nd"}));
  EXPECT_EQ(seen["overflows"], false);
}

}  // namespace mahjong::report

#include <boost/algorithm/string/predicate.hpp>

#include "cache.hpp"
#include "mahjong/support/machine.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {

Built build_rust(const Source& source) {
  BuildKey key{find_tool(source, "RUSTC", {"rustc"}),
               Words{"--crate-name=program", "-Copt-level=2", "-Awarnings"} + user_flags(source),
               {{source.path, source.text}}};
  if (!boost::contains(source.options.flags, "--edition")) key.flags.emplace_back("--edition=2021");
  if (source.options.sanitize) key.flags.emplace_back("-Coverflow-checks=on");
  source.grants.add_source(source.path);
  source.grants.add_tool({"cc"});  // rustc's linker
  const Words compile = key.tool + key.flags + Words{source.path};
  std::string modules;
  for (const Path& file :
       dependencies_in(run_tool(source, compile + Words{"--emit=dep-info=/dev/stdout"}).output, source)) {
    add_file(key.inputs, file);
    modules += support::read_file(file);
  }
  Built built = cached_executable(source, key, [&](const Path& program) {
    require_compiled(source, run_tool(source, compile + Words{"-o", program}));
  });
  built.content += modules;
  built.own = key.inputs;
  return built;
}

Built build_go(const Source& source) {
  const BuildKey key{find_tool(source, "GO", {"go"}), user_flags(source), {{source.path, source.text}}};
  // One file and the standard library, as on a judge: nothing is downloaded.
  const std::string chosen_cache = support::environment_value("GOCACHE");
  const Path cache = chosen_cache.starts_with('/') ? Path(chosen_cache) : cache_folder() / "go";
  const Words environment{"GOENV=off", "GO111MODULE=off", "GOTOOLCHAIN=local", "CGO_ENABLED=0",
                          "GOCACHE=" + cache.string()};
  Built built = cached_executable(source, key, [&](const Path& program) {
    support::make_folders(cache);
    source.grants.add_build_folder(cache);
    // Names such as a_test.go mean something to go, so it gets a copy whose messages name the original.
    const Path copy = program.parent_path() / "main.go";
    const std::string_view text = without_byte_order_mark(source.text);
    support::write_atomically(copy, "//line " + boost::replace_all_copy(source.path.string(), "\n", " ") +
                                        ":1\n" + std::string(text));
    require_compiled(
        source,
        run_tool(source, key.tool + Words{"build", "-o", program} + key.flags + Words{copy}, environment));
  });
  // Left alone, the collector lets garbage grow as large as what is in use. On a thread of its own, it
  // falls behind when the machine is busy.
  built.command.environment = {"GOMEMLIMIT=" + std::to_string(source.limits.memory / 4 * 3), "GOMAXPROCS=1"};
  return built;
}

}  // namespace mahjong::toolchain

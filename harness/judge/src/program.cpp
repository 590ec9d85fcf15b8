#include "mahjong/judge/program.hpp"

#include "mahjong/judge/running.hpp"

namespace mahjong::judge {
namespace {

class Program final : public Candidate {
 public:
  Program(const std::string& program, const toolchain::Options& options, process::Runner& runner)
      : executable_(program, options, runner) {}

  Identity identity() const override {
    const toolchain::Identity& it = executable_.identity();
    return {it.name, it.short_name, it.digest, it.arguments, it.folder, it.options, it.digest_1_0};
  }
  double time_limit() const override { return executable_.limits().seconds; }
  double start_up_seconds() const override { return executable_.start_up_seconds(); }

  Attempt attempt(const Trial& trial, Workbench& bench, const Allowance& allowance) const override {
    process::Limits limits = executable_.limits();
    limits.seconds = allowance.seconds.value_or(limits.seconds);
    limits.memory = static_cast<std::uint64_t>(static_cast<double>(limits.memory) * allowance.memory_factor);
    toolchain::Execution run = executable_.run(bench.runner, trial.text(), limits);
    return {std::move(run.outcome),
            {},
            std::move(run.fault_site),
            std::move(run.fault_source),
            std::move(run.hint)};
  }

 private:
  toolchain::Executable executable_;
};

}  // namespace

CandidatePointer program_candidate(const std::string& program, const toolchain::Options& options,
                                   process::Runner& runner) {
  return std::make_shared<Program>(program, options, runner);
}

CandidatePointer load_program(const std::string& program, const ProgramOptions& options,
                              process::Runner& runner) {
  return program_candidate(
      program,
      {options.flags, options.sanitize, options.seconds, options.memory, options.stack, options.note},
      runner);
}

}  // namespace mahjong::judge

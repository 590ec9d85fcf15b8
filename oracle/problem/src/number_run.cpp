#include "mahjong/problem/number_run.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#if defined(__x86_64__) && defined(__GNUC__)
#include <immintrin.h>
#endif

namespace mahjong {

NumberRun read_run_portably(const char* begin, const char* end, Colour* out, std::size_t wanted) {
  NumberRun run{begin, 0, 0};
  while (run.numbers < wanted) {
    const char* at = run.stop;
    std::size_t line_ends = 0;
    for (; at < end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'); ++at) {
      line_ends += *at == '\r' || (*at == '\n' && at[-1] != '\r') ? 1 : 0;
    }
    const char* const start = at;
    Colour value = 0;
    for (; at < end && *at >= '0' && *at <= '9'; ++at) value = value * 10 + static_cast<Colour>(*at - '0');
    const bool complete = at < end && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t');
    if (!complete || at - start > 7) break;
    out[run.numbers++] = value;
    run.line_ends += line_ends;
    run.stop = at;
  }
  return run;
}

#if defined(__x86_64__) && defined(__GNUC__)
#define MAHJONG_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))

namespace {

constexpr std::ptrdiff_t block_bytes = 64;

MAHJONG_AVX2 inline std::uint64_t bits_of(__m256i low, __m256i high) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(low)) |
         std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(high))} << 32U;
}

// One bit for each byte of a block.
struct BlockBits {
  std::uint64_t digits;
  std::uint64_t line_ends;
  bool plain;  // only digits, spaces, tabs and line ends
};

MAHJONG_AVX2 inline BlockBits classify_block(const char* block) {
  const __m256i low = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(block));
  const __m256i high = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(block + 32));
  const auto equal_to = [&](char byte) MAHJONG_AVX2 {
    return bits_of(_mm256_cmpeq_epi8(low, _mm256_set1_epi8(byte)),
                   _mm256_cmpeq_epi8(high, _mm256_set1_epi8(byte)));
  };
  // Shifts '0'..'9' to the ten least signed bytes, so that one compare finds them.
  const __m256i shift = _mm256_set1_epi8(128 - '0');
  const __m256i bound = _mm256_set1_epi8(-128 + 10);
  const std::uint64_t digits = bits_of(_mm256_cmpgt_epi8(bound, _mm256_add_epi8(low, shift)),
                                       _mm256_cmpgt_epi8(bound, _mm256_add_epi8(high, shift)));
  const std::uint64_t feeds = equal_to('\n');
  const std::uint64_t rest = ~(digits | feeds | equal_to(' '));
  if (rest == 0) return {digits, feeds, true};
  const std::uint64_t returns = equal_to('\r');
  return {digits, returns | (feeds & ~(returns << 1U)), rest == (returns | equal_to('\t'))};
}

constexpr bool has_eight_in_a_row(std::uint64_t bits) {
  bits &= bits >> 1U;
  bits &= bits >> 2U;
  return (bits & bits >> 4U) != 0;
}

// Each word is the eight bytes that end with a number's last digit. Gives pairs of four-digit halves.
MAHJONG_AVX2 inline __m256i halves_of(const std::uint64_t* words) {
  const __m256i text = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words));
  __m256i before_number = _mm256_cmpgt_epi8(_mm256_set1_epi8('0'), text);
  before_number = _mm256_or_si256(before_number, _mm256_srli_epi64(before_number, 8));
  before_number = _mm256_or_si256(before_number, _mm256_srli_epi64(before_number, 16));
  before_number = _mm256_or_si256(before_number, _mm256_srli_epi64(before_number, 32));
  const __m256i digits = _mm256_andnot_si256(before_number, _mm256_and_si256(text, _mm256_set1_epi8(0x0F)));
  const __m256i pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 | 1 << 8));
  return _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 | 1 << 16));
}

MAHJONG_AVX2 inline __m256i eight_numbers(const std::uint64_t* words) {
  const __m256i halves = _mm256_packus_epi32(halves_of(words), halves_of(words + 4));
  const __m256i numbers = _mm256_madd_epi16(halves, _mm256_set1_epi32(10'000 | 1 << 16));
  return _mm256_permute4x64_epi64(numbers, 0b11'01'10'00);  // the pack interleaved the two inputs
}

// First collects the bytes of each number, a block at a time; then converts them, eight at a time.
MAHJONG_AVX2 NumberRun read_run_with_avx2(const char* begin, const char* end, Colour* out,
                                          std::size_t wanted) {
  constexpr std::size_t batch = 512;
  constexpr std::size_t usual_in_a_block = 12;
  std::array<std::uint64_t, batch + block_bytes> words;  // room for the writes past a block's last number
  wanted = std::min(wanted, batch);
  NumberRun run{begin, 0, 0};
  while (run.numbers < wanted && end - run.stop >= block_bytes) {
    const BlockBits bits = classify_block(run.stop);
    std::uint64_t ends = ~bits.digits & bits.digits << 1U;
    if (!bits.plain || ends == 0 || has_eight_in_a_row(bits.digits)) break;
    auto found = static_cast<std::size_t>(_mm_popcnt_u64(ends));
    for (; found > wanted - run.numbers; --found) ends ^= std::uint64_t{1} << (63 - _lzcnt_u64(ends));
    const auto last = static_cast<unsigned>(63 - _lzcnt_u64(ends));
    // A fixed number of copies, some of them spare, costs less than a mispredicted loop.
    for (std::uint64_t* word = &words[run.numbers]; ends != 0; word += usual_in_a_block) {
#pragma GCC unroll 12
      for (std::size_t i = 0; i < usual_in_a_block; ++i) {
        std::memcpy(word + i, run.stop + _tzcnt_u64(ends) - 8, 8);
        ends = _blsr_u64(ends);
      }
    }
    run.numbers += found;
    run.line_ends += static_cast<std::size_t>(_mm_popcnt_u64(_bzhi_u64(bits.line_ends, last)));
    run.stop += last;
  }
  if (run.numbers == 0) return read_run_portably(begin, end, out, wanted);
  std::fill_n(&words[run.numbers], 8, 0);
  std::size_t done = 0;
  for (; done + 8 <= run.numbers; done += 8) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out + done), eight_numbers(&words[done]));
  }
  const __m256i in_range = _mm256_cmpgt_epi32(_mm256_set1_epi32(static_cast<int>(run.numbers - done)),
                                              _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
  if (done < run.numbers) {
    _mm256_maskstore_epi32(reinterpret_cast<int*>(out + done), in_range, eight_numbers(&words[done]));
  }
  return run;
}

}  // namespace

RunReader fastest_run_reader() {
  // Every processor with AVX2 and BMI2 also has the other instructions used.
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? read_run_with_avx2
                                                                          : read_run_portably;
}

#undef MAHJONG_AVX2
#else

RunReader fastest_run_reader() { return read_run_portably; }

#endif

}  // namespace mahjong

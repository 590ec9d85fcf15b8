pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark>=0.29)
pkg_check_modules(gumbo REQUIRED IMPORTED_TARGET gumbo)
pkg_check_modules(pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)

mahjong_module(spec INTERNAL PUBLIC mahjong::base
               PRIVATE mahjong::support fmt::fmt PkgConfig::cmark PkgConfig::gumbo PkgConfig::pcre2)
target_include_directories(mahjong_spec PRIVATE src)
mahjong_optimise(spec)
mahjong_tests(spec mahjong::support fmt::fmt)

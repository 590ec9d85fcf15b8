# Writes OUTPUT, which defines embedded_files() to hold the text of FILES, a list of paths below ROOT.
set(entries "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(APPEND entries "      {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(
  WRITE "${OUTPUT}"
  "#include \"mahjong/package/embedded.hpp\"

std::span<const mahjong::package::EmbeddedFile> mahjong::package::embedded_files() {
  static const EmbeddedFile files[] = {
${entries}  };
  return files;
}
")

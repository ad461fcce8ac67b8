#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <string_view>

#include "base/lines.hpp"
#include "support/files.hpp"

namespace kifu::testing {
namespace {

struct Layer {
  std::string folder;
  /// Itself too.
  std::set<std::string> may_use;
};

std::map<std::string, Layer> layers_of_the_build() {
  std::map<std::string, Layer> layers;
  const std::string text = read_file(project_path("CMakeLists.txt"));
  std::string_view line;
  for (Lines lines{text}; lines.next(line);) {
    if (take_field(line, '(') != "add_layer") continue;
    std::istringstream words{std::string{take_field(line, ')')}};
    std::string name;
    words >> name;
    Layer& layer = layers[name];
    words >> layer.folder;
    for (layer.may_use.insert(name); words >> name;) layer.may_use.insert(name);
  }
  return layers;
}

/// `include` is what follows `#include `.
bool is_allowed(const std::string& name, const Layer& layer, std::string_view include) {
  if (include.starts_with('"')) return layer.may_use.contains(std::string{include.substr(1, include.find('/') - 1)});
  const auto is_any_of = [include](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [include](std::string_view start) { return include.starts_with(start); });
  };
  if (is_any_of({"<boost/", "<archive", "<zlib", "<unistd", "<fcntl", "<sys/", "<dirent", "<csignal", "<cstdio",
                 "<fstream", "<iostream", "<filesystem"}))
    return name == "system";
  return name == "run" || !is_any_of({"<tbb/", "<oneapi/", "<thread"});
}

TEST(Layers, IncludeOnlyWhatTheyMayUse) {
  const std::map<std::string, Layer> layers = layers_of_the_build();
  ASSERT_GE(layers.size(), 9U);
  for (const auto& [name, layer] : layers) {
    for (const auto& file : std::filesystem::recursive_directory_iterator{project_path(layer.folder)}) {
      const std::string text = file.is_regular_file() ? read_file(file.path().string()) : "";
      std::string_view line;
      for (Lines lines{text}; lines.next(line);) {
        EXPECT_TRUE(take_field(line, ' ') != "#include" || is_allowed(name, layer, line))
            << file.path() << " includes " << line;
      }
    }
  }
}

TEST(Layers, AForbiddenIncludeIsNoticed) {
  const Layer document = layers_of_the_build().at("document");
  EXPECT_TRUE(is_allowed("document", document, R"("record/tree.hpp")"));
  for (const char* include :
       {R"("formats/sgf/sgf.hpp")", R"("render/rows.hpp")", "<boost/filesystem.hpp>", "<tbb/info.h>"})
    EXPECT_FALSE(is_allowed("document", document, include)) << include;
}

}  // namespace

}  // namespace kifu::testing

#include "support/sandbox.hpp"

#include <boost/filesystem/operations.hpp>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "support/files.hpp"

namespace kifu::testing {

namespace fs = std::filesystem;

Strings Outcome::column(const std::string& key) const {
  Strings values;
  for (std::string_view lines = out; !lines.empty();) {
    const nlohmann::json value = nlohmann::json::parse(take_field(lines, '\n')).at(key);
    values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
  }
  return values;
}

Sandbox::Sandbox()
    : root_{(fs::temp_directory_path() / boost::filesystem::unique_path("kifu-test-%%%%%%%%%%%%").string())
                .generic_string()} {
  fs::create_directories(root_ + "/work");
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
  const fs::path path = as_path(path_of(name));
  fs::create_directories(path.parent_path());
  std::ofstream{path, std::ios::binary} << bytes;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path_of(name)); }

Outcome Sandbox::run(const std::string& command) const {
  const int status = run_in_shell(root_ + "/work", command);
  return {status, read("../out"), read("../err")};
}

std::vector<Outcome> Sandbox::run_manual(const std::string& page) const {
  const std::string text = read_file(project_path(page));
  run(R"(cp -r "$SAMPLES" sample_records)");
  std::vector<Outcome> outcomes;
  for (std::size_t at = text.find("```sh\n"); at != std::string::npos; at = text.find("```sh\n", at + 1)) {
    write("commands", text.substr(at + 6, text.find("```", at + 6) - at - 6));
    outcomes.push_back(run("bash -e -o pipefail commands"));
    EXPECT_EQ(outcomes.back().status, 0) << read("commands") << outcomes.back().err;
  }
  return outcomes;
}

}  // namespace kifu::testing

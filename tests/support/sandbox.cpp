#include "support/sandbox.hpp"

#include <sys/wait.h>

#include <boost/filesystem/operations.hpp>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "base/strings.hpp"
#include "support/files.hpp"

namespace kifu::testing {

namespace fs = boost::filesystem;

Strings Outcome::column(const std::string& key) const {
  Strings values;
  for (std::string_view lines = out; !lines.empty();) {
    const nlohmann::json value = nlohmann::json::parse(take_field(lines, '\n')).at(key);
    values.push_back(value.is_string() ? value.get<std::string>() : value.dump());
  }
  return values;
}

Sandbox::Sandbox() : root_{(fs::temp_directory_path() / fs::unique_path("kifu-test-%%%%%%%%%%%%")).string()} {
  fs::create_directories(root_ + "/work");
}

Sandbox::~Sandbox() {
  boost::system::error_code ignored;
  fs::remove_all(root_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
  const fs::path path = root_ + "/work/" + name;
  fs::create_directories(path.parent_path());
  std::ofstream{path.string(), std::ios::binary} << bytes;
}

std::string Sandbox::read(const std::string& name) const { return read_file(root_ + "/work/" + name); }

Outcome Sandbox::run(const std::string& command) const {
  const std::string script = "cd '" + root_ +
                             "/work' && export LC_ALL=C PATH='" KIFU_TOOLS_DIR "':\"$PATH\" SAMPLES='" +
                             project_path("sample_records") + "' && (" + command + "\n) >../out 2>../err </dev/null";
  // NOLINTNEXTLINE(concurrency-mt-unsafe, bugprone-command-processor): a test has one thread, and types as a user does
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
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

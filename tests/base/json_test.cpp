#include "base/json.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "support/random.hpp"

namespace kifu::testing {
namespace {

std::string as_json(std::string_view text, JsonWriter::Context context = JsonWriter::Context::file) {
  return json_of([text](JsonWriter& json) { json.value(text); }, context);
}

TEST(Json, EscapesWhatActsOnATerminalOrAPage) {
  EXPECT_EQ(as_json("##[error]\x7F\xC2\x9B</b>\xFF"), R"("##\u005berror]\u007f\u009b</b>\ufffd")");
  EXPECT_EQ(as_json("</script>", JsonWriter::Context::html), R"("\u003c/script>")");
}

TEST(Json, StringsReadBackWhetherCopiedOrEscaped) {
  Random random{3};
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int length = random.below(4); length > 0; --length)
      text += random.one_in(9) ? "歩" : std::string(1, static_cast<char>(random.below(128)));
    ASSERT_EQ(nlohmann::json::parse(as_json(text)).get<std::string>(), text);
  }
}

TEST(Json, ABreakComesAfterTheComma) {
  EXPECT_EQ(
      json_of([](JsonWriter& json) { json.open_array().value(7.0).break_line().value(true).close_array().end_line(); }),
      "[7,\ntrue]\n");
}

}  // namespace

}  // namespace kifu::testing

#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>

#include <numeric>

#include "record/limits.hpp"
#include "support/sandbox.hpp"
#include "system/unpacker.hpp"

namespace kifu::testing {
namespace {

using Members = std::vector<std::pair<std::string, std::string>>;

std::string packed(const char* format, const char* filter, const Members& members, const char* options = "") {
  std::string bytes(std::size_t{4} << 20, '\0');
  std::size_t size = 0;
  archive* writer = archive_write_new();
  archive_write_set_format_by_name(writer, format);
  if (filter != nullptr) archive_write_add_filter_by_name(writer, filter);
  archive_write_set_options(writer, options);
  archive_write_set_bytes_in_last_block(writer, 1);
  archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
  for (const auto& [name, content] : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, static_cast<la_int64_t>(content.size()));
    archive_write_header(writer, entry);
    archive_write_data(writer, content.data(), content.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  bytes.resize(size);
  return bytes;
}

std::string compressed(const char* filter, const std::string& bytes) {
  return packed("raw", filter, {{"data", bytes}});
}

/// One stored member under a level 0 header, since libarchive cannot write lzh.
std::string lzh(const std::string& name, const std::string& content) {
  const auto little = [](std::size_t value, int width) {
    std::string bytes;
    for (int index = 0; index < width; ++index) bytes += static_cast<char>(value >> (8 * index));
    return bytes;
  };
  std::size_t crc = 0;
  for (const char c : content) {
    crc ^= static_cast<unsigned char>(c);
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1U) != 0 ? 0xA001 : 0);
  }
  const std::string header = "-lh0-" + repeated(little(content.size(), 4), 2) + little(0, 4) + little(0x20, 2) +
                             little(name.size(), 1) + name + little(crc, 2);
  const auto sum = static_cast<std::size_t>(std::accumulate(header.begin(), header.end(), 0));
  return little(header.size(), 1) + little(sum, 1) + header + content + little(0, 1);
}

class Containers : public Sandbox {};

TEST_F(Containers, ArchivesAreReadMemberByMember) {
  const Members members{
      {"d/b.sgf", bad_sgf}, {"readme.txt", "hello"}, {"__MACOSX/d/._b.sgf", "fork"}, {"a.SGF", bad_sgf}};
  write("in/1.zip", packed("zip", nullptr, members));
  write("in/2.7z", packed("7zip", nullptr, members));
  write("in/3.tar.zst", packed("ustar", "zstd", members));
  write("no-extension", packed("gnutar", "bzip2", members));
  EXPECT_EQ(lint_paths("in no-extension --exclude a.SGF"),
            (Strings{"in/1.zip!d/b.sgf", "in/2.7z!d/b.sgf", "in/3.tar.zst!d/b.sgf", "no-extension!d/b.sgf"}));
  EXPECT_EQ(run(fed_with("in/1.zip", "kifu-lint --format jsonl -")).column("path"), (Strings{"-!d/b.sgf", "-!a.SGF"}));
}

TEST_F(Containers, ALargeZipGivesEachMemberOnceAndInOrder) {
  Members members{{encoded("名人戦の棋譜集/第一局.sgf", "CP932"), bad_sgf}};
  Strings wanted{"a.zip!名人戦の棋譜集/第一局.sgf"};
  for (int number = 500; number > 0; --number) {
    const std::string name = std::to_string(number) + ".sgf";
    members.emplace_back(name, repeated(good_sgf, number == 250 ? 50'000 : 0) + bad_sgf);
    wanted.push_back("a.zip!" + name);
  }
  // Too short to tell its encoding without the first name.
  members.emplace_back(encoded("梓.sgf", "CP932"), bad_sgf);
  wanted.emplace_back("a.zip!梓.sgf");
  for (const char* options : {"", "zip64", "compression=store"}) {
    write("a.zip", packed("zip", nullptr, members, options));
    EXPECT_GT(slices_of_zip(FileSource{path_of("a.zip")}).size(), 4U) << options;
    EXPECT_EQ(lint_paths("-j 1 a.zip"), wanted) << options;
    EXPECT_EQ(lint_paths("-j 4 a.zip"), wanted) << options;
  }
  const std::string zip = read("a.zip");
  write("a.zip", std::string{zip}.replace(zip.rfind("W[aa]"), 5, "W[bb]"));
  EXPECT_EQ(run("kifu-lint --format jsonl a.zip").column("rule").back(), "syntax");
  write("a.zip", zip + "more");
  wanted.emplace_back("a.zip");
  EXPECT_EQ(lint_paths("a.zip"), wanted);
}

TEST_F(Containers, AZipMayStartWithASpanningMark) {
  for (const char* mark : {"PK\x07\x08", "PK00"}) {
    write("a.zip", mark + packed("zip", nullptr, {{"a.sgf", bad_sgf}}));
    EXPECT_EQ(lint_paths("a.zip"), Strings{"a.zip!a.sgf"});
    EXPECT_EQ(run(fed_with("a.zip", "kifu-lint --format jsonl -")).column("path"), Strings{"-!a.sgf"});
  }
}

TEST_F(Containers, ASoundMemberThatCannotBeReadIsNotCalledDamaged) {
  // The flags and the method of the first member, which its entry in the directory has two bytes later.
  for (const auto& [offset, byte, cause] : {std::tuple{6U, '\x09', "encrypted"}, {8U, '\x09', "another program"}}) {
    std::string zip = packed("zip", nullptr, {{"a.sgf", good_sgf}, {"b.sgf", bad_sgf}});
    zip[offset] = zip[zip.find("PK\x01\x02") + offset + 2] = byte;
    write("a.zip", zip);
    EXPECT_EQ(lint_paths("a.zip"), (Strings{"a.zip!a.sgf", "a.zip!b.sgf"}));
    EXPECT_THAT(run("kifu-lint a.zip").out,
                ::testing::AllOf(::testing::HasSubstr(cause), ::testing::Not(::testing::HasSubstr("fetch"))));
  }
}

TEST_F(Containers, CompressedFilesKeepTheirPath) {
  for (const auto& [filter, suffix] : {std::pair{"gzip", "gz"}, {"bzip2", "bz2"}, {"xz", "xz"}, {"zstd", "zst"}}) {
    const std::string name = std::string{"in/a.sgf."} + suffix;
    write(name, compressed(filter, good_sgf) + compressed(filter, bad_sgf));
    const Outcome outcome = run("kifu-lint --format jsonl " + name);
    EXPECT_EQ(outcome.column("path"), Strings{name});
    EXPECT_EQ(outcome.column("index"), Strings{"2"});
  }
  write("in/log.txt.gz", compressed("gzip", "hello"));
  EXPECT_EQ(lint_paths("in").size(), 4U);
}

TEST_F(Containers, MayBeNestedUpToTheLimit) {
  write("a.tar",
        packed("ustar", nullptr,
               {{"b.zip", packed("zip", nullptr, {{"c.sgf.gz", compressed("gzip", bad_sgf)}})}, {"d.sgf", bad_sgf}}));
  EXPECT_EQ(lint_paths("a.tar"), (Strings{"a.tar!b.zip!c.sgf.gz", "a.tar!d.sgf"}));
  std::string onion = good_sgf;
  for (std::size_t layer = 0; layer <= most_container_layers; ++layer) onion = compressed("gzip", onion);
  write("onion.sgf.gz", onion);
  EXPECT_EQ(run("kifu-lint --format jsonl onion.sgf.gz").column("rule"), Strings{"limit"});
}

TEST_F(Containers, MemberNamesAreDecoded) {
  write("ja.zip", packed("zip", nullptr, {{encoded("名人戦/第１局の表.sgf", "CP932"), bad_sgf}}));
  write("zh.tar", packed("gnutar", nullptr, {{encoded("围棋比赛/第一局.sgf", "GB18030"), bad_sgf}}));
  write("utf8.tar", packed("gnutar", nullptr, {{"바둑.sgf", bad_sgf}}));
  EXPECT_EQ(run("kifu-lint --format jsonl ja.zip zh.tar utf8.tar").column("path"),
            (Strings{"ja.zip!名人戦/第１局の表.sgf", "zh.tar!围棋比赛/第一局.sgf", "utf8.tar!바둑.sgf"}));
}

TEST_F(Containers, NamesInAnLzhAreJapanese) {
  write("old.lzh", lzh(encoded("棋譜.sgf", "CP932"), bad_sgf));
  EXPECT_EQ(lint_paths("old.lzh"), Strings{"old.lzh!棋譜.sgf"});
}

TEST_F(Containers, DamageIsAFindingAndTheRestGoesOn) {
  write("a.zip", replaced(packed("zip", nullptr, {{"1.sgf", "(;B[cc])"}, {"2.sgf", bad_sgf}}, "zip:compression=store"),
                          "B[cc]", "B[cd]"));
  std::string gzip = compressed("gzip", good_sgf);
  gzip[gzip.size() - 6] ^= 1;  // in the checksum
  write("b.sgf.gz", gzip);
  const std::string tar = packed("ustar", "xz", {{"1.sgf", good_sgf}});
  write("c.tar.xz", tar.substr(0, tar.size() / 2));
  write("d.zip", "PK\x03\x04 and no more");
  const Outcome outcome = run("kifu-lint --format jsonl .");
  EXPECT_EQ(outcome.column("path"), (Strings{"./a.zip!1.sgf", "./a.zip!2.sgf", "./b.sgf.gz", "./c.tar.xz", "./d.zip"}));
  EXPECT_EQ(outcome.column("rule"), (Strings{"syntax", "occupied-point", "syntax", "syntax", "syntax"}));
  EXPECT_EQ(outcome.status, 1);
}

TEST_F(Containers, ABombMeetsTheLimitAndTheBatchGoesOn) {
  const std::string mebibyte = compressed("gzip", std::string(std::size_t{1} << 20, '\0'));
  write("a.gz", repeated(mebibyte, limits::game_mebibytes + 1));
  write("b.gz", compressed("gzip", "(;C[") + repeated(mebibyte, limits::game_mebibytes + 1));
  write("c.sgf", bad_sgf);
  EXPECT_EQ(run("kifu-lint --format jsonl a.gz b.gz c.sgf").column("rule"),
            (Strings{"limit", "limit", "occupied-point"}));
}

}  // namespace
}  // namespace kifu::testing

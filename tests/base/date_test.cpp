#include "base/date.hpp"

#include <gtest/gtest.h>

namespace kifu {
namespace {

std::string day_of(std::string_view text) {
  const ParsedDate parsed = parse_date(text);
  return (parsed.date ? to_string(*parsed.date) : "") + (parsed.fault == DateFault::none ? "" : "!");
}

TEST(Date, ReadsTheFirstDayInEverySpelling) {
  for (const char* text :
       {"2001-12-30", "2001-12-30,31", "2001-12-30..2002-01-02", "2001/12/30(日) 10：00", "2001.12.30", "2001 12 30",
        "2001-12-30T00:00:00.000Z", "2001年12月30日 下午 6:3", "２００１年１２月３０日", "2001년 12월 30일",
        "平成13年12月30日", "20011230 [09:51]", "December 30, 2001", "30th Dec 2001", "12/30/2001 10:29:48 PM",
        "30.12.2001", "2001/12/30/19:30", "Sun Dec 30 18:02:32 2001"}) {
    EXPECT_EQ(day_of(text), "2001-12-30") << text;
  }
  EXPECT_EQ(day_of("2020- 6- 9-16- 2-21"), "2020-06-09");
  EXPECT_EQ(day_of("2024-02-29"), "2024-02-29");
}

TEST(Date, GivesOnlyWhatIsKnown) {
  EXPECT_EQ(day_of("1996-05,06"), "1996-05");
  EXPECT_EQ(day_of("1992-00-00"), "1992");
  EXPECT_EQ(day_of("1934年（9月15日至27日连载）"), "1934");
  EXPECT_EQ(day_of("Summer 1846"), "1846");
  for (const char* text : {"", "?", "none", "ca. 1670", "1850s", " 22:47:29"}) EXPECT_EQ(day_of(text), "") << text;
}

TEST(Date, NeverGuesses) {
  EXPECT_EQ(day_of("10-07-1999"), "1999!");
  for (const char* text : {"12/5/13", "2023-02-29", "2020-13-01", "202002-5-20", "99999999999999999999"})
    EXPECT_EQ(day_of(text), "!") << text;
}

TEST(Date, KnowsErasByTheirLettersAndLeavesOlderOnesAlone) {
  EXPECT_EQ(parse_date("R6.3.9").date, (Date{2024, 3, 9}));
  EXPECT_EQ(parse_date("民国25年3月4日").date, (Date{1936, 3, 4}));
  EXPECT_EQ(parse_date("慶長12年6月").fault, DateFault::none);
}

}  // namespace
}  // namespace kifu

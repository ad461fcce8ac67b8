#include "base/mail_addresses.hpp"

#include <gtest/gtest.h>

#include <string>

namespace kifu::testing {
namespace {

TEST(MailAddresses, AreMaskedHoweverTheyAreSpelt) {
  for (const std::string address : {"ann@example.org", "ann\\@example\\.org", "ann\\u0040example.org",
                                    "ann＠example.jp", "josé@example.es", "jan@o2.pl", "li@163.com"})
    EXPECT_EQ(without_mail_addresses("to " + address + "."), "to " + std::string(address.size(), '*') + ".");
  EXPECT_EQ(without_mail_addresses("a\\\r\nnn@ex\\\nample.org"), "*\\\r\n*****\\\n*********");
  EXPECT_EQ(without_mail_addresses("ann@exam…"), "********…");
  EXPECT_EQ(without_mail_addresses("a@bc.org-1.2.sgf"), "********-1.2.sgf");
}

TEST(MailAddresses, AreToldFromMovesHandlesAndFileNames) {
  for (const char* text : {"white@D4.ok", "black@Q16.Then", "P@5e.good", "dan@home", "dan@home.sgf", "Bonanza@3.2GHz",
                           "@example.org", "a@.org", "a@\\"})
    EXPECT_EQ(without_mail_addresses(text), text);
}

TEST(MailAddresses, AreMaskedWhenInDoubt) {
  for (const std::string address :
       {"a@b2b.se", "a@o2.ie", "a@a1.at", "a@3.dk", "a@1a.lv", "a@d4.club", "ann@例え.jp", "ann@例え.みんな",
        "青木@example.jp", "\"ann oki\"@example.org", "ann@example.zip", "ann'brien@example.org"})
    EXPECT_EQ(without_mail_addresses("to '" + address + "'"), "to '" + std::string(address.size(), '*') + "'");
  EXPECT_EQ(without_mail_addresses("連絡はa@b.jpまで"), "連絡は******まで");
}

}  // namespace
}  // namespace kifu::testing

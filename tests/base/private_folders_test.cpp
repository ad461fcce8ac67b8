#include "base/private_folders.hpp"

#include <gtest/gtest.h>

#include "base/mail_addresses.hpp"

namespace kifu::testing {
namespace {

TEST(PrivateFolders, AreMaskedHoweverThePathIsWritten) {
  EXPECT_EQ(without_folders("C:¥Users¥taro¥a.sgf"), "C:¥*****¥****¥a.sgf");
  EXPECT_EQ(without_folders("in /home/ann today"), "in /****/*** today");
  EXPECT_EQ(without_folders("see /2020/club/a.sgf"), "see /****/****/a.sgf");
  for (const char* text : {"賞金¥500", "先手/後手/引分", "2020/01/02", "and/or"})
    EXPECT_EQ(without_folders(text), text);
}

TEST(MailAddresses, AreMaskedInALink) { EXPECT_EQ(without_mail_addresses("mailto:an%40b.org"), "mailto:**********"); }

}  // namespace
}  // namespace kifu::testing

#include <gmock/gmock.h>

#include "support/sandbox.hpp"

namespace kifu::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class Lessons : public Sandbox {
 protected:
  std::string diagram_of(const std::string& sgf, const std::string& options = "") const {
    write("a.sgf", sgf);
    return run("kifu-convert --to svg a.sgf " + options).out;
  }
};

TEST_F(Lessons, ADiagramHasTheLabelsOfOneNode) {
  EXPECT_THAT(diagram_of("(;SZ[9]AB[bb]LB[bb:p];AB[ff]LB[ff:q];C[look])", "--move 0"),
              AllOf(HasSubstr(">q<"), Not(HasSubstr(">p<"))));
}

TEST_F(Lessons, OldLettersStartAtAInEachList) {
  EXPECT_THAT(diagram_of("(;FF[3]SZ[9];B[aa]LB[bb:7]L[cc][dd])"),
              AllOf(HasSubstr(">a<"), HasSubstr(">b<"), Not(HasSubstr(">c<"))));
}

TEST_F(Lessons, AViewHoldsUntilItIsTakenBack) {
  const std::string game = "(;SZ[19]VW[aa:ee];B[cc];W[dd]VW[])";
  EXPECT_THAT(diagram_of(game, "--move 1"), AllOf(HasSubstr(">E<"), Not(HasSubstr(">F<"))));
  EXPECT_THAT(diagram_of(game), HasSubstr(">T<"));
}

TEST_F(Lessons, APageHasTheTitleAndTheNamesOfNodes) {
  write("a.sgf", "(;SZ[9]GN[A <b>bent four]GC[Week two]PB[Ann 3k](;B[aa]N[First try])(;B[bb]N[Second try]))");
  EXPECT_THAT(run("kifu-report -d site a.sgf && cat site/games/*.html").out,
              AllOf(HasSubstr("A &lt;b&gt;bent four"), HasSubstr("Week two"), HasSubstr("Second try"),
                    Not(HasSubstr("3k 3k"))));
}

}  // namespace
}  // namespace kifu::testing

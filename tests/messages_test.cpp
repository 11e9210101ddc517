// Findings, remarks and errors as values, and their words.

#include <gtest/gtest.h>

#include "catalogue/core.hpp"
#include "catalogue/doubts.hpp"
#include "mazelint/report.hpp"
#include "support/tmx.hpp"

namespace mazelint::test {
namespace {

using testing::IsSubstring;

TEST(Findings, OfATrapNameItAndItsPointOfNoReturn) {
  const Report report = lint_bytes("S..E\n#v#v").at(0);
  const std::vector<Finding> findings = report.findings();
  ASSERT_EQ(findings.size(), 2);
  EXPECT_EQ(findings[1].code, Code::trap);
  EXPECT_EQ(findings[1].cell, (Cell{3, 1}));
  EXPECT_EQ(std::get<TrapNumber>(findings[1].data).index, 1);
  EXPECT_EQ(
      message_of(report, findings[0]).text(),
      "1 cell at [1, 1] has no way back to the goal: moving down from [1, 0] cannot be undone");
  EXPECT_EQ(report.findings(true).size(), 1);
}

TEST(Findings, LeaveOutWhatIsAllowed) {
  const Report report =
      lint_bytes("S.E\n#v#", {CheckOptions{.allow = {{.entries = {{{1, 0}, {1, 1}}}}}}}).at(0);
  EXPECT_EQ(report.checked()->traps.size(), 1);
  EXPECT_TRUE(report.findings().empty());
}

TEST(Findings, OfAnUnsolvableMapCarryTheRouteToTheNearestCell) {
  const Report report = lint_bytes("S.###\n#..#E").at(0);
  const Finding finding = report.findings().at(0);
  const auto& approach = std::get<Approach>(finding.data);
  EXPECT_EQ(finding.code, Code::unsolvable);
  EXPECT_EQ(finding.cell, (Cell{2, 1}));
  EXPECT_EQ(report.map()->maze.walk(approach.start, approach.route).back(), finding.cell);
  EXPECT_PRED_FORMAT2(IsSubstring,
                      R"("cell":[2,1],"goal":[4,1],"start":[0,0],"route":"RDR","shortest":true}])",
                      to_json(report));
}

TEST(Messages, KeepTheirValues) {
  const Report report = lint_bytes("S.E\n#v#").at(0);
  const Message message = explain(report, report.findings().at(0)).cause;
  ASSERT_NE(message.value("from"), nullptr);
  EXPECT_EQ(std::get<Address>(*message.value("from")).cell, (Cell{1, 0}));
  EXPECT_EQ(message.value("no such blank"), nullptr);
}

TEST(Messages, TakeNoBlankFromAUsersText) {
  EXPECT_EQ(Message("{text} {").text(Language::chinese), "{text} {");
}

TEST(Messages, HaveASpaceOnlyBetweenChineseAndLatin) {
  const auto about = [](const char* thing) {
    return detail::say::missing_property("p", Message(thing)).text(Language::chinese);
  };
  EXPECT_EQ(about("a"), "有一条规则用到了属性 'p'，但 a 没有这个属性");
  EXPECT_EQ(about("门"), "有一条规则用到了属性 'p'，但门没有这个属性");
  EXPECT_EQ(detail::say::trait_needs_value("门").text(Language::chinese),
            "特性 '门' 需要一个值，写作 门=...");
}

TEST(Messages, SayTheSameInChinese) {
  const std::string door = marked(R"(x="10")", "door=red");
  const Report report = lint_bytes(tmx(4, 1,
                                       objects(object(R"(name="Player" x="20")") + door +
                                               object(R"(name="Exit" x="30")"))))
                            .at(0);
  const Message verdict = verdict_of(report).word;
  EXPECT_EQ(verdict.text(), "clean, assuming that 1 door is open");
  EXPECT_PRED_FORMAT2(IsSubstring, "1 扇门", verdict.text(Language::chinese));
}

}  // namespace
}  // namespace mazelint::test

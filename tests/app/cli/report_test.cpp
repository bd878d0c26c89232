#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"

#include <QRegularExpression>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray stillTarget = R"("duration": 10, "targets": [{"position": [300, 0], "health": 1000000}],)";
const QByteArray missileRange = stillTarget + R"("script": [{"at": 0, "aim": "direct", "launch": true}])";

struct Page {
    Page(const QByteArray& before, const QByteArray& after, const QByteArray& scenario = missileRange)
    {
        const Scratch scratch;
        const Result result =
            run({"report", scratch.write("after.json", presetText(after)),
                 scratch.write("s.json", scenarioText(scenario)), "--against",
                 scratch.write("before.json", presetText(before)), "--out", scratch.filePath("r.html")});
        html = result.status == 0 ? QString::fromUtf8(scratch.read("r.html")) : result.err;
    }

    /// The texts of the row with this heading, with bars between them.
    QString row(const QString& heading) const
    {
        static const QRegularExpression tags("(<[^>]*>)+");
        return html.section("\n<tr><th>" + heading + "</th>", 1).section("</tr>", 0, 0).replace(tags, "|");
    }

    QString html;
};

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeIsListedWithWhatItDoes()
    {
        const Page page({}, R"("ship": {"thrust": 200})");
        QCOMPARE(page.row("Thrust"), "|100 kg·u/s²|200 kg·u/s²|");
        QCOMPARE(page.row("Time to top speed"), "|2 s|1 s|▼ 1|");
        QCOMPARE(page.row("Top speed"), "");
        VERIFY_CONTAINS(page.html, "<svg");
        VERIFY_CONTAINS(page.html, "ghost");
    }

    void lostHitsAreShownBesideTheDamage()
    {
        const Page page(
            R"("missile": {"launch": "manual", "needs_lock": false, "interval": 0.5, "damage": 3})",
            R"("missile": {"launch": "manual", "needs_lock": false, "interval": 1, "damage": 3})");
        QCOMPARE(page.row("Missiles that hit"), "|20 a run|10 a run|▼ 10|");
        QCOMPARE(page.row("Damage dealt"), "|60 hp|30 hp|▼ 30|");
    }

    void aChangeThatMayBeChanceIsMarked()
    {
        const Page page(R"("gun": {"spread": 10})", R"("gun": {"spread": 10.1})",
                        stillTarget + R"("script": [{"at": 0, "aim": "direct", "fire": true}])");
        VERIFY_CONTAINS(page.row("Hit rate"), "|within the noise|");
    }

    void goalsAndTheMatrixAreCompared()
    {
        const QByteArray foe = R"("ships": {"foe": {"ship": {"hull": 5}}})";
        const QByteArray goals =
            R"("goals": [{"metric": "top_speed", "min": 150}, {"metric": "stop_time", "max": 1}])";
        const Page page(foe + R"(, "ship": {"hull": 1})", foe + R"(, "ship": {"hull": 500},)" + goals);
        VERIFY_CONTAINS(page.html, "1 of 2 are met.");
        VERIFY_CONTAINS(page.row("foe"), "▼");
        VERIFY_CONTAINS(page.html, "Player is untouchable for foe");
    }

    void unarmedShipsAreAStalemate()
    {
        const QByteArray unarmed = R"("mounts": [], "ships": {"foe": {"mounts": []}})";
        const Page page(unarmed, unarmed);
        QCOMPARE(page.row("foe"), "|stalemate|");
        VERIFY_CONTAINS(page.html, "neither has a weapon");
    }

    void aDesignersWordsStayTextAndNothingIsFetched()
    {
        const auto worded = [](QByteArray text) {
            return text.replace("WORDS", "<script>alert(1)</script> & %1");
        };
        const Page page({},
                        worded(R"("name": "WORDS", "notes": "WORDS", "ships": {"foe": {"name": "WORDS"}})"),
                        worded(R"("duration": 1, "name": "WORDS")"));
        QVERIFY(!page.html.contains("<script"));
        QCOMPARE_GE(page.html.count("&lt;script&gt;alert(1)&lt;/script&gt; &amp; %1"), 6);
        QVERIFY(!page.html.contains(QRegularExpression("src=|href=|url\\(|@import")));
    }
};

TEST_SUITE(ReportTest)
#include "report_test.moc"

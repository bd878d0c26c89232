#include "formats/text/formula.h"
#include "links/game_file.h"
#include "support/checks.h"
#include "support/files/scratch.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Each number as "address=value@line", or else the refusal.
QString fieldsIn(const QString& name, const QByteArray& bytes)
try {
    const Scratch scratch;
    GameFile file(scratch.write(name, bytes));
    QStringList fields;
    for (const GameField& field : file.read().fields)
        fields +=
            QString("%1=%2@%3").arg(QString::fromStdString(field.address)).arg(field.value).arg(field.line);
    return fields.join(' ');
} catch (const Refusal& refusal) {
    return refusal.message();
}

} // namespace

/// The readers of YAML, XML, INI and indented text, and the formulas of links.
class DataReaderTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindGivesItsNumbersWhateverItsLineEnds_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("fields");
        QTest::newRow("yaml")
            << "a.yml"
            << QByteArray("- id: é\n  parts:\n  - type: Gun\n    rate: 4 # often\n    name2: \"5\"\n")
            << "[id=é]/parts/Gun/rate=4@4";
        QTest::newRow("xml") << "a.xml"
                             << QByteArray("<ship name=\"A &amp; B\">\n<gun x='1'/><gun "
                                           "x='2'>Pea</gun>\n<!-- <m>9</m> --><m u=\"t\">\n 7 </m></ship>")
                             << "ship/gun[0]/x=1@2 ship/gun[1]/x=2@2 ship/m/m=7@4";
        QTest::newRow("ini") << "a.cfg" << QByteArray("; a=1\n[ship]\nspeed = 2.5 ; fast\nmass=\"3\"\n")
                             << "ship/speed=2.5@3 ship/mass=3@4";
        QTest::newRow("indented")
            << "a.txt" << QByteArray("# 1\nship \"A b\"\n\t\"top speed\" .5\n\tgun -1 2 `Pea`\n")
            << "ship[id=A b]/top speed=0.5@3 ship[id=A b]/gun[0][0]=-1@4 ship[id=A b]/gun[0][1]=2@4";
        QTest::newRow("json under any ending")
            << "a.ship" << QByteArray("# note\n{\n\"mass\": 3,}") << "mass=3@3";
    }

    void eachKindGivesItsNumbersWhateverItsLineEnds()
    {
        QFETCH(const QString, name);
        QFETCH(QByteArray, text);
        QFETCH(const QString, fields);
        QCOMPARE(fieldsIn(name, text), fields);
        QCOMPARE(fieldsIn(name, "\xEF\xBB\xBF" + text.replace("\n", "\r\n")), fields);
    }

    void entitiesAndAliasesExpandToNothing()
    {
        const Scratch scratch;
        const QByteArray other = scratch.write("other.txt", "42").toUtf8();
        QCOMPARE(fieldsIn("a.xml", "<!DOCTYPE a [<!ENTITY e SYSTEM \"" + other +
                                       "\"><!ENTITY f \"43\">]><a><b>&e;</b><c>&f;</c><d>1</d></a>"),
                 "a/d=1@1");
        QCOMPARE(fieldsIn("a.yml", "a: &a {x: 1}\nb: &b [*a, *a]\nc: [*b, *b]\n"), "a/x=1@1");
    }

    void aBrokenFileNamesItsLine()
    {
        VERIFY_CONTAINS(fieldsIn("a.xml", "<a>\n<b></a>"), "line 2: this is not XML");
        VERIFY_CONTAINS(fieldsIn("a.yml", "a: 1\n b: [\n"), "line 2: this is not YAML");
        VERIFY_CONTAINS(fieldsIn("a.yml", ","), "this is not YAML");
        VERIFY_CONTAINS(fieldsIn("a.xml", QByteArray("<a>").repeated(40) + QByteArray("</a>").repeated(40)),
                        "limit of 32");
    }

    void aFormulaIsSolvedForItsField()
    {
        FormulaVariables variables;
        variables['x'] = 80;
        variables['a'] = 40;
        COMPARE_NEAR(solveFormula("14400 / (x + a)", variables, 0.01), 1'439'960.0);
        COMPARE_NEAR(solveFormula("x + a", variables, 30), -10.0);
        COMPARE_NEAR(solveFormula("sqrt(x)", variables, 3), 9.0);
        QVERIFY(std::isnan(solveFormula("x * x + a", variables, 30)));
        QVERIFY(problemWithFormula("60 * (x + a)").isEmpty());
        VERIFY_CONTAINS(problemWithFormula("exec(x)"), "not a formula");
    }
};

TEST_SUITE(DataReaderTest)
#include "data_reader_test.moc"

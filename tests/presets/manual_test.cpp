#include "analysis/metrics/metric_table.h"
#include "formats/text/text_file.h"
#include "support/checks.h"
#include "support/suites.h"

using namespace driftlab;

namespace {

QString rowOf(const QStringList& cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

QString codeOf(std::string_view text)
{
    return '`' + QString::fromUtf8(QByteArrayView(text)) + '`';
}

QString valueOf(const ParameterSpec& spec, double value)
{
    if (spec.isNumeric())
        return QString::number(value);
    if (spec.choices.empty())
        return codeOf(value != 0 ? "true" : "false");
    return codeOf(spec.choices[static_cast<std::size_t>(value)].keyword);
}

QString validValuesOf(const ParameterSpec& spec)
{
    if (spec.isNumeric())
        return QStringLiteral("%1 to %2 %3")
            .arg(spec.valid.low)
            .arg(spec.valid.high)
            .arg(spec.unit)
            .trimmed();
    QStringList words;
    for (int value = 0; spec.accepts(value); ++value)
        words += valueOf(spec, value);
    return words.join(", ");
}

QString referencePage()
{
    QString page =
        "# Parameters and metrics\n\nThis page is [generated](development.md#the-manual) from the program's "
        "own tables. A length is in `u`, your game's unit.\n";
    for (const ParameterGroup& group : parameterGroups()) {
        page += QStringLiteral("\n## %1\n\n").arg(group.label) +
                rowOf({"Key", "Label", "Default", "Valid", "Meaning"}) + rowOf(QStringList(5, "---"));
        for (const ParameterSpec& spec : group.members())
            page += rowOf({codeOf(Key(spec).text()), spec.label, valueOf(spec, spec.defaultValue()),
                           validValuesOf(spec), spec.help});
    }
    page += "\n## Metrics\n\n" + rowOf({"Name", "Label", "Unit", "Meaning"}) + rowOf(QStringList(4, "---"));
    for (const MetricSpec& spec : allMetrics())
        page += rowOf({codeOf(spec.isOfDuels() ? spec.keyFor({"A", "B"})
                                               : std::string(spec.key) + (spec.isOfOneWave ? ":N" : "")),
                       spec.label, spec.isShare() ? "0 to 1" : spec.unit, spec.help});
    return page;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void theReferenceIsWhatTheTablesSay()
    {
        const QString path = DRIFTLAB_TESTS_FOLDER "/../docs/reference.md";
        if (qEnvironmentVariableIsSet("DRIFTLAB_WRITE_MANUAL"))
            writeAtomically(path, referencePage().toStdString());
        QCOMPARE(QString::fromStdString(readText(path)).remove('\r').split('\n'),
                 referencePage().split('\n'));
    }
};

TEST_SUITE(ManualTest)
#include "manual_test.moc"

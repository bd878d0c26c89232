#include "support/files/field_rules.h"
#include "support/suites.h"

#include <QDirIterator>

using namespace driftlab::testing;

/// Gives each of the fuzzer's samples to every reader, as the fuzzer does. The address sanitizer's build then
/// checks them without a build of the fuzzer's own.
class FuzzSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everyReaderKeepsTheRulesOnEverySample()
    {
        int samples = 0;
        for (QDirIterator paths(DRIFTLAB_TESTS_FOLDER "/samples", QDir::Files, QDirIterator::Subdirectories);
             paths.hasNext(); ++samples) {
            QFile file(paths.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const std::string bytes = file.readAll().toStdString();
            for (const FieldReader& reader : fieldReaders())
                QVERIFY2(keepsTheFieldRules(reader, bytes), qPrintable(file.fileName()));
        }
        QCOMPARE_GT(samples, 20);
    }
};

TEST_SUITE(FuzzSamplesTest)
#include "fuzz_samples_test.moc"

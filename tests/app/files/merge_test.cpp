#include "document/document.h"
#include "import/importer.h"
#include "support/files/linking.h"
#include "support/properties.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A designer with an open preset, and a colleague with the sheet that it was imported from. It checks each
/// merge against only what the two have typed and seen.
class TwoEditors {
public:
    enum Column : std::uint8_t { Hull, Mass, Acceleration };
    static constexpr int columns = 3;
    static constexpr int cells = 2 * columns;
    using Numbers = std::array<double, cells>;

    TwoEditors()
    {
        m_document.open(m_home, Preset());
        for (int cell = 0; cell < cells; ++cell)
            editSheet(cell);
        import();
        m_document.undoStack().clear();
        m_history = {presetNumbers()};
    }

    QUndoStack& undoStack() { return m_document.undoStack(); }
    QByteArray sheet() const { return m_scratch.read("ships.csv"); }

    void editSheet(int cell)
    {
        m_sheet[cell] = ++m_lastTyped;
        m_wereInSheet[cell].push_back(m_sheet[cell]);
        writeSheet();
    }

    /// Gives the rows other names, and the headings another letter case.
    void respellSheet()
    {
        m_isRespelled = !m_isRespelled;
        writeSheet();
    }

    /// A new mass also edits the acceleration, as the thrust stays.
    void editPreset(int cell)
    {
        const Numbers before = presetNumbers();
        const double factor = cell % columns == Acceleration ? before[cell - 1] : 1;
        m_document.setParameter({keyOf(cell), ++m_lastTyped * factor}, Document::Gesture::Single);
        for (int each = 0; each < cells; ++each)
            if (presetNumbers()[each] != before[each])
                m_typed[each].push_back(presetNumbers()[each]);
        noteStep();
    }

    /// A step that changes links, but none of their numbers.
    void renameShip()
    {
        const std::string id = "ship" + std::to_string(++m_renames);
        m_document.rename({keyOf(0).owner(), id.c_str(), {}}, "Rename");
        noteStep();
    }

    bool import()
    {
        const Preset& preset = m_document.preset();
        Import import = preset.imports.empty() ? Import{.files = {"ships.csv"}} : preset.imports.front();
        const ImportSource source = ImportSource::of(import, m_home);
        if (import.map.empty())
            import.map = source.sureMap(false);
        return take(
            importRows(preset, m_home, import, source, {usualRows(preset, m_home, import, source)}).preset);
    }

    bool pull() { return take(driftlab::pull(m_document.preset(), m_home).preset); }

    /// False if it has replaced a number of the colleague's without asking, or has left out an edit.
    bool push(Winner answer)
    {
        std::map<Key, Winner> answers;
        for (const Conflict& conflict : planPush(m_document.preset(), m_home).conflicts)
            answers[conflict.change.parameter] = answer;
        const Numbers shown = presetNumbers();
        const int lastStep = undoStack().index(); // the push may add one
        const Push planned = planPush(m_document.preset(), m_home, answers);
        planned.write();
        m_document.notePush(planned);

        const Numbers before = std::exchange(m_sheet, sheetNumbers());
        bool isSound = true;
        for (int cell = 0; cell < cells; ++cell) {
            const bool isAsked = answers.contains(keyOf(cell));
            const bool isMassAsked = cell % columns == Acceleration && answers.contains(keyOf(cell - 1));
            if (m_sheet[cell] == before[cell]) {
                isSound = isSound && (!isUnpushed(cell, shown[cell]) ||
                                      ((isAsked || isMassAsked) && answer == Winner::File));
                continue;
            }
            isSound = isSound && !m_typed[cell].empty() && isAmong({m_sheet[cell]}, shown[cell]) &&
                      (isAsked || hasSeen(cell, before[cell], lastStep));
            m_wereInSheet[cell].push_back(m_sheet[cell]);
            m_pushed[cell].push_back(m_sheet[cell]);
        }
        noteStep();
        return isSound;
    }

    bool agree() const
    {
        return std::ranges::equal(presetNumbers(), m_sheet,
                                  [](double a, double b) { return isAmong({a}, b); });
    }

private:
    static bool isAmong(const std::vector<double>& numbers, double number)
    {
        return std::ranges::any_of(numbers,
                                   [number](double each) { return std::abs(each / number - 1) < 1e-7; });
    }

    Key keyOf(int cell) const
    {
        constexpr std::array rows{"ship.hull", "ship.mass", "ship.thrust"};
        return Key(rows.at(cell % columns), m_document.parameters().ships.at(1 + cell / columns).id);
    }

    Numbers presetNumbers() const
    {
        Numbers numbers{};
        for (int cell = 0; cell < cells; ++cell)
            numbers[cell] = keyOf(cell).get(m_document.parameters()) /
                            (cell % columns == Acceleration ? numbers[cell - 1] : 1);
        return numbers;
    }

    Numbers sheetNumbers() const
    {
        Numbers numbers{};
        const QByteArrayList lines = sheet().split('\n');
        for (int cell = 0; cell < cells; ++cell)
            numbers[cell] = lines[1 + cell / columns].split(',')[2 + cell % columns].toDouble();
        return numbers;
    }

    void writeSheet() const
    {
        QByteArray text = m_isRespelled ? "ID,Name,HULL,Mass,Acceleration" : "id,name,hull,mass,acceleration";
        for (int cell = 0; cell < cells; ++cell) {
            if (cell % columns == 0)
                text += "\ns" + QByteArray::number(cell) + (m_isRespelled ? ",New" : ",Old");
            text += ',' + QByteArray::number(m_sheet[cell], 'f', QLocale::FloatingPointShortest);
        }
        m_scratch.write("ships.csv", text + '\n');
    }

    bool isUnpushed(int cell, double number) const
    {
        return isAmong(m_typed[cell], number) && !isAmong(m_wereInSheet[cell], number);
    }

    /// The designer has pushed it, or has had it in the preset in a step that is not undone.
    bool hasSeen(int cell, double number, int lastStep) const
    {
        return isAmong(m_pushed[cell], number) ||
               std::ranges::any_of(std::span(m_history).first(lastStep + 1),
                                   [&](const Numbers& held) { return isAmong({held[cell]}, number); });
    }

    /// False if it has replaced an unpushed edit, or has passed over a number that only the colleague edits.
    bool take(Preset merged)
    {
        const bool isFirst = m_document.preset().links.empty();
        const Numbers before = isFirst ? Numbers() : presetNumbers();
        m_document.setPreset(std::move(merged), "Merge");
        noteStep();
        const Numbers after = presetNumbers();
        for (int cell = 0; cell < cells; ++cell)
            if ((isUnpushed(cell, before[cell]) && !isAmong({after[cell]}, before[cell])) ||
                (m_typed[cell].empty() && !isAmong({after[cell]}, m_sheet[cell])))
                return false;
        return true;
    }

    void noteStep()
    {
        m_history.resize(undoStack().count() + 1);
        m_history[undoStack().index()] = presetNumbers();
    }

    Scratch m_scratch;
    QString m_home = m_scratch.filePath("game.json");
    Document m_document;
    Numbers m_sheet{};
    bool m_isRespelled = false;
    double m_lastTyped = 10; ///< each edit types a new number
    int m_renames = 0;
    std::vector<Numbers> m_history; ///< of the preset, by undo step
    // By cell.
    std::array<std::vector<double>, cells> m_typed;
    std::array<std::vector<double>, cells> m_pushed;
    std::array<std::vector<double>, cells> m_wereInSheet;
};

bool takesAnyStep(TwoEditors& editors)
{
    const int cell = anyInteger(0, TwoEditors::cells - 1);
    switch (anyInteger(0, 11)) {
    case 0:
        return editors.import();
    case 1:
        return editors.pull();
    case 2:
    case 3:
        return editors.push(anyFlag() ? Winner::File : Winner::Preset);
    case 4:
        editors.undoStack().undo();
        break;
    case 5:
        editors.undoStack().setIndex(anyInteger(0, editors.undoStack().count()));
        break;
    case 6:
        editors.respellSheet();
        break;
    case 7:
        editors.renameShip();
        break;
    default:
        anyFlag() ? editors.editPreset(cell) : editors.editSheet(cell);
    }
    return true;
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void noEditIsGoneWithoutAQuestionAndAPushWithNoEditChangesNoByte()
    {
        QVERIFY(holdsFor(100, [] {
            TwoEditors editors;
            for (int steps = anyInteger(1, 40); steps > 0; --steps)
                if (!takesAnyStep(editors))
                    return false;
            if (!editors.push(Winner::Preset) || !editors.pull() || !editors.agree())
                return false;
            const QByteArray sheet = editors.sheet();
            return editors.push(Winner::Preset) && editors.sheet() == sheet;
        }));
    }

    void undoingAnImportAndPushingLeavesAColleaguesChange()
    {
        TwoEditors editors;
        editors.editSheet(TwoEditors::Hull);
        const QByteArray sheet = editors.sheet();
        QVERIFY(editors.import());
        editors.undoStack().undo();
        QVERIFY(!editors.agree() && editors.push(Winner::Preset));
        QCOMPARE(editors.sheet(), sheet);
    }

    void undoingAPushedEditGivesOneToPushEvenPastARename()
    {
        TwoEditors editors;
        const QByteArray sheet = editors.sheet();
        editors.editPreset(TwoEditors::Hull);
        editors.renameShip();
        QVERIFY(editors.push(Winner::File) && editors.sheet() != sheet);
        editors.undoStack().setIndex(0);
        QVERIFY(editors.push(Winner::File));
        QCOMPARE(editors.sheet(), sheet);
    }

    void undoAndRedoRestoreAnyPreset()
    {
        QVERIFY(holdsFor(30, [] {
            Document document;
            std::vector<Preset> versions{document.preset()};
            for (int step = 0; step < 4; ++step) {
                Preset next = versions.back();
                SharedList<ShipDefinition>& ships = next.parameters.ships;
                if (ships.size() > 1 && anyFlag())
                    ships.erase(ships.begin() + anyInteger(1, static_cast<int>(ships.size()) - 1));
                else
                    next.parameters = anyRoster();
                next.notes += 'x';
                document.setPreset(versions.emplace_back(next), "Edit");
            }
            return std::ranges::all_of(std::array{0, 4, 2, 3, 1, 4}, [&](int index) {
                document.undoStack().setIndex(index);
                return document.preset() == versions[index];
            });
        }));
    }
};

TEST_SUITE(MergeTest)
#include "merge_test.moc"

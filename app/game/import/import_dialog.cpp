#include "game/import/import_dialog.h"

#include "game/import/import_preview.h"
#include "game/link_table.h"
#include "game/sheet_questions.h"
#include "import/renamed_fields.h"
#include "roster/name_box.h"
#include "style/controls.h"
#include "style/keyboard_focus.h"
#include "style/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QVBoxLayout>

namespace driftlab {

ImportDialog::ImportDialog(Import import, Preset preset, QString presetPath, QWidget* parent)
    : QDialog(parent),
      m_import(std::move(import)),
      m_preset(std::move(preset)),
      m_presetPath(std::move(presetPath)),
      m_table(new LinkTable({}, LinkScope::ofImport(m_import.isOfWeapons))),
      m_mounts(new QComboBox),
      m_preview(new ImportPreview),
      m_overwrites(new QCheckBox(tr("&Replace my changes with what the files say"))),
      m_problem(plainLabel())
{
    setWindowTitle(m_import.isOfWeapons ? tr("Import weapons") : tr("Import ships"));
    if (const Import* earlier = earlierImport(m_preset, m_import, m_presetPath)) {
        m_import = {m_import.files,  m_import.isOfWeapons, earlier->map,
                    earlier->mounts, earlier->sheet,       earlier->unmapped};
        m_isMapped = true;
    }
    m_mounts->setObjectName(QStringLiteral("mounts"));
    m_mounts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_mounts->setMinimumContentsLength(22);
    m_problem->setObjectName(QStringLiteral("problem"));
    m_problem->setWordWrap(true);
    setTextColour(*m_problem, theme::impact);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("Import"));

    auto* layout = new QVBoxLayout(this);
    const QString first = QString::fromStdString(m_import.files.front()).toLower();
    if (QStringLiteral("csv tsv txt").split(u' ').contains(first.section(u'.', -1))) {
        m_questions = new SheetQuestions(m_import.sheet);
        connect(m_questions, &SheetQuestions::answered, this, &ImportDialog::read);
        layout->addWidget(m_questions);
    }
    layout->addWidget(noteLabel(tr("Say what each field is. Only what is sure has been chosen for you, and a "
                                   "file does not state its units.")));
    layout->addWidget(m_table, 1);
    QLabel* mountsLabel = labelFor(m_mounts, tr("&Weapons are listed in"));
    layout->addLayout(rowOf({mountsLabel, m_mounts, nullptr}));
    layout->addWidget(m_preview, 1);
    layout->addWidget(m_overwrites);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    m_overwrites->setObjectName(QStringLiteral("overwrite"));
    m_overwrites->hide();
    mountsLabel->setHidden(m_import.isOfWeapons);
    m_mounts->setHidden(m_import.isOfWeapons);

    connect(m_table, &LinkTable::linksEdited, this, &ImportDialog::preview);
    connect(m_mounts, &QComboBox::activated, this, &ImportDialog::preview);
    connect(m_preview, &ImportPreview::ticksChanged, this, &ImportDialog::preview);
    connect(m_overwrites, &QCheckBox::toggled, this, &ImportDialog::preview);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    read();
    resize(QSize(fontMetrics().horizontalAdvance(u'0') * 150, fontMetrics().height() * 48)
               .boundedTo(screen()->availableSize() * 0.95));
}

void ImportDialog::read()
{
    constexpr std::size_t mostFieldsListed = 100;
    QString problem;
    m_import.sheet = m_questions != nullptr ? m_questions->answers() : SheetLayout();
    try {
        m_source = ImportSource::of(m_import, m_presetPath);
        if (!std::exchange(m_isMapped, true)) {
            m_import.map = m_source.sureMap(m_import.isOfWeapons);
            m_import.mounts = m_import.isOfWeapons ? "" : m_source.likelyMounts();
        }
        m_renamedFields = followRenamedFields(m_import, m_source, m_preset);
    } catch (const Refusal& refusal) {
        m_source = {};
        problem = refusal.message();
    }

    const LinkScope scope = LinkScope::ofImport(m_import.isOfWeapons);
    std::vector<Link> map = m_import.map;
    std::vector<SuggestedField> fields;
    for (const auto& [sample, suggestion] : m_source.columns) {
        const auto mapping = std::ranges::find_if(map, [&path = sample.path](const Link& each) {
            return !each.pulled && namesPath(each.field, path);
        });
        if (mapping != map.end()) {
            mapping->field = sample.address;
            mapping->pulled = sample.value;
        }
        if (mapping != map.end() || fields.size() < mostFieldsListed)
            fields.push_back({sample, scope.narrowed(suggestion)});
    }
    m_table->showFields(std::move(fields), std::move(map));

    m_mounts->clear();
    m_mounts->addItem(tr("no field"));
    for (const std::string& field : m_source.mountFields())
        m_mounts->addItem(QString::fromStdString(field).simplified(), QString::fromStdString(field));
    m_mounts->setCurrentIndex(std::max(
        0, m_mounts->findData(QString::fromStdString(m_import.mounts), Qt::UserRole, Qt::MatchFixedString)));
    m_preview->showRows(m_source, m_import.isOfWeapons,
                        usualRows(m_preset, m_presetPath, m_import, m_source));

    m_problem->setText(problem);
    m_accept->setEnabled(false);
    preview();
}

void ImportDialog::preview()
{
    if (m_source.rows.empty())
        return;
    m_import.map = m_table->links();
    for (Link& mapping : m_import.map)
        mapping.pulled.reset();
    m_import.mounts = m_mounts->currentData().toString().toStdString();

    QStringList notes;
    try {
        m_result = importRows(m_preset, m_presetPath, m_import, m_source,
                              {m_preview->ticks(), m_overwrites->isChecked()});
        notes = (m_renamedFields + m_result.warnings).mid(0, 3);
    } catch (const Refusal& refusal) {
        m_result = {};
        notes += refusal.message();
    }
    QStringList gone;
    for (const Id& id : m_result.gone)
        gone += keyText(id.text());
    if (!gone.isEmpty())
        notes += tr("These have no row any more, and stay in the preset: %1.").arg(shortList(gone));
    m_overwrites->setVisible(
        m_overwrites->isChecked() ||
        std::ranges::any_of(m_result.rows, [](const ImportedRow& row) { return !row.kept.empty(); }));
    m_preview->showOutcomes(m_result);
    m_problem->setText(notes.join(u'\n'));
    m_accept->setEnabled(!m_result.rows.empty());
}

bool ImportDialog::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(*this, next);
}

void ImportDialog::accept()
{
    m_accept->setFocus(); // commits a scale that is typed but not yet entered
    if (m_accept->isEnabled())
        QDialog::accept();
}

} // namespace driftlab

#include "game/link_dialog.h"

#include "formats/preset/references.h"
#include "game/sheet_questions.h"
#include "roster/name_box.h"
#include "shell/actions.h"
#include "style/controls.h"
#include "style/keyboard_focus.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include <set>

namespace driftlab {
namespace {

constexpr std::size_t mostRowsListed = 100;
constexpr std::size_t fewFields = 12; ///< so few are all listed from the start

} // namespace

LinkDialog::LinkDialog(GameFile& file, Preset preset, const ShipDefinition& ship, QString presetPath,
                       QWidget* parent)
    : QDialog(parent),
      m_file(&file),
      m_preset(std::move(preset)),
      m_scope(m_preset.parameters, ship),
      m_shipNames{displayName(ship), QString::fromStdString(ship.id.text())},
      m_presetPath(std::move(presetPath)),
      m_owner(new QComboBox),
      m_search(new QLineEdit),
      m_onlyLikely(new QCheckBox(tr("Only &likely fields"))),
      m_table(new LinkTable(m_preset.parameters, m_scope)),
      m_count(noteLabel()),
      m_problem(plainLabel())
{
    setWindowTitle(tr("Link to %1").arg(QFileInfo(file.path()).fileName()));
    m_owner->setObjectName(QStringLiteral("owner"));
    m_owner->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_owner->setMinimumContentsLength(22);
    m_search->setPlaceholderText(tr("Find a field"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_problem->setObjectName(QStringLiteral("problem"));
    m_problem->setWordWrap(true);
    setTextColour(*m_problem, theme::impact);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_link = buttons->button(QDialogButtonBox::Ok);
    m_link->setText(tr("Link and pull"));

    auto* layout = new QVBoxLayout(this);
    if (m_preset.parameters.ships.size() > 1)
        layout->addWidget(noteLabel(tr("These links are for %1 and its weapons. To link another ship, choose "
                                       "it above the sliders first.")
                                        .arg(displayName(ship))));
    if (file.isSheet()) {
        const auto old =
            std::ranges::find_if(m_preset.links, [this](const Link& link) { return isOfThisFile(link); });
        m_questions = new SheetQuestions(old == m_preset.links.end() ? SheetLayout{} : old->sheet);
        connect(m_questions, &SheetQuestions::answered, this, &LinkDialog::read);
        layout->addWidget(m_questions);
    }
    layout->addLayout(rowOf(
        {labelFor(m_owner, file.isSheet() ? tr("&Row") : tr("&Object")), m_owner, m_search, m_onlyLikely}));
    for (QWidget* part : std::initializer_list<QWidget*>{m_table, m_count, m_problem, buttons})
        layout->addWidget(part);

    const auto refilter = [this] { showFields(m_table->links()); };
    connect(m_search, &QLineEdit::textChanged, this, refilter);
    connect(m_onlyLikely, &QCheckBox::clicked, this, refilter);
    connect(m_owner, &QComboBox::activated, this, &LinkDialog::chooseOwner);
    connect(buttons, &QDialogButtonBox::accepted, this, &LinkDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    read();
    resize(fontMetrics().horizontalAdvance(u'0') * 150, fontMetrics().height() * 30);
}

SheetLayout LinkDialog::sheetLayout() const
{
    return m_questions != nullptr ? m_questions->answers() : SheetLayout();
}

bool LinkDialog::isOfThisFile(const Link& link) const
{
    return QFileInfo(resolveReference(link.file, m_presetPath)) == QFileInfo(m_file->path());
}

/// Links from the same file to other ships are left alone, so that one sheet can hold them all.
bool LinkDialog::isEditedHere(const Link& link) const
{
    return m_scope.contains(link.parameter) && isOfThisFile(link);
}

void LinkDialog::readFields()
{
    m_problem->clear();
    m_fields.clear();
    try {
        const GameReading& reading = m_file->read(sheetLayout());
        const std::vector<std::optional<Suggestion>> suggestions = suggestLinks(reading, m_file->kind());
        for (std::size_t index = 0; const GameField& field : reading.fields)
            m_fields.push_back({field, m_scope.narrowed(suggestions[index++])});

        QStringList notes = reading.notes.first(std::min<qsizetype>(reading.notes.size(), 3));
        if (!m_fields.empty() && m_fields.front().style.decimalMark == 0)
            notes += tr("This sheet has no decimals yet. Choose its decimal mark, so that a "
                        "fraction can be pushed.");
        if (reading.needsEncoding && m_file->isSheet())
            notes += tr("Its text is not UTF-8. Choose its encoding to show the names.");
        m_problem->setText(notes.join(u'\n'));
    } catch (const Refusal& refusal) {
        m_problem->setText(refusal.message());
    }
}

void LinkDialog::read()
{
    readFields();
    m_link->setEnabled(!m_fields.empty());
    m_onlyLikely->setChecked(m_fields.size() > fewFields && !m_file->isSheet());

    std::vector<Link> kept;
    std::string linkedOwner;
    for (Link link : m_preset.links) {
        if (!isEditedHere(link))
            continue;
        const auto field = std::ranges::find_if(m_fields, [&link](const GameField& each) {
            return each.address == link.field || each.formerAddress == link.field;
        });
        if (field == m_fields.end())
            continue;
        link.field = field->address;
        link.pulled = field->value;
        if (kept.empty() ||
            link.parameter.spec().scope() == Scope::Ship) // a weapon may be linked from any row
            linkedOwner = field->owner;
        kept.push_back(std::move(link));
    }

    m_owners.assign(m_file->isSheet() ? 0 : 1, {});
    std::set<std::string_view> seen;
    for (const GameField& field : m_fields)
        if (seen.insert(field.owner).second)
            m_owners.push_back(field.owner);
    m_owner->clear();
    for (const std::string& owner : m_owners)
        m_owner->addItem(owner.empty() ? tr("All") : QString::fromStdString(owner).simplified());
    if (m_file->isSheet())
        preselectOwner(linkedOwner);
    if (kept.empty())
        chooseOwner();
    else
        showFields(std::move(kept));
}

/// The row that is linked already, or else one that is named like the ship.
void LinkDialog::preselectOwner(const std::string& linkedOwner)
{
    const auto row = std::ranges::find_if(m_owners, [&](const std::string& owner) {
        return linkedOwner.empty() ? m_shipNames.contains(QString::fromStdString(owner), Qt::CaseInsensitive)
                                   : owner == linkedOwner;
    });
    if (row != m_owners.end())
        m_owner->setCurrentIndex(static_cast<int>(row - m_owners.begin()));
}

bool LinkDialog::isOfChosenOwner(const GameField& field) const
{
    const std::string& owner = m_owners[m_owner->currentIndex()];
    return owner.empty() || field.owner == owner;
}

/// A field keeps what was chosen for the one of the same name in the row before. The other parameters go to
/// the first field that is sure to be them.
void LinkDialog::chooseOwner()
{
    std::map<std::string_view, Link> chosen;
    for (const Link& link : m_table->links())
        if (const auto field = std::ranges::find(m_fields, link.field, &GameField::address);
            field != m_fields.end())
            chosen.emplace(field->path, link);

    std::vector<Link> links;
    for (const bool isSuggested : {false, true}) {
        for (const SuggestedField& field : m_fields) {
            const bool isSure = field.suggestion && field.suggestion->isSure;
            if (!isOfChosenOwner(field) || chosen.contains(field.path) == isSuggested ||
                (isSuggested && !isSure))
                continue;
            Link link = isSuggested ? field.suggestion.value_or(Suggestion{}).link : chosen.at(field.path);
            link.field = field.address;
            link.pulled = field.value;
            if (std::ranges::count(links, link.parameter, &Link::parameter) == 0)
                links.push_back(link);
        }
    }
    showFields(std::move(links));
}

/// What is linked is always listed.
void LinkDialog::showFields(std::vector<Link> links)
{
    const QString sought = m_search->text().trimmed();
    const auto isWanted = [&](const SuggestedField& field) {
        if (!isOfChosenOwner(field))
            return false;
        if (!sought.isEmpty())
            return QString::fromStdString(field.owner + ' ' + field.name)
                .contains(sought, Qt::CaseInsensitive);
        return !m_onlyLikely->isChecked() || field.suggestion.has_value();
    };
    std::vector<SuggestedField> shown;
    for (const SuggestedField& field : m_fields)
        if (std::ranges::count(links, field.address, &Link::field) > 0 ||
            (shown.size() < mostRowsListed && isWanted(field)))
            shown.push_back(field);
    m_count->setText(
        tr("%1 of the file's %2 numbers are listed. Check each suggestion: a file does not state its units.")
            .arg(countText(shown.size()), countText(m_fields.size())));
    m_table->showFields(std::move(shown), std::move(links));
}

bool LinkDialog::focusNextPrevChild(bool next)
{
    return focusNextInReadingOrder(*this, next);
}

void LinkDialog::accept()
{
    m_link->setFocus(); // commits a scale that is typed but not yet entered
    const std::vector<Link> chosen = m_table->links();
    KeySet relinked;
    for (const Link& link : chosen)
        relinked.insert(link.parameter);
    Preset linked = m_preset;
    std::erase_if(linked.links,
                  [&](const Link& old) { return isEditedHere(old) || relinked.contains(old.parameter); });
    for (Link link : chosen) {
        link.file = referenceTo(m_file->path(), m_presetPath);
        link.sheet = sheetLayout();
        link.pulled.reset();
        const auto field = std::ranges::find(m_fields, link.field, &GameField::address);
        if (const auto law = dragLawOf(*field); law && link.parameter.spec().key == "ship.drag")
            Key("ship.drag_law", link.parameter.owner()).set(linked.parameters, static_cast<double>(*law));
        linked.links.push_back(std::move(link));
    }
    try {
        m_result = pull(std::move(linked), m_presetPath, {.only = relinked});
    } catch (const Refusal& refusal) {
        m_problem->setText(refusal.message());
        return;
    }

    QStringList unpushed;
    for (const Link& old : m_preset.links)
        if (relinked.contains(old.parameter) && old.pulled && needsPush(old, m_preset.parameters) &&
            old.parameter.get(m_result.preset.parameters) != old.parameter.get(m_preset.parameters))
            unpushed += fullLabel(old.parameter, m_preset.parameters);
    if (!unpushed.isEmpty() &&
        !confirm(this, tr("Replace changes that have not been pushed?"),
                 tr("The file's values will take the place of yours for %1.").arg(shortList(unpushed)),
                 tr("Replace")))
        return;
    QDialog::accept();
}

} // namespace driftlab

#include "parameters/parameter_section.h"

#include "parameters/parameter_row.h"
#include "parameters/retire.h"
#include "roster/reference_row.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QResizeEvent>

namespace driftlab {

namespace {

constexpr int menuButtonWidth = 24; ///< px

/// Each key has three rows of the grid: its own, one above for a caption or the second fold, and above that
/// one for a weapon's references.
int gridRowAbove(std::size_t place)
{
    return 3 * static_cast<int>(place) + 1;
}

QString foldArrow(bool open)
{
    return open ? QStringLiteral("▾ ") : QStringLiteral("▸ ");
}

QString groupLabelOf(const Key& key)
{
    const ParameterSpec& row = key.spec().modified != nullptr ? *key.spec().modified : key.spec();
    return translated(std::ranges::find(parameterGroups(), row.group(), &ParameterGroup::key)->label);
}

} // namespace

ParameterSection::ParameterSection(const SectionOutline& outline, QWidget* lead, QWidget* parent)
    : QWidget(parent),
      m_grid(new QGridLayout),
      m_heading(makeFold(outline.name)),
      m_note(figureLabel({}, true)),
      m_more(makeFold(moreFoldOf(outline.name))),
      m_lead(lead),
      m_mainReferences(new QVBoxLayout(new QWidget(this))),
      m_moreReferences(new QVBoxLayout)
{
    m_mainReferences->setContentsMargins(0, 0, 0, 0);
    m_mainReferences->setSpacing(0);
    m_grid->addWidget(m_mainReferences->parentWidget(), 0, 0);
    m_heading->setProperty("heading", true);
    m_note->setObjectName(outline.name + QStringLiteral("/note"));
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* top = rowOf({m_heading});
    top->addWidget(m_note, 1);
    if (!outline.definition.empty()) {
        auto* button = new QToolButton;
        button->setObjectName(outline.name + QStringLiteral("/menu"));
        button->setIcon(theme::icon("more"));
        button->setProperty("fold", true);
        button->setFixedWidth(menuButtonWidth);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAccessibleName(outline.isOfEffect ? tr("Fit, duplicate, rename or delete this effect")
                                                     : tr("Duplicate, rename or delete this weapon"));
        button->setToolTip(button->accessibleName());
        connect(button, &QToolButton::clicked, this, [this, button] {
            emit menuRequested(m_outline.definition, button->mapToGlobal(button->rect().bottomLeft()));
        });
        top->addWidget(button);
    }
    m_grid->setSpacing(0);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
    layout->addLayout(top);
    if (lead != nullptr)
        layout->addWidget(lead);
    layout->addLayout(m_grid);
    layout->addLayout(m_moreReferences);
    if (outline.isOfEffect) {
        m_addModifier =
            linkButton(qPrintable(outline.name + QStringLiteral("/add")), tr("+ Change a slider…"));
        connect(m_addModifier, &QToolButton::clicked, this,
                [this] { emit modifierRequested(m_outline.definition); });
        layout->addWidget(m_addModifier, 0, Qt::AlignLeft);
    }
    setOutline(outline);
}

QToolButton* ParameterSection::makeFold(const QString& name)
{
    auto* fold = new QToolButton(this);
    fold->setObjectName(name);
    fold->setProperty("fold", true);
    fold->setCheckable(true);
    fold->setFocusPolicy(Qt::TabFocus);
    connect(fold, &QToolButton::toggled, this, [this, name](bool open) { emit foldToggled(name, open); });
    return fold;
}

void ParameterSection::setOutline(SectionOutline outline)
{
    if (outline.keys != m_outline.keys) {
        for (ParameterRow* row : std::exchange(m_rows, std::vector<ParameterRow*>(outline.keys.size())))
            if (row != nullptr)
                retire(*row);
        m_shown.clear();
    }
    if (outline.mainCount != m_outline.mainCount) {
        m_grid->removeWidget(m_more);
        m_grid->addWidget(m_more, gridRowAbove(outline.mainCount), 0, Qt::AlignLeft);
        m_grid->addWidget(m_mainReferences->parentWidget(), gridRowAbove(outline.mainCount) - 1, 0);
    }
    m_outline = std::move(outline);
}

void ParameterSection::showRows(Folds folds)
{
    m_shown.clear();
    for (const auto& [group, caption] : m_captions)
        caption->hide();
    for (std::size_t place = 0; place < m_rows.size(); ++place)
        showRow(place, folds.isOpen && (place < m_outline.mainCount || folds.showsMore));
    showReferences(folds);
    for (QWidget* control : QWidgetList{m_lead, m_addModifier})
        if (control != nullptr)
            control->setVisible(folds.isOpen);

    const QSignalBlocker blocker(this);
    m_heading->setChecked(folds.isOpen);
    m_more->setChecked(folds.showsMore);
    const auto moreCount =
        static_cast<int>(m_rows.size() - m_outline.mainCount +
                         std::ranges::count(m_outline.references, false, &SectionOutline::Reference::isMain));
    m_more->setText(folds.showsMore ? tr("▴ fewer") : foldArrow(false) + tr("%n more", nullptr, moreCount));
    m_more->setVisible(moreCount > 0 && folds.isOpen);
    showHeading();
}

/// The main ones stand last before the second fold, and the others at the very end.
void ParameterSection::showReferences(Folds folds)
{
    for (const auto& [spec, row] : m_references)
        if (std::ranges::count(m_outline.references, spec, &SectionOutline::Reference::spec) == 0)
            row->hide(); // the id has gone to a weapon of another kind
    for (const auto& [spec, named, isMain, overrides] : m_outline.references) {
        const bool isShown = folds.isOpen && (isMain || folds.showsMore);
        if (!isShown && !m_references.contains(spec))
            continue;
        ReferenceRow& row = rowFor(*spec);
        if (QVBoxLayout* column = isMain ? m_mainReferences : m_moreReferences; column->indexOf(&row) < 0)
            column->addWidget(&row);
        row.showName(named, overrides);
        row.setVisible(isShown);
    }
}

ReferenceRow& ParameterSection::rowFor(const ReferenceSpec& reference)
{
    ReferenceRow*& row = m_references[&reference];
    if (row == nullptr) {
        row = new ReferenceRow(reference, this);
        connect(row, &ReferenceRow::menuRequested, this, [this, &reference](QPoint position) {
            emit referenceMenuRequested(m_outline.definition, &reference, position);
        });
    }
    return *row;
}

void ParameterSection::showRow(std::size_t place, bool shown)
{
    const Key& key = m_outline.keys[place];
    ParameterRow*& row = m_rows[place];
    if (row == nullptr && shown) {
        row = new ParameterRow(key);
        connect(row, &ParameterRow::edited, this, &ParameterSection::edited);
        connect(row, &ParameterRow::finished, this, &ParameterSection::finished);
        connect(row, &ParameterRow::baseValueRequested, this, &ParameterSection::baseValueRequested);
        connect(row, &ParameterRow::removalRequested, this, &ParameterSection::modifierRemovalRequested);
        m_grid->addWidget(row, gridRowAbove(place) + 1, 0);
    }
    if (row != nullptr)
        row->setVisible(shown);
    if (!shown)
        return;
    m_shown.push_back(row);
    if (m_outline.hasCaptions) {
        QLabel*& caption = m_captions[key.spec().group()];
        if (caption == nullptr) {
            caption = noteLabel(groupLabelOf(key));
            caption->setContentsMargins(6, 6, 0, 0);
            const auto first = std::ranges::find(m_outline.keys, key.spec().group(),
                                                 [](const Key& each) { return each.spec().group(); });
            m_grid->addWidget(caption, gridRowAbove(static_cast<std::size_t>(first - m_outline.keys.begin())),
                              0);
        }
        caption->show();
    }
}

/// A designer's names may be of any length, so they are cut to the room that there is.
void ParameterSection::showHeading()
{
    constexpr int margins = 28; // px
    const int room = width() - margins - (m_outline.definition.empty() ? 0 : menuButtonWidth);
    m_heading->ensurePolished();
    const QFontMetrics bold = m_heading->fontMetrics();
    QString title =
        bold.elidedText(foldArrow(m_heading->isChecked()) + m_outline.title, Qt::ElideMiddle,
                        m_outline.note.isEmpty() || m_outline.definition.empty() ? room : 2 * room / 3);
    m_note->setText(
        fontMetrics().elidedText(m_outline.note, Qt::ElideRight, room - bold.horizontalAdvance(title)));
    m_note->setToolTip(plainToolTip(m_outline.noteInFull));
    m_heading->setText(title.replace(u'&', QStringLiteral("&&")));
    m_heading->setAccessibleName(m_outline.title);
}

void ParameterSection::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width())
        showHeading();
}

} // namespace driftlab

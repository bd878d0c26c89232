#include "timeline/damage_table.h"

#include "style/controls.h"
#include "text/display_text.h"
#include "text/review_text.h"

#include <QGridLayout>

namespace driftlab {

namespace {

constexpr std::size_t mostWeaponsListed = 24; ///< under each heading; the rest count only in its total

struct DamageRow {
    QString name;
    double now = 0;
    double ghost = 0;
};

QString weaponName(const Id& id, const Frame& frame)
{
    const std::optional<Ghost>& ghost = frame.review->ghost;
    for (const Parameters* parameters :
         {frame.parameters.get(), ghost ? ghost->parameters.get() : frame.parameters.get()})
        if (const auto weapon = parameters->findWeapon(id))
            return shortName(parameters->weapons[*weapon]);
    return QString::fromStdString(id.text());
}

/// The total, and then its parts. Empty if there has been no such damage.
std::vector<DamageRow> damageRows(const Frame& frame, double DamageLog::Entry::* side, const QString& heading)
{
    const Review& review = *frame.review;
    const DamageLog none;
    const DamageLog& ghost = review.ghost ? review.ghost->damage : none;
    std::map<Id, DamageRow> byWeapon;
    for (const auto& [id, entry] : review.damage.byWeapon)
        byWeapon[id].now = entry.*side;
    for (const auto& [id, entry] : ghost.byWeapon)
        byWeapon[id].ghost = entry.*side;

    std::vector<DamageRow> rows;
    rows.reserve(1 + mostWeaponsListed);
    rows.push_back({heading});
    const auto add = [&rows](const DamageRow& part, const auto& name) {
        rows.front().now += part.now;
        rows.front().ghost += part.ghost;
        if (part.now + part.ghost > 0 && rows.size() <= mostWeaponsListed)
            rows.push_back({name(), part.now, part.ghost});
    };
    const bool countsObstacles = side == &DamageLog::Entry::taken && !frame.obstacles.empty();
    add({.now = review.damage.byRams.*side, .ghost = ghost.byRams.*side}, [=] {
        return countsObstacles ? DamageTable::tr("Ramming and crashes") : DamageTable::tr("Ramming");
    });
    for (const auto& part : byWeapon)
        add(part.second, [&] { return weaponName(part.first, frame); });
    if (rows.size() == 1)
        rows.clear();
    return rows;
}

} // namespace

DamageTable::DamageTable(QWidget* parent)
    : QWidget(parent),
      m_grid(new QGridLayout),
      m_hint(noteLabel(tr("Your ship has dealt and taken none yet.")))
{
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_hint);
    layout->addLayout(m_grid);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(0, 1);
}

void DamageTable::showFrame(const Frame& frame)
{
    const Review& review = *frame.review;
    const bool isCompared = review.comparison != Review::Comparison::None;
    const auto ghostText = [&](double damage) {
        if (!isCompared)
            return QString();
        return review.ghost ? roundedText(damage) : QStringLiteral("–");
    };

    std::size_t lines = 0;
    for (const auto& [side, heading] : {std::pair(&DamageLog::Entry::dealt, tr("Dealt")),
                                        std::pair(&DamageLog::Entry::taken, tr("Taken"))}) {
        for (bool isHeading = true; const DamageRow& row : damageRows(frame, side, heading)) {
            if (lines == 0 && isCompared)
                showLine(lines++, {QString(), tr("now"), ghostName(review.comparison)}, false);
            showLine(lines++, {row.name, roundedText(row.now), ghostText(row.ghost)},
                     std::exchange(isHeading, false));
        }
    }
    m_hint->setVisible(lines == 0);
    while (lines < m_labels.size())
        showLine(lines++, {}, false);
}

void DamageTable::showLine(std::size_t index, const Line& line, bool isHeading)
{
    if (index == m_labels.size())
        for (int column = 0; QLabel* label : m_labels.emplace_back(
                                 std::array{plainLabel(), figureLabel(), figureLabel({}, true)}))
            m_grid->addWidget(label, static_cast<int>(index), column++);
    m_labels[index].front()->setIndent(isHeading ? 0 : 12);
    for (std::size_t column = 0; QLabel* label : m_labels[index]) {
        label->setText(line[column]);
        label->setHidden(line[column++].isEmpty());
    }
}

} // namespace driftlab

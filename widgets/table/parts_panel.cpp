#include "table/parts_panel.h"

#include "roster/name_box.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/effect_text.h"
#include "text/verdict_text.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace driftlab {
namespace {

constexpr std::size_t mostPartCards = 40;

QColor colourOfBargain(PartWorth::Bargain bargain)
{
    if (bargain == PartWorth::Bargain::Good)
        return theme::velocity;
    return bargain == PartWorth::Bargain::Poor ? theme::target : theme::faint;
}

QWidget* partCard(const PartWorth& worth, const Parameters& preset)
{
    const EffectDefinition& part = preset.effects[worth.part];
    QLabel* title =
        plainLabel(PartsPanel::tr("%1 on %2")
                       .arg(displayName(part).left(80), displayName(preset.ships[worth.ship]).left(80)));
    title->setWordWrap(true);
    QLabel* bargain = figureLabel(bargainText(worth));
    bargain->setObjectName(QStringLiteral("bargain"));
    setTextColour(*bargain, colourOfBargain(worth.bargain()));
    QStringList figures{PartsPanel::tr("Price: %1.").arg(priceText(worth))};
    if (worth.edge)
        figures.prepend(
            PartsPanel::tr("Edge: %1 (%2).").arg(edgeText(*worth.edge), edgeIntervalText(*worth.edge)));
    if (const std::optional<double> gain = worth.gainForPrice())
        figures += PartsPanel::tr("Each 1% of cost buys %1% of edge.").arg(roundedText(*gain, 2));

    auto* card = new QFrame;
    card->setProperty("tile", true);
    card->setToolTip(plainToolTip(effectSummary(part)));
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(2);
    QHBoxLayout* top = rowOf({title, bargain});
    top->setStretch(0, 1);
    layout->addLayout(top);
    layout->addWidget(noteLabel(figures.join(u' ')));
    return card;
}

} // namespace

PartsPanel::PartsPanel(QWidget* parent)
    : QWidget(parent),
      m_ship(new NameBox("weighed_ship", tr("Ship to try the parts on"))),
      m_weigh(textButton("weigh_parts", tr("Weigh the parts"))),
      m_cancel(textButton("cancel_weighing", tr("Cancel"))),
      m_progress(new QProgressBar),
      m_note(noteLabel()),
      m_cards(new QVBoxLayout)
{
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    m_note->setObjectName(QStringLiteral("parts_note"));
    connect(m_weigh, &QToolButton::clicked, this, &PartsPanel::weighingRequested);
    connect(m_cancel, &QToolButton::clicked, this, &PartsPanel::cancelRequested);

    auto* layout = new QVBoxLayout(this);
    QHBoxLayout* top = rowOf({m_ship, m_weigh, m_cancel});
    top->setStretch(0, 1);
    layout->addLayout(top);
    layout->addWidget(m_progress);
    layout->addLayout(m_cards);
    layout->addWidget(m_note);
    m_cards->setSpacing(4);
    showProgress({});
}

void PartsPanel::showShips(const Lineup& lineup)
{
    const Id chosen = m_ids[std::max(m_ship->currentIndex(), 0)];
    m_ids.resize(1);
    for (std::size_t ship = 0; ship < lineup.size(); ++ship)
        m_ids.push_back(lineup[ship].id);
    const auto row = std::ranges::find(m_ids, chosen);
    m_ship->showNames(QStringList{tr("On every ship")} + namesIn(lineup),
                      row == m_ids.end() ? 0 : static_cast<int>(row - m_ids.begin()));
}

Lineup PartsPanel::chosenOf(Lineup lineup) const
{
    if (m_ship->currentIndex() > 0)
        std::erase_if(lineup.ships, [&](std::uint32_t ship) {
            return lineup.preset->ships[ship].id != m_ids[m_ship->currentIndex()];
        });
    return lineup;
}

void PartsPanel::showProgress(std::optional<double> progress)
{
    m_ship->setDisabled(progress.has_value());
    m_weigh->setHidden(progress.has_value());
    m_cancel->setVisible(progress.has_value());
    m_progress->setVisible(progress.has_value());
    m_progress->setMaximum(progress > 0 ? 100 : 0); // it only says that it is busy until the first is done
    m_progress->setValue(qRound(100 * progress.value_or(0)));
}

void PartsPanel::showWorths(const PartWorths& worths, const Parameters& preset)
{
    clearLayout(*m_cards);
    for (const PartWorth& worth : std::span(worths).first(std::min(worths.size(), mostPartCards)))
        m_cards->addWidget(partCard(worth, preset));
    if (worths.size() > mostPartCards)
        m_cards->addWidget(noteLabel(tr("%1 poorer buys are not listed. Choose one ship to see its own.")
                                         .arg(countText(worths.size() - mostPartCards))));
}

void PartsPanel::showNote(const QString& note)
{
    m_note->setText(note);
}

} // namespace driftlab

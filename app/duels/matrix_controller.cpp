#include "duels/matrix_controller.h"

#include "model/editing/built_ins.h"
#include "roster/name_box.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/verdict_text.h"
#include "text/waves/skill_text.h"

#include <QGridLayout>
#include <QProgressBar>
#include <QToolBar>

namespace driftlab {
namespace {

/// A larger roster opens on its ranking.
constexpr std::size_t mostShipsInFirstGrid = 12;

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setProperty("heading", true);
    return label;
}

} // namespace

MatrixController::MatrixController(Session& session)
    : m_document(&session.document),
      m_view(new MatrixView),
      m_ranking(new RankingView),
      m_plot(new CostPlot),
      m_plotTitle(headingLabel(m_plot->accessibleName())),
      m_tags(new NameBox("ship_filter", tr("Which ships are compared"))),
      m_figures(new NameBox("matrix_figures", tr("What the matrix shows"))),
      m_numbers(new NameBox("duel_numbers", tr("How many ships meet"))),
      m_pilots(new NameBox("duel_pilots", tr("How the pilots fly"))),
      m_hint(noteLabel()),
      m_status(plainLabel()),
      m_progress(new QProgressBar),
      m_pause(textButton("pause_matrix", tr("Pause"))),
      m_grid(new QGridLayout),
      m_widget(layOut()),
      m_flyer(session.pool, *session.duels)
{
    m_numbers->setToolTip(
        plainToolTip(tr("At equal cost, each side gets as many ships as make the two cost about the same.")));
    m_numbers->showNames({tr("One against one"), tr("At equal cost")}, 0);
    m_pilots->setToolTip(plainToolTip(
        tr("On Auto, each pilot flies its ship as well as it can, whatever style it has been given.")));
    listPilots();
    m_figures->showNames({tr("Scores"), tr("Edges"), tr("Ranking")}, ScoreGrid);
    connect(m_figures, &QComboBox::activated, this, [this] { m_isFigureChosen = true; });
    m_tags->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tags->setMaximumWidth(m_tags->fontMetrics().horizontalAdvance(u'0') * 20);
    connect(m_tags, &QComboBox::activated, this, [this, &session](int row) {
        session.document.setShipFilter(row > 0 ? m_listedTags[row - 1] : Id());
    });
    connect(m_document, &Document::rosterChanged, this, &MatrixController::listTags);
    connect(m_document, &Document::shipFilterChanged, this, &MatrixController::listTags);
    connect(m_document, &Document::shipFilterChanged, this, &MatrixController::reconsider);
    m_figures->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_figures, &QComboBox::currentIndexChanged, this, [this] {
        m_flyer.setWantsEdges(showsEdges());
        refresh();
    });
    for (NameBox* box : {m_numbers, m_pilots}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::currentIndexChanged, this, &MatrixController::reconsider);
    }

    connect(m_document, &Document::parametersChanged, this, &MatrixController::listPilots);
    connect(m_document, &Document::parametersChanged, this, &MatrixController::reconsider);
    connect(&session.clock, &RefreshClock::ticked, this, &MatrixController::poll);
    const auto choose = [this](ShipPair pair) {
        choosePair(shown().lineup()[pair.first].id, shown().lineup()[pair.second].id);
    };
    connect(m_view, &MatrixView::pairChosen, this, choose);
    connect(m_ranking, &RankingView::pairChosen, this, choose);
    connect(m_pause, &QToolButton::toggled, this,
            [this](bool paused) { m_pause->setText(paused ? tr("Resume") : tr("Pause")); });
}

QWidget* MatrixController::layOut()
{
    m_hint->setObjectName(QStringLiteral("matrix_hint"));
    m_hint->setAlignment(Qt::AlignTop);
    m_status->setObjectName(QStringLiteral("matrix_status"));
    m_status->setProperty("faint", true);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(90, 8);
    m_pause->setCheckable(true);

    QHBoxLayout* title =
        rowOf({headingLabel(tr("Who beats whom")), m_figures, nullptr, m_status, m_progress, m_pause});
    title->setSpacing(8);
    title->addStrut(m_pause->sizeHint().height());
    auto* widget = new QWidget;
    widget->setLayout(m_grid);
    m_grid->setHorizontalSpacing(20);
    m_grid->addLayout(title, 0, 0);
    m_grid->addWidget(m_view, 1, 0);
    m_grid->addWidget(m_ranking, 1, 0);
    m_ranking->hide();
    m_grid->addWidget(m_hint, 2, 0);
    m_grid->addWidget(m_plotTitle, 0, 1);
    m_grid->addWidget(m_plot, 1, 1, 2, 1);
    m_grid->setColumnStretch(0, 2);
    m_grid->setColumnStretch(1, 1);
    m_grid->setRowStretch(1, 1);
    return widget;
}

void MatrixController::addTerms(QToolBar& bar)
{
    m_tagsTool = bar.addWidget(m_tags);
    listTags();
    bar.addWidget(m_numbers);
    bar.addWidget(m_pilots);
}

Lineup MatrixController::lineupOf(const std::shared_ptr<const Parameters>& preset) const
{
    return Lineup{preset, shownRosterOf(*preset, m_hasPlayer)}.tagged(m_document->shipFilter());
}

/// There is nothing to choose until some ship has a tag.
void MatrixController::listTags()
{
    const std::set<Id> tags = m_document->parameters().tags();
    m_listedTags = {tags.begin(), tags.end()};
    QStringList names{tr("All ships")};
    for (const Id& tag : tags)
        names += keyText(tag.text());
    const auto chosen = std::ranges::find(m_listedTags, m_document->shipFilter());
    m_tags->showNames(names,
                      chosen == m_listedTags.end() ? 0 : 1 + static_cast<int>(chosen - m_listedTags.begin()));
    m_tagsTool->setVisible(!tags.empty());
}

DuelTerms MatrixController::terms() const
{
    const int pilots = m_pilots->currentIndex();
    return {.atEqualCost = m_numbers->currentIndex() == 1,
            .pilots = pilots == 1 ? Pilots::Best : Pilots::Own,
            .skill = pilots > 1 ? m_skills[pilots - 2] : Id()};
}

void MatrixController::listPilots()
{
    std::vector<Id> skills = skillIds(m_document->parameters());
    if (skills == m_skills)
        return;
    m_skills = std::move(skills);
    QStringList names{tr("Their own styles"), tr("All on Auto")};
    for (const Id& skill : m_skills)
        names += tr("Skill: %1").arg(skillName(skill));
    const int chosen = m_pilots->currentIndex();
    m_pilots->showNames(names, chosen > 0 && chosen < names.size() ? chosen : 0);
}

std::optional<ShipPair> MatrixController::chosenPair() const
{
    const Lineup& ships = shown().lineup();
    const auto placeOf = [&ships](const Id& id) {
        std::size_t place = 0;
        while (place < ships.size() && ships[place].id != id)
            ++place;
        return place;
    };
    const ShipPair pair{placeOf(m_pair.first), placeOf(m_pair.second)};
    return std::max(pair.first, pair.second) < ships.size() ? std::optional(pair) : std::nullopt;
}

void MatrixController::choosePair(const Id& first, const Id& second)
{
    if (m_pair == std::pair(first, second))
        return;
    m_pair = {first, second};
    if (canSparePlayer(m_document->parameters()) && (first == playerId || second == playerId))
        m_hasPlayer = true;
    reconsider();
}

void MatrixController::setHasPlayer(bool hasPlayer)
{
    if (std::exchange(m_hasPlayer, hasPlayer) != hasPlayer)
        reconsider();
}

void MatrixController::setPreview(const std::vector<Setting>& changes)
{
    m_preview = changes;
    m_isDue = true;
}

void MatrixController::reconsider()
{
    setPreview({});
    emit questionChanged();
}

void MatrixController::poll()
{
    constexpr int refreshMs = 100;
    const bool isOnShow = m_widget->isVisible();
    m_flyer.setPaused(!isOnShow || m_pause->isChecked());
    if (!isOnShow)
        return;
    if (std::exchange(m_isDue, false)) {
        m_flyer.ask(m_preview.empty() ? lineup() : lineup().with(m_preview), terms());
        if (!m_isFigureChosen && !showsEdges())
            m_figures->setCurrentIndex(shown().lineup().size() > mostShipsInFirstGrid ? Ranking : ScoreGrid);
        refresh();
        emit shownChanged();
    }
    m_isStale = m_flyer.collect() || m_isStale;
    if (m_isStale && m_nextRefresh.hasExpired()) {
        refresh();
        m_nextRefresh.setRemainingTime(refreshMs);
    }
}

bool MatrixController::showsEdges() const
{
    return m_figures->currentIndex() == EdgeGrid;
}

QString MatrixController::hint() const
{
    if (m_preview.size() > 1)
        return tr("A preview, with the values that Balance has found.");
    if (!m_preview.empty())
        return tr("A preview, with %1 at %2.")
            .arg(fullLabel(m_preview[0].key, *shown().lineup().preset), roundedText(m_preview[0].value, 5));
    if (shown().lineup().size() < 2)
        return m_document->shipFilter().empty() ? tr("Add a ship to see who beats whom.")
                                                : tr("Only one ship has this tag.");
    if (m_figures->currentIndex() == Ranking)
        return tr("Click a matchup to see why. Choose Scores for every pair.");
    return showsEdges()
               ? tr("What the column's toughness would have to be multiplied or divided by for an even "
                    "fight.")
               : tr("The row's score against the column. In each bar, wins are solid and draws are dotted.");
}

/// The ships change places only as a round of flying ends, and not with each duel.
void MatrixController::showScores()
{
    const Lineup& ships = shown().lineup();
    if (std::exchange(m_orderedAt, shown().conclusions()) != shown().conclusions() ||
        m_order.size() != ships.size())
        m_order = shown().scores().ranking();
    const bool isRanking = m_figures->currentIndex() == Ranking;
    const bool hasPairs = ships.size() > 1;
    m_ranking->setVisible(hasPairs && isRanking);
    m_view->setVisible(hasPairs && !isRanking);
    for (QWidget* widget : QWidgetList{m_figures, m_status, m_plotTitle, m_plot})
        widget->setVisible(hasPairs);
    m_grid->setRowStretch(1, hasPairs ? 1 : 0);
    m_grid->setRowStretch(2, hasPairs ? 0 : 1); // the hint then stands under the heading
    if (isRanking) {
        m_ranking->showScores(ships, shown().scores(), m_order);
        return;
    }
    std::vector<std::size_t> order = m_order;
    if (ships.size() <= mostShipsAtAGlance)
        std::ranges::sort(order);
    m_view->showScores(ships, shown().scores(), std::move(order), showsEdges());
    m_view->showPair(chosenPair());
}

void MatrixController::refresh()
{
    m_isStale = false;
    const ScoreMatrix& scores = shown().scores();
    showScores();

    std::uint64_t duels = 0;
    for (const auto& [pair, result] : scores.results())
        duels += result.score.value_or(DuelScore{}).duels();
    m_status->setText(tr("pairs %1, duels %2").arg(countText(scores.pairCount()), countText(duels)));
    m_progress->setValue(qRound(100 * shown().progress()));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_pause})
        widget->setHidden(shown().isDone());
    m_hint->setText(hint());
    setTextColour(*m_hint, m_preview.empty() ? theme::faint : theme::impact);

    refreshPlot();
    emit scoresChanged();
}

void MatrixController::refreshPlot()
{
    const Lineup& ships = shown().lineup();
    QStringList names; // a large roster is long without any mean score, and is then not named in vain
    std::vector<CostPlot::Point> points;
    for (std::size_t ship = 0; ship < ships.size(); ++ship) {
        if (const std::optional<Estimate> strength = shown().scores().meanScore(ship)) {
            if (names.isEmpty())
                names = namesIn(ships);
            points.push_back({names[static_cast<qsizetype>(ship)], ships.costOf(ship), *strength,
                              Hull::of(*ships.preset, ships.ships[ship])});
        }
    }

    const std::optional<Findings>& findings = shown().findings();
    m_plot->showShips(std::move(points), findings ? std::optional(findings->fair) : std::nullopt);
}

} // namespace driftlab
